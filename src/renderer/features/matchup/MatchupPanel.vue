<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { cellId, hasCell } from '../../../core/boards/cell'
import type { Figures } from '../../../core/measures'
import { headlineJob } from '../../../ipc/jobs/why'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiTabs from '../../components/UiTabs.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import CourseSection from './CourseSection.vue'
import FightersSection from './FightersSection.vue'
import GearSection from './GearSection.vue'
import { useSelectedLoadout } from './loadout'
import LoadoutPicker from './LoadoutPicker.vue'
import MatchupHeadline from './MatchupHeadline.vue'
import PerksSection from './PerksSection.vue'
import ReplaySection from './ReplaySection.vue'
import ShotExplorer from './ShotExplorer.vue'

const SECTIONS = [
  { value: 'fighters', label: 'Fighters' },
  { value: 'shot', label: 'Shot' },
  { value: 'turns', label: 'Turns' },
  { value: 'gear', label: 'Gear' },
  { value: 'perks', label: 'Perks' },
  { value: 'replay', label: 'Replay' },
]

const [project, results, view] = [useProject(), useResults(), useView()]
const { matchup, cell, failure, isCellPending, choices, choose, reset } = useSelectedLoadout()
const section = useRemembered('matchupSection', 'fighters', 'app')

const fought = computed(() => {
  const { selected, tierPlan } = view
  const isFought = selected && tierPlan && hasCell(tierPlan, selected)
  // A row that was just given another id is not in the plan yet.
  return isFought || results.behind ? selected : null
})
const title = computed(() =>
  fought.value
    ? `${project.nameOf('weapons', fought.value.row)} against ${project.nameOf('enemies', fought.value.column)}`
    : '',
)
const headline = useJob(headlineJob, () => fought.value && matchup.value && { matchup: matchup.value })
const awaitsArmor = computed(() => isCellPending.value && !choices.value.armor)
const isChanged = computed(() => Object.values(choices.value).some((choice) => choice !== undefined))
/** While the sweep looks for the best armor again, the armor on show has its answer much sooner. */
const figures = computed((): Figures | undefined => {
  if (isChanged.value) return headline.result ?? undefined
  return (isCellPending.value ? headline.result : undefined) ?? cell.value?.measures
})
const problem = computed(() =>
  awaitsArmor.value ? null : (headline.error ?? (matchup.value ? null : failure.value)),
)
</script>

<template>
  <UiEmpty
    v-if="!fought"
    :icon="Swords"
    :title="view.selected ? 'This matchup is no longer fought' : 'No matchup chosen'"
    text="Click a cell of the heatmap to see why it comes out as it does."
  />
  <div v-else class="matchup scroll">
    <div class="top stack">
      <MatchupHeadline
        :title="title"
        :figures="figures"
        :measure="view.lead"
        :average="view.selectedAverage"
        :cell="choices.ammo || choices.terrain ? undefined : cell"
        :stale="awaitsArmor || (isChanged && headline.pending)"
      />
      <UiNotice v-if="problem" tone="danger">
        {{ problem }}
        <template v-if="isChanged" #actions
          ><UiButton small @click="reset">Reset the loadout</UiButton></template
        >
      </UiNotice>
      <template v-else-if="headline.result && matchup">
        <LoadoutPicker
          :matchup="matchup"
          :headline="headline.result"
          :is-changed="isChanged"
          @choose="choose"
          @reset="reset"
        />
        <UiNotice v-for="warning in headline.result.warnings" :key="warning" tone="warning">{{
          warning
        }}</UiNotice>
      </template>
    </div>
    <UiTabs
      v-if="matchup && headline.result"
      v-model="section"
      class="sections"
      label="Explanation"
      :tabs="SECTIONS"
    >
      <div :key="cellId(fought)" class="section">
        <FightersSection v-if="section === 'fighters'" :matchup="matchup" />
        <ShotExplorer v-else-if="section === 'shot'" :matchup="matchup" />
        <CourseSection v-else-if="section === 'turns'" :matchup="matchup" :title="title" />
        <GearSection
          v-else-if="section === 'gear'"
          :matchup="matchup"
          :headline="headline.result"
          @choose="choose"
        />
        <PerksSection v-else-if="section === 'perks'" :matchup="matchup" />
        <ReplaySection v-else :matchup="matchup" />
      </div>
    </UiTabs>
  </div>
</template>

<style scoped>
.matchup {
  position: relative;
  container-type: inline-size;
  scrollbar-gutter: stable;
}
.top {
  gap: 6px;
  padding: 8px 8px 0 12px;
}
.sections,
.sections > :deep(.pane) {
  height: auto;
}
.sections > :deep(.bar) {
  position: sticky;
  z-index: 2;
  top: 0;
  background: var(--surface);
}
.section {
  padding: 10px 8px 16px 12px;
}
.sections :deep(.tab) {
  height: 34px;
}
@container (width < 340px) {
  .sections :deep(.tab) {
    flex: auto;
    justify-content: center;
    padding: 0 2px;
    font-size: var(--text-sm);
  }
}
</style>
