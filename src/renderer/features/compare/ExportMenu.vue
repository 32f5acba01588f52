<script setup lang="ts">
import { ImageDown } from '@lucide/vue'
import type { Chart } from '../../../core/charts/chart'
import type { ComparisonHeatmaps } from '../../../core/charts/comparison'
import { heatmapChart } from '../../../core/charts/heatmap'
import { sideBySideChart } from '../../../core/charts/side-by-side'
import UiButton from '../../components/UiButton.vue'
import UiMenu from '../../components/UiMenu.vue'
import { useChartExport } from '../../stores/chart-export'

const { maps } = defineProps<{ maps: ComparisonHeatmaps }>()
const chartExport = useChartExport()

const CHARTS: Record<string, () => Chart> = {
  'The difference…': () => heatmapChart(maps.delta),
  'Side by side…': () => sideBySideChart(maps.before, maps.after),
  'Before alone…': () => heatmapChart(maps.before),
  'After alone…': () => heatmapChart(maps.after),
}
const entries = Object.entries(CHARTS).map(([label, chart]) => ({
  label,
  run: (): void => chartExport.open(chart()),
}))
</script>

<template>
  <UiMenu :entries="entries"><UiButton :icon="ImageDown">Export chart</UiButton></UiMenu>
</template>
