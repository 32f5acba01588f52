<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import type { Chart } from '../../../core/charts/chart'
import { heatmapChart, heatmapOption } from '../../../core/charts/heatmap'
import type { CellAddress, HeatmapData } from '../../../core/charts/heatmap-data'
import { useThrottled } from '../../composables/throttle'

const ChartCanvas = defineAsyncComponent(() => import('../../components/ChartCanvas.vue'))
/** ECharts redraws every cell, so a large picture follows a running sweep less often. */
const MILLISECONDS_PER_CELL = 0.3

const { data } = defineProps<{ data: HeatmapData }>()
const emit = defineEmits<{ pick: [cell: CellAddress] }>()

const shown = useThrottled(
  () => data,
  () => data.rows.length * data.columns.length * MILLISECONDS_PER_CELL,
)
const chart = computed((): Chart => {
  const now = shown.value
  return { ...heatmapChart(now), option: (frame) => heatmapOption(now, frame) }
})

function pick(index: number): void {
  const { rows, columns } = shown.value
  emit('pick', {
    row: rows[Math.floor(index / columns.length)].id,
    column: columns[index % columns.length].id,
  })
}
</script>

<template>
  <div class="overview pane"><ChartCanvas :chart="chart" @pick="pick($event.dataIndex)" /></div>
</template>

<style scoped>
.overview {
  padding: 4px 12px;
}
</style>
