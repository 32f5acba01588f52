<script setup lang="ts" generic="Row">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { compareValues } from '../../core/editing/row-order'
import { useViewport, visibleRange } from '../composables/viewport'
import type { Column } from './types'

const ROW_HEIGHT = 30
/** How far beyond the edges, in pixels, columns are still drawn. */
const SPARE_WIDTH = 600

const props = defineProps<{
  label: string
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  sortBy?: string
  descending?: boolean
}>()
defineSlots<Record<string, (props: { row: Row }) => unknown>>()

const sort = ref({ key: props.sortBy, descending: props.descending })
const viewport = useViewport(useTemplateRef<HTMLElement>('scroller'))

const sorted = computed(() => {
  const column = props.columns.find(({ key }) => key === sort.value.key)
  if (!column) return props.rows
  return props.rows.toSorted((a, b) => compareValues(column.value(a), column.value(b), sort.value.descending))
})
const shown = computed(() => visibleRange(viewport.top, viewport.height, ROW_HEIGHT, sorted.value.length, 12))

function sortOn({ key, numeric }: Column<Row>): void {
  sort.value = { key, descending: sort.value.key === key ? !sort.value.descending : Boolean(numeric) }
}

function sortOf({ key }: Column<Row>): 'ascending' | 'descending' | undefined {
  if (sort.value.key !== key) return undefined
  return sort.value.descending ? 'descending' : 'ascending'
}

const textOf = (column: Column<Row>, row: Row): string =>
  column.text?.(row) ?? String(column.value(row) ?? '')
const widthOf = (column: Column<Row>): number => column.width ?? (column.numeric ? 104 : 160)

/** The first column and those near the view. A run of the others becomes one blank as wide as all of them. */
const lanes = computed(() => {
  const found: { key: string; width: number; index: number; column?: Column<Row> }[] = []
  let right = 0
  props.columns.forEach((column, index) => {
    const width = widthOf(column)
    right += width
    const near =
      right > viewport.left - SPARE_WIDTH && right - width < viewport.left + viewport.width + SPARE_WIDTH
    const last = found.at(-1)
    if (!last || near) found.push({ key: column.key, width, index, column })
    else if (last.column) found.push({ key: column.key, width, index })
    else last.width += width
  })
  return found
})
</script>

<template>
  <div ref="scroller" class="scroller scroll">
    <table
      :aria-label="label"
      :aria-rowcount="rows.length + 1"
      :aria-colcount="columns.length"
      :style="{ '--row-height': `${ROW_HEIGHT}px` }"
    >
      <thead>
        <tr aria-rowindex="1">
          <th
            v-for="{ key, width, index, column } in lanes"
            :key="key"
            scope="col"
            :class="{ numeric: column?.numeric }"
            :style="{ width: `${width}px` }"
            :aria-colindex="index + 1"
            :aria-hidden="!column || undefined"
            :aria-sort="column && sortOf(column)"
          >
            <button v-if="column" type="button" :title="column.help ?? column.label" @click="sortOn(column)">
              <span class="truncate">{{ column.label }}</span>
              <component :is="sort.descending ? ArrowDown : ArrowUp" v-if="sortOf(column)" :size="12" />
            </button>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr aria-hidden="true" :style="{ height: `${shown.start * ROW_HEIGHT}px` }" />
        <tr
          v-for="(row, index) in sorted.slice(shown.start, shown.end)"
          :key="shown.start + index"
          :aria-rowindex="shown.start + index + 2"
        >
          <td
            v-for="{ key, column } in lanes"
            :key="key"
            class="truncate"
            :class="{ numeric: column?.numeric }"
            :aria-hidden="!column || undefined"
          >
            <slot v-if="column" :name="key" :row="row">{{ textOf(column, row) }}</slot>
          </td>
        </tr>
        <tr aria-hidden="true" :style="{ height: `${(sorted.length - shown.end) * ROW_HEIGHT}px` }" />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1 1 auto;
  max-height: 100vh;
  overflow-anchor: none;
  scroll-padding-top: 32px;
}
table {
  width: 100%;
  border-spacing: 0;
  table-layout: fixed;
}
th,
td {
  height: var(--row-height);
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
  background: var(--surface);
  text-align: left;
}
th {
  position: sticky;
  z-index: 2;
  top: 0;
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 550;
}
th[aria-sort],
th:hover {
  color: var(--text);
}
th:first-child {
  z-index: 3;
  left: 0;
}
td:first-child {
  position: sticky;
  z-index: 1;
  left: 0;
}
th button {
  display: flex;
  align-items: center;
  gap: 4px;
  width: 100%;
  height: 28px;
}
th.numeric button {
  flex-direction: row-reverse;
}
td.numeric {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
tr:hover td {
  background: var(--sunken);
}
</style>
