<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import type { GridModel } from './grid-model'
import type { PlacedColumn } from './types'

const { grid } = defineProps<{ grid: GridModel }>()
const { columns, bounds } = grid
const { sort, order } = grid.rowView

function direction(key: string): 'ascending' | 'descending' | undefined {
  if (sort.value?.key !== key) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}

function cycleSort(key: string): void {
  sort.value = direction(key) === 'descending' ? null : { key, descending: direction(key) === 'ascending' }
}

function selectColumn(column: number, event: MouseEvent): void {
  const left = event.shiftKey ? grid.selection.value.active.column : column
  grid.select({ top: 0, bottom: Math.max(0, order.value.length - 1), left, right: column })
}

function startResize({ key, width }: PlacedColumn, down: PointerEvent): void {
  const handle = down.currentTarget as HTMLElement
  handle.setPointerCapture(down.pointerId)
  handle.onpointermove = ({ clientX }): void =>
    grid.layout.resize(key, Math.round(width + clientX - down.clientX))
  handle.onlostpointercapture = (): void => void (handle.onpointermove = null)
}
</script>

<template>
  <div class="grid-line grid-header" role="row" aria-rowindex="1">
    <div
      v-for="(column, index) in columns"
      :key="column.key"
      class="grid-cell"
      :class="[
        column.frozen && `frozen-${column.frozen}`,
        {
          numeric: column.numeric,
          result: !column.field,
          selected: index >= bounds.left && index <= bounds.right,
        },
      ]"
      :style="column.style"
      role="columnheader"
      :aria-label="column.label"
      :aria-sort="direction(column.key)"
      :title="column.help"
      @mousedown="selectColumn(index, $event)"
    >
      {{ column.label }}
      <button
        class="sorter"
        tabindex="-1"
        :aria-label="`Sort by ${column.label}`"
        :title="`Sort by ${column.label}`"
        @mousedown.stop.prevent
        @click="cycleSort(column.key)"
      >
        <component :is="direction(column.key) === 'descending' ? ArrowDown : ArrowUp" :size="12" />
      </button>
      <span class="resizer" @mousedown.stop @pointerdown="startResize(column, $event)" />
    </div>
  </div>
</template>

<style scoped>
.grid-cell:not(.frozen-left, .frozen-right) {
  position: relative;
}

.sorter {
  position: absolute;
  inset: 4px 4px 4px auto;
  display: grid;
  place-items: center;
  width: 14px;
  border-radius: 3px;
  background: inherit;
  color: var(--accent);
  opacity: 0;
}

.numeric .sorter {
  inset: 4px auto 4px 1px;
}

.grid-cell:hover .sorter,
[aria-sort] .sorter {
  opacity: 1;
}

.resizer {
  position: absolute;
  inset: 0 0 0 auto;
  width: 5px;
  cursor: col-resize;
}
</style>
