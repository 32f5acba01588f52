<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue'
import type { CellAddress, HeatmapData } from '../../../core/charts/heatmap-data'
import { stepFrom, type Position } from '../../../core/editing/selection'
import { useViewport, visibleRange } from '../../composables/viewport'
import { layOutGrid, scrollToShow, type Scroll } from './grid-geometry'
import HeatmapHeader from './HeatmapHeader.vue'
import HeatmapRow from './HeatmapRow.vue'
import HeatmapTip from './HeatmapTip.vue'

/** Slanted names reach over this many columns, so they are drawn before their own column is in view. */
const SPARE_NAMES = 5

/** `selected` may name only a row or only a column. */
const { data, selected } = defineProps<{ data: HeatmapData; selected?: Partial<CellAddress> | null }>()
/** Bind these two to the same refs to link several grids. */
const hovered = defineModel<CellAddress | null>('hovered', { default: null })
const scroll = defineModel<Scroll>('scroll')
const emit = defineEmits<{
  pick: [cell: CellAddress]
  pickName: [name: Partial<CellAddress>]
  menu: [event: MouseEvent, cell: Partial<CellAddress>]
  visible: [rows: string[], columns: string[]]
}>()

const idPrefix = useId()
const scroller = useTemplateRef<HTMLElement>('scroller')
const viewport = useViewport(scroller)
const layout = computed(() => layOutGrid(data, viewport))
const rows = computed(() => {
  const { headerHeight, cellHeight } = layout.value
  return visibleRange(viewport.top, viewport.height - headerHeight, cellHeight, data.rows.length, 2)
})
const columns = computed(() => {
  const { labelWidth, cellWidth } = layout.value
  return visibleRange(viewport.left, viewport.width - labelWidth, cellWidth, data.columns.length, 2)
})

const indexesOf = (cell?: Partial<CellAddress> | null): Position => ({
  row: data.rows.findIndex(({ id }) => id === cell?.row),
  column: data.columns.findIndex(({ id }) => id === cell?.column),
})
const isCell = ({ row, column }: Position): boolean => row >= 0 && column >= 0
const hoveredAt = computed(() => indexesOf(hovered.value))
/** Null once its row or column has gone from under the cursor. */
const pointedAt = computed(() => (isCell(hoveredAt.value) ? hovered.value : null))
const selectedAt = computed(() => indexesOf(selected))
const showsSelection = computed(() => {
  const named = (['row', 'column'] as const).filter((axis) => selected?.[axis] !== undefined)
  return named.length > 0 && named.every((axis) => selectedAt.value[axis] >= 0)
})
/** True while this grid, rather than a linked one, has the pointer or the keyboard. */
const pointing = ref(false)

const activeId = computed(() => {
  const { row, column } = hoveredAt.value
  const drawn =
    row >= rows.value.start &&
    row < rows.value.end &&
    column >= columns.value.start &&
    column < columns.value.end
  return drawn ? `${idPrefix}-${row}-${column}` : undefined
})

const tipAnchor = computed(() => {
  if (!pointing.value || !isCell(hoveredAt.value) || !scroller.value) return null
  const { labelWidth, headerHeight, cellWidth, cellHeight } = layout.value
  const { x, y } = scroller.value.getBoundingClientRect()
  const left = x + labelWidth + hoveredAt.value.column * cellWidth - viewport.left
  return new DOMRect(
    left,
    y + headerHeight + hoveredAt.value.row * cellHeight - viewport.top,
    cellWidth,
    cellHeight,
  )
})

/** A ring round a cell, or round the whole row or column where the other index is missing. */
function ringAt({ row, column }: Position): Record<string, string> {
  const { labelWidth, headerHeight, cellWidth, cellHeight } = layout.value
  return {
    left: `${labelWidth + Math.max(0, column) * cellWidth}px`,
    top: `${headerHeight + Math.max(0, row) * cellHeight}px`,
    width: `calc(${cellWidth * (column < 0 ? data.columns.length : 1)}px - var(--gap))`,
    height: `calc(${cellHeight * (row < 0 ? data.rows.length : 1)}px - var(--gap))`,
  }
}

function addressOf({ target }: Event): Partial<CellAddress> {
  const idOf = (axis: string): string | undefined =>
    (target as Element).closest<HTMLElement>(`[data-${axis}]`)?.dataset[axis]
  return { row: idOf('row'), column: idOf('column') }
}

function point(cell: Partial<CellAddress>): void {
  const { row, column } = cell
  pointing.value = row !== undefined && column !== undefined
  if (row === hovered.value?.row && column === hovered.value?.column) return
  hovered.value = row !== undefined && column !== undefined ? { row, column } : null
}

function onPointerMove(event: PointerEvent): void {
  // The gaps between cells belong to the row; crossing one must not blink the tooltip.
  if ((event.target as Element).role !== 'row') point(addressOf(event))
}

/** Scrolling to the keyboard's cell, here or in a linked grid, can slide this one from under a resting pointer. */
function onPointerLeave(): void {
  const keyed = document.querySelector('.heatmap:focus-visible')
  if (!keyed) point({})
  else if (keyed !== scroller.value) pointing.value = false
}

function onClick(event: MouseEvent): void {
  lastVisited = undefined
  const { row, column } = addressOf(event)
  if (row !== undefined && column !== undefined) emit('pick', { row, column })
  else if ((event.target as Element).role !== 'row' && (row ?? column)) emit('pickName', { row, column })
}

function show({ row, column }: Position): void {
  const { left, top } = scrollToShow({ row, column }, layout.value, viewport)
  scroller.value?.scrollTo({ left: column < 0 ? undefined : left, top: row < 0 ? undefined : top })
}

/** Where the keyboard last was, and comes back to after a menu or a panel. */
let lastVisited: CellAddress | undefined

