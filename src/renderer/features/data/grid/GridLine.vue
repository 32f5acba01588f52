<script setup lang="ts">
import { computed } from 'vue'
import { steady } from '../../../composables/steady'
import { ROW_HEIGHT, type CellView, type PlacedColumn } from './types'

/** Selection comes as plain numbers, so that a line that it has not touched is not drawn again. */
const { row, columns, prompt } = defineProps<{
  line: number
  /** The position in the document; none on the blank line. */
  row?: number
  columns: readonly PlacedColumn[]
  prompt: string
  selectedFrom: number
  selectedTo: number
  activeColumn: number
}>()

function viewsOf(some: readonly PlacedColumn[]): CellView[] {
  const blank = ({ frozen }: PlacedColumn): CellView => ({
    text: frozen === 'left' ? prompt : '',
    marks: ['default'],
    notes: [],
  })
  return some.map((column) => (row === undefined ? blank(column) : column.view(row)))
}

// Apart, as a sweep changes the results, which come last, and an edit the fields.
const fields = steady(() => viewsOf(columns.filter(({ field }) => field)))
const results = steady(() => viewsOf(columns.filter(({ field }) => !field)))
const cells = computed(() => [...fields.value, ...results.value])
</script>

<template>
  <div
    class="grid-line"
    role="row"
    :aria-rowindex="line + 2"
    :style="{ top: `${(line + 1) * ROW_HEIGHT}px` }"
  >
    <div
      v-for="(column, index) in columns"
      :id="`cell-${line}-${index}`"
      :key="column.key"
      class="grid-cell"
      :class="[
        cells[index].marks.map((mark) => mark && `is-${mark}`),
        column.frozen && `frozen-${column.frozen}`,
        { numeric: column.numeric, result: !column.field, active: index === activeColumn },
      ]"
      :style="column.style"
      :role="index === 0 ? 'rowheader' : 'gridcell'"
      :aria-selected="index >= selectedFrom && index <= selectedTo"
      :aria-invalid="cells[index].marks.includes('error') || undefined"
      :aria-readonly="!column.field || undefined"
      :title="cells[index].notes.join('\n') || undefined"
      :data-column="column.key"
    >
      {{ cells[index].text }}
    </div>
  </div>
</template>
