<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSplit from '../../components/UiSplit.vue'
import UiTabs from '../../components/UiTabs.vue'
import HeatmapPane from '../heatmap/HeatmapPane.vue'
import RuleCharts from './RuleCharts.vue'
import RulesEditor from './RulesEditor.vue'
import SampleShot from './SampleShot.vue'
import { useLab } from './store'
import { useStudy } from './study'
import { useRemembered } from '../../stores/ui-state'

const TABS = [
  { value: 'charts', label: 'Charts' },
  { value: 'shot', label: 'Sample shot' },
  { value: 'game', label: 'Whole game' },
] as const

const lab = useLab()
const tab = useRemembered<(typeof TABS)[number]['value']>('rules.tab', 'charts')
const study = useStudy()
/** Half-typed text is usually faulty, and its own field says so. */
const error = computed(() => (lab.draft ? null : study.error))
const stale = computed(() => study.error !== null || (study.pending && !lab.draft))

onUnmounted(() => (lab.draft = null))
</script>

<template>
  <div class="pane">
    <UiSplit name="rules-lab" :size="34">
      <template #first><RulesEditor /></template>
      <template #second>
        <UiTabs v-model="tab" label="What the rules do" :tabs="TABS">
          <UiNotice v-if="error && tab !== 'game'" tone="warning">{{ error }}</UiNotice>
          <RuleCharts v-if="tab === 'charts'" :studied="study.lastGood" :stale />
          <SampleShot
            v-else-if="tab === 'shot'"
            :changes="study.error ? null : (study.lastGood?.draft ?? null)"
          />
          <HeatmapPane v-else compact />
        </UiTabs>
      </template>
    </UiSplit>
  </div>
</template>
