<script setup lang="ts">
import { TrendingUp } from '@lucide/vue'
import { computed } from 'vue'
import { GEAR } from '../../../core/boards/gear/detail'
import { runAction } from '../../plugins/actions'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiTabs from '../../components/UiTabs.vue'
import HitTab from './HitTab.vue'
import RatioTab from './RatioTab.vue'
import StatTab from './StatTab.vue'
import WinRateTab from './WinRateTab.vue'
import { useProject } from '../../stores/project'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'

const TABS = [
  { value: 'win', label: 'Results' },
  { value: 'stat', label: 'Stats' },
  { value: 'ratio', label: 'Ratio' },
  { value: 'stopped', label: 'Armor' },
  { value: 'hitsToKill', label: 'Hits to kill' },
] as const

const [project, view] = [useProject(), useView()]
const tab = useRemembered<(typeof TABS)[number]['value']>('levels.tab', 'win')
/** The last two are of weapons against enemies. With one tier, only the heroes' own numbers go by level. */
const tabs = computed(() => {
  if (view.plan.length !== 1) return view.board === GEAR ? TABS : TABS.slice(0, -2)
  return project.rows('heroes').size > 0 ? TABS.slice(1, -2) : []
})
const shown = computed({
  get: () => (tabs.value.some(({ value }) => value === tab.value) ? tab.value : tabs.value[0].value),
  set: (value) => (tab.value = value),
})
</script>

<template>
  <div class="levels pane">
    <UiEmpty
      v-if="tabs.length === 0"
      :icon="TrendingUp"
      title="This game has one level"
      help="curves"
      text="These charts follow a game from tier to tier. Add tiers, or make an item family, which can add one for every level."
    >
      <UiButton variant="primary" :disabled="project.readOnly" @click="runAction('newFamily')"
        >New item family</UiButton
      >
      <UiButton @click="view.reveal(['tiers'])">Edit tiers</UiButton>
    </UiEmpty>
    <UiTabs v-else v-model="shown" label="Charts by level" :tabs>
      <WinRateTab v-if="shown === 'win'" />
      <StatTab v-else-if="shown === 'stat'" />
      <RatioTab v-else-if="shown === 'ratio'" />
      <HitTab v-else :measure="shown" />
    </UiTabs>
  </div>
</template>

<style scoped>
/* Room for a plot under a legend of many lines. */
.levels {
  --least-pane: 540px;
}
</style>
