<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { cellColors, cellText, fullText, type HeatmapData } from '../../../core/charts/heatmap-data'
import { chartTheme } from '../../composables/theme'
import { drawInTurn } from './drawing-queue'

/** Its props are plain values, so that a hover or a scroll redraws only the rows that it changes. */
const props = defineProps<{
  data: HeatmapData
  index: number
  start: number
  end: number
  cellWidth: number
  idPrefix: string
  lit: boolean
  selectedColumn?: string
}>()

const drawn = shallowRef<HeatmapData>()
const catchUp = (): void => void (drawn.value = props.data)
watch(
  () => props.data,
  () => drawInTurn(catchUp, props.end - props.start),
  { immediate: true },
)

const row = computed(() => (drawn.value ?? props.data).rows[props.index])
const cells = computed(() => {
  const [data, { start, end, cellWidth }] = [drawn.value, props]
  if (!data) return []
  return data.columns.slice(start, end).map((column, offset) => {
    const cell = data.cell(row.value.id, column.id)
    const { fill, ink } = cellColors(cell, data.scale, chartTheme.value)
    const outOfDate = cell.state === 'stale' && cell.value !== null ? ', out of date' : ''
    return {
      id: column.id,
      index: start + offset,
      text: cellText(data, cell, cellWidth),
      label: `${row.value.name} against ${column.name}: ${fullText(data, cell)}${outOfDate}${cell.mark ? `. ${cell.mark}` : ''}`,
      style: cell.state === 'failed' ? '' : `background-color:${fill};color:${ink}`,
      classes: `cell ${cell.state ? `is-${cell.state}` : ''} ${cell.mark ? 'is-marked' : ''} ${cell.roughTo ? 'is-rough' : ''}`,
    }
  })
})
</script>

<template>
  <div class="line" role="row" :aria-rowindex="index + 2" :data-row="row.id">
    <div class="name rigid" :class="{ lit }" role="rowheader" aria-colindex="1">
      <span class="truncate grow" :title="row.name">{{ row.name }}</span>
      <span v-if="drawn?.averageOf" class="muted number">{{ drawn.averageOf(row.id) }}</span>
    </div>
    <div role="none" :style="{ flex: `0 0 ${start * cellWidth}px` }" />
    <div
      v-for="cell in cells"
      :id="`${idPrefix}-${index}-${cell.index}`"
      :key="cell.index"
      role="gridcell"
      :class="cell.classes"
      :style="cell.style"
      :aria-label="cell.label"
      :aria-colindex="cell.index + 2"
      :aria-selected="cell.id === selectedColumn || undefined"
      :data-column="cell.id"
      v-text="cell.text"
    />
  </div>
</template>

<style scoped>
.line {
  display: flex;
  height: var(--cell-height);
  contain: size style;
}
.name {
  position: sticky;
  z-index: 2;
  left: 0;
  display: flex;
  align-items: center;
  gap: 6px;
  width: var(--label-width);
  padding: 0 10px 0 12px;
  background: var(--surface);
  font-size: var(--text-sm);
}
.name.lit {
  background: var(--accent-soft);
  color: var(--accent);
}
.cell {
  flex: none;
  width: calc(var(--cell-width) - var(--gap));
  margin: 0 var(--gap) var(--gap) 0;
  border-radius: calc(var(--gap) * 2);
  font-variant-numeric: tabular-nums;
  line-height: calc(var(--cell-height) - var(--gap));
  text-align: center;
  white-space: nowrap;
  cursor: pointer;
}
.is-stale:not(:empty) {
  background-image: repeating-linear-gradient(
    135deg,
    color-mix(in srgb, var(--surface) 40%, transparent) 0 2px,
    transparent 2px 6px
  );
  font-style: italic;
}
.is-rough {
  font-style: italic;
}
.is-failed {
  background-color: var(--danger-soft);
  color: var(--danger);
  font-weight: 700;
}
.is-marked {
  background-image: linear-gradient(225deg, var(--loss) 6px, var(--surface) 6.5px 7.5px, transparent 8px);
}
</style>