function goTo(position: Position): void {
  lastVisited = { row: data.rows[position.row]?.id, column: data.columns[position.column]?.id }
  // Not through `point`: a linked grid that has just lost the focus has cleared the cell, unknown to this one.
  hovered.value = lastVisited
  pointing.value = true
  show(position)
}

const cursor = (): Position =>
  [hoveredAt.value, indexesOf(lastVisited), selectedAt.value].find(isCell) ?? { row: 0, column: 0 }

function onKey(event: KeyboardEvent): void {
  const page = Math.max(
    1,
    Math.floor((viewport.height - layout.value.headerHeight) / layout.value.cellHeight),
  )
  const size = { rows: data.rows.length, columns: data.columns.length, page }
  const next = stepFrom(cursor(), event.key, event.ctrlKey || event.metaKey, size)
  if (next) goTo(next)
  else if (pointedAt.value && (event.key === 'Enter' || event.key === ' ')) emit('pick', pointedAt.value)
  else if (event.key === 'Escape' && pointing.value) pointing.value = false
  else return
  event.preventDefault()
}

function onMenu(event: MouseEvent): void {
  if (event.target !== scroller.value) return emit('menu', event, addressOf(event))
  event.preventDefault()
  // From the keyboard the event names the whole grid, but the menu belongs beside the cell.
  const { right: clientX, bottom: clientY } = tipAnchor.value ?? scroller.value!.getBoundingClientRect()
  emit('menu', new MouseEvent(event.type, { clientX, clientY }), pointedAt.value ?? {})
}

function onFocus(): void {
  if (scroller.value?.matches(':focus-visible')) goTo(cursor())
}

watch(
  [() => selectedAt.value.row, () => selectedAt.value.column, () => viewport.width],
  () => show(selectedAt.value),
  { flush: 'post' },
)
watch([() => viewport.left, () => viewport.top], ([left, top]) => (scroll.value = { left, top }))
watch(scroll, (linked) => {
  if (linked && (linked.left !== viewport.left || linked.top !== viewport.top))
    scroller.value?.scrollTo(linked)
})
watch(
  () =>
    JSON.stringify([
      data.rows.slice(rows.value.start, rows.value.end).map(({ id }) => id),
      data.columns.slice(columns.value.start, columns.value.end).map(({ id }) => id),
    ]),
  (ids) => emit('visible', ...(JSON.parse(ids) as [string[], string[]])),
)
</script>

<template>
  <div
    ref="scroller"
    class="heatmap"
    :class="{ roomy: layout.cellWidth >= 56 && layout.cellHeight >= 26 }"
    role="grid"
    tabindex="0"
    :aria-label="data.title"
    :aria-rowcount="data.rows.length + 1"
    :aria-colcount="data.columns.length + 1"
    :aria-activedescendant="activeId"
    :style="{
      '--label-width': `${layout.labelWidth}px`,
      '--cell-width': `${layout.cellWidth}px`,
      '--cell-height': `${layout.cellHeight}px`,
      scrollPadding: `${layout.headerHeight}px 0 0 ${layout.labelWidth}px`,
    }"
    @pointermove="onPointerMove"
    @pointerleave="onPointerLeave"
    @wheel.passive="point({})"
    @click="onClick"
    @contextmenu="onMenu"
    @keydown="onKey"
    @focus="onFocus"
    @blur="point({})"
  >
    <div
      class="sheet"
      role="rowgroup"
      :style="{
        width: `${layout.labelWidth + data.columns.length * layout.cellWidth + layout.overhang}px`,
        height: `${layout.headerHeight + data.rows.length * layout.cellHeight}px`,
      }"
    >
      <HeatmapHeader
        :data="data"
        :layout="layout"
        :start="Math.max(0, columns.start - SPARE_NAMES)"
        :end="columns.end"
        :lit="[hovered?.column, selected?.column]"
        :style="{ marginBottom: `${rows.start * layout.cellHeight}px` }"
      />
      <HeatmapRow
        v-for="(row, offset) in viewport.width > 0 ? data.rows.slice(rows.start, rows.end) : []"
        :key="rows.start + offset"
        :data="data"
        :index="rows.start + offset"
        :start="columns.start"
        :end="columns.end"
        :cell-width="layout.cellWidth"
        :id-prefix="idPrefix"
        :lit="row.id === hovered?.row || row.id === selected?.row"
        :selected-column="row.id === selected?.row ? selected.column : undefined"
      />
      <div v-if="isCell(hoveredAt)" class="ring" :style="ringAt(hoveredAt)" />
      <div v-if="showsSelection" class="ring chosen" :style="ringAt(selectedAt)" />
    </div>
    <HeatmapTip v-if="tipAnchor" :data="data" :position="hoveredAt" :anchor="tipAnchor" />
  </div>
</template>

<style scoped>
.heatmap {
  --gap: 1px;
  flex: 1;
  min-height: 0;
  overflow: auto;
  overflow-anchor: none;
  outline: none;
  font-size: var(--text-xs);
  contain: strict;
  /* Painted last, for its sticky names, as the data grid is. */
  z-index: 1;
  scrollbar-gutter: stable;
  user-select: none;
}
.roomy {
  --gap: 2px;
  font-size: var(--text-sm);
}
.sheet {
  position: relative;
  min-width: 100%;
  overflow: clip;
}
.ring {
  position: absolute;
  z-index: 1;
  border-radius: calc(var(--gap) * 2);
  outline: 1.5px solid var(--text);
  outline-offset: -1px;
  pointer-events: none;
}
.chosen {
  outline-width: 2px;
  box-shadow: inset 0 0 0 2.5px var(--surface);
}
.heatmap:focus-visible .ring:not(.chosen) {
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--accent);
}
</style>
