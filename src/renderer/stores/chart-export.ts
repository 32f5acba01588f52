import { defineStore } from 'pinia'
import type { Chart } from '../../core/charts/chart'
import { projectRef } from './project'

/** The chart that the export dialog is open on. */
export const useChartExport = defineStore('chartExport', () => {
  const chart = projectRef<Chart | null>(null)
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
