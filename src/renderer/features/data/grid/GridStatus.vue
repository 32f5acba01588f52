<script setup lang="ts">
import { computed } from 'vue'
import { mean } from '../../../../core/arithmetic'
import { formatCount, formatNumber } from '../../../../core/wording/numbers'
import { rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import type { GridModel } from './grid-model'

/** Says of the selection what a tooltip would, for those who use the keyboard. */
const { grid } = defineProps<{ grid: GridModel }>()
const { order } = grid.rowView
const project = useProject()

function describeRange(rows: readonly number[]): string {
  const columns = grid.columns.value.slice(grid.bounds.value.left, grid.bounds.value.right + 1)
  const cells = formatCount(rows.length * columns.length, 'cell')
  if (!columns.some(({ numeric }) => numeric)) return cells
  const values =
    columns.length === 1 ? rows.map(columns[0].sortValue).filter((value) => typeof value === 'number') : []
  const average = values.length ? `, average ${formatNumber(mean(values))}` : ''
  return `${cells}${average}${columns.some(({ field }) => field) ? '. Type *1.1, +2 or -=2 to change them all.' : ''}`
}

const status = computed(() => {
  const { top, bottom, left, right } = grid.bounds.value
  const rows = order.value.slice(top, bottom + 1)
  if (rows.length === 0)
    return { text: project.readOnly ? '' : 'Type a name here, or paste rows from a spreadsheet.' }
  if (rows.length > 1 || left < right) return { text: describeRange(rows) }
  const { view, help } = grid.columns.value[left]
  const { notes, marks } = view(rows[0])
  return {
    text:
      notes.join(' · ') ||
      (left === 0 && !project.readOnly ? 'Type to replace, Enter to edit, right-click for more.' : help),
    failed: marks.includes('error'),
  }
})

const count = computed(() => {
  const total = rowsOf(project.document, grid.sheet.value.list).length
  return (
    (order.value.length < total ? `${formatNumber(order.value.length)} of ` : '') + formatCount(total, 'row')
  )
})
</script>

<template>
  <div class="status row small muted rigid line-above">
    <span
      class="grow truncate"
      :class="{ danger: status.failed }"
      role="status"
      aria-label="Selection"
      :title="status.text"
    >
      {{ status.text }}
    </span>
    <span class="number">{{ count }}</span>
  </div>
</template>

<style scoped>
.status {
  height: 24px;
  padding: 0 12px;
}
</style>
