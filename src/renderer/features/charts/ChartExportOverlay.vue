<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useChartExport } from '../../stores/chart-export'

const ChartExportDialog = defineAsyncComponent(() => import('./ChartExportDialog.vue'))
const chartExport = useChartExport()
</script>

<template>
  <ChartExportDialog v-if="chartExport.chart" :chart="chartExport.chart" @close="chartExport.close" />
</template>
