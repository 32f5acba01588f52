<script setup lang="ts">
import { computed } from 'vue'
import type { Chart, ChartTableCell } from '../../core/charts/chart'
import { textWidth } from '../../core/charts/text'
import DataTable from './DataTable.vue'
import type { Column } from './types'

type Row = readonly ChartTableCell[]

const { chart } = defineProps<{ chart: Chart }>()
const table = computed(() => chart.table())

const columns = computed(() =>
  table.value.columns.map((label, index): Column<Row> => {
    const numeric = table.value.rows.some((row) => typeof row[index] === 'object')
    return {
      key: String(index),
      label,
      numeric,
      width: Math.max(numeric ? 84 : 160, textWidth(label, 12) + 42),
      value: ({ [index]: cell }) => (typeof cell === 'object' ? cell.value : numeric ? null : cell),
      text: ({ [index]: cell }) => (typeof cell === 'object' ? cell.text : cell),
    }
  }),
)
</script>

<template>
  <DataTable :label="chart.title" :columns="columns" :rows="table.rows" />
</template>
