<script setup lang="ts">
import { ImageDown } from '@lucide/vue'
import { boardOf } from '../../../core/boards/boards'
import type { Chart } from '../../../core/charts/chart'
import type { ComparisonHeatmaps } from '../../../core/charts/comparison'
import { heatmapChart } from '../../../core/charts/heatmap'
import { sideBySideChart } from '../../../core/charts/side-by-side'
import UiButton from '../../components/UiButton.vue'
import UiMenu from '../../components/UiMenu.vue'
import { useChartExport } from '../../stores/chart-export'
import { useInquiry } from './inquiry'

const { maps } = defineProps<{ maps: ComparisonHeatmaps }>()
const [chartExport, inquiry] = [useChartExport(), useInquiry()]

const CHARTS: Record<string, () => Chart> = {
  'The difference…': () => heatmapChart(maps.delta),
  'Side by side…': () => sideBySideChart(maps.before, maps.after),
  'Before alone…': () => heatmapChart(maps.before),
  'After alone…': () => heatmapChart(maps.after),
}

function withLists(chart: Chart): Chart {
  const { rows, columns } = boardOf(inquiry.where.board)
  return { ...chart, parts: chart.parts && { ...chart.parts, lists: { rows, columns } } }
}

const entries = Object.entries(CHARTS).map(([label, chart]) => ({
  label,
  run: (): void => chartExport.open(withLists(chart())),
}))
</script>

<template>
  <UiMenu :entries="entries"><UiButton :icon="ImageDown">Export chart</UiButton></UiMenu>
</template>
