<script setup lang="ts">
import { ImageDown, Table2 } from '@lucide/vue'
import type { ECElementEvent } from 'echarts/core'
import { ref } from 'vue'
import type { Chart } from '../../core/charts/chart'
import { useChartExport } from '../stores/chart-export'
import ChartCanvas from './ChartCanvas.vue'
import ChartTableView from './ChartTableView.vue'
import UiButton from './UiButton.vue'

/** With no `height` it fills its pane. */
defineProps<{ chart: Chart; height?: number; stale?: boolean }>()
const emit = defineEmits<{ pick: [event: ECElementEvent]; plotClick: [x: number, y: number] }>()

const chartExport = useChartExport()
const asTable = ref(false)
</script>

<template>
  <figure class="chart" :class="{ pane: !height }" :aria-label="chart.title" :aria-busy="stale">
    <div class="heading row gap-2">
      <div class="grow">
        <strong>{{ chart.title }}</strong>
        <p v-if="chart.subtitle" class="muted small">{{ chart.subtitle }}</p>
      </div>
      <slot name="controls" />
      <UiButton :icon="Table2" label="Show as a table" :aria-pressed="asTable" @click="asTable = !asTable" />
      <UiButton :icon="ImageDown" label="Export chart" @click="chartExport.open(chart)" />
    </div>
    <div class="pane" :class="{ stale }" :style="height ? { height: `${height}px` } : {}">
      <ChartTableView v-if="asTable" :chart="chart" />
      <ChartCanvas
        v-else
        :chart="chart"
        @pick="emit('pick', $event)"
        @plot-click="(x, y) => emit('plotClick', x, y)"
      />
    </div>
  </figure>
</template>

<style scoped>
.chart {
  min-width: 0;
}
.heading {
  margin-bottom: 4px;
}
</style>
