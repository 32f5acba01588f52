<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useChartExport } from '../../stores/chart-export'
import { useProject } from '../../stores/project'

const ChartExportDialog = defineAsyncComponent(() => import('./ChartExportDialog.vue'))
const [chartExport, project] = [useChartExport(), useProject()]
project.onSwitch(chartExport.close)
</script>

<template>
  <ChartExportDialog v-if="chartExport.chart" :chart="chartExport.chart" @close="chartExport.close" />
</template>
