<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { formatNumber } from '../../../core/wording/numbers'
import { axisLabel, ruleCharts } from '../../../core/charts/rules'
import { EDGE } from '../../../core/rules-editing/edge'
import { LARGEST_INPUT } from '../../../ipc/jobs/lab'
import ChartView from '../../components/ChartView.vue'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import RivalBar from './RivalBar.vue'
import ShotSettings from './ShotSettings.vue'
import { PLAIN_SHOT, useLab } from './store'
import type { Studied } from './study'

const CHART_HEIGHT = 220

const { studied } = defineProps<{ studied: Studied | null; stale: boolean }>()
const lab = useLab()
const study = computed(() => studied?.study)
const charts = computed(() => (studied ? ruleCharts(studied.study, studied.labels) : []))
const axes = computed(() => study.value?.axes.map((value) => ({ value, label: axisLabel(value) })) ?? [])
const range = computed(() => lab.shot.range ?? study.value?.range ?? [0, 1])
const shotName = computed(() => {
  const defense = study.value?.axis === EDGE ? new Map(study.value.held).get('defense') : undefined
  const name =
    lab.shot.attacker === null ? 'Plain shot' : ['Player’s shot', 'Enemy’s shot'][lab.shot.attacker]
  return defense === undefined ? name : `${name}, at defense ${formatNumber(defense)}`
})

function setEnd(end: number, value: number): void {
  const [from, to] = range.value.with(end, value)
  lab.shot = { ...lab.shot, range: [from, to] }
}
</script>

<template>
  <div class="toolbar">
    <template v-if="study">
      <UiSelect
        show-label
        label="Against"
        :options="axes"
        :model-value="study.axis"
        @update:model-value="lab.shot = { ...lab.shot, axis: $event, range: undefined }"
      />
      <template v-for="(label, end) in ['From', 'To']" :key="label">
        <span class="muted small" aria-hidden="true">{{ label.toLowerCase() }}</span>
        <UiNumberField
          class="end"
          :label
          :min="-LARGEST_INPUT"
          :max="LARGEST_INPUT"
          :model-value="range[end]"
          @update:model-value="setEnd(end, $event)"
        />
      </template>
      <UiPopover label="The shot" :width="340">
        <template #trigger
          ><UiButton :icon="SlidersHorizontal">{{ shotName }}</UiButton></template
        >
        <ShotSettings :study />
      </UiPopover>
    </template>
    <UiButton v-else-if="lab.shot !== PLAIN_SHOT" @click="lab.shot = PLAIN_SHOT"
      >Reset the shot and the axis</UiButton
    >
    <RivalBar />
  </div>
  <UiNotice v-if="study?.fault" tone="warning">The charts have gaps. {{ study.fault }}</UiNotice>
  <div class="scroll">
    <div class="charts padded">
      <ChartView v-for="chart in charts" :key="chart.title" :chart :height="CHART_HEIGHT" :stale />
    </div>
  </div>
</template>

<style scoped>
.toolbar .end {
  width: 68px;
}

.charts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, max(330px, 34%)), 1fr));
  align-items: start;
  gap: 16px 20px;
}
</style>
