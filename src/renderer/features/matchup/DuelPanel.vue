<script setup lang="ts">
import { computed } from 'vue'
import { cellId, type Cell } from '../../../core/boards/cell'
import type { Figures } from '../../../core/measures'
import { headlineJob } from '../../../ipc/jobs/why'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiTabs from '../../components/UiTabs.vue'
import { useJob } from '../../composables/job'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import CourseSection from './CourseSection.vue'
import FightersSection from './FightersSection.vue'
import GearSection from './GearSection.vue'
import { useSelectedLoadout } from './loadout'
import LoadoutPicker from './LoadoutPicker.vue'
import MatchupFrame from './MatchupFrame.vue'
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

const { fought } = defineProps<{ fought: Cell }>()
const [project, view] = [useProject(), useView()]
const { matchup, cell, failure, isCellPending, choices, choose, reset } = useSelectedLoadout()
const section = useRemembered('matchupSection', 'fighters', 'app')

const title = computed(
  () => `${project.nameOf('weapons', fought.row)} against ${project.nameOf('enemies', fought.column)}`,
)
const headline = useJob(headlineJob, () => matchup.value && { matchup: matchup.value })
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
  <MatchupFrame>
    <template #top>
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
    </template>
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
  </MatchupFrame>
</template>
