import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Chart } from '../../core/charts/chart'

/** The chart that the export dialog is open on. */
export const useChartExport = defineStore('chartExport', () => {
  const chart = shallowRef<Chart | null>(null)
  return {
    chart,
    open(chosen: Chart): void {
      chart.value = chosen
    },
    close(): void {
      chart.value = null
    },
  }
})
