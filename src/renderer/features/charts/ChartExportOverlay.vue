<script setup lang="ts">
import { defineAsyncComponent, watch } from 'vue'
import { useChartExport } from '../../stores/chart-export'
import { useProject } from '../../stores/project'

const ChartExportDialog = defineAsyncComponent(() => import('./ChartExportDialog.vue'))
const [chartExport, project] = [useChartExport(), useProject()]
watch(() => project.session, chartExport.close)
</script>

<template>
  <ChartExportDialog v-if="chartExport.chart" :chart="chartExport.chart" @close="chartExport.close" />
</template>
