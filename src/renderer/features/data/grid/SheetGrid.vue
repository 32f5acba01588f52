<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import { valueAt } from '../../../../core/project/edits'
import { rowsOf } from '../../../../core/project/rows'
import { useViewport, visibleRange } from '../../../composables/viewport'
import { useContextMenu } from '../../../stores/context-menu'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import CellEditor from './CellEditor.vue'
import type { GridCommands } from './grid-commands'
import { useGridKeys } from './grid-keys'
import { gridMenu } from './grid-menu'
import type { GridModel } from './grid-model'
import { useGridPointer } from './grid-pointer'
import './grid.css'
import GridHeader from './GridHeader.vue'
import GridLine from './GridLine.vue'
import { ROW_HEIGHT } from './types'

const { grid, commands } = defineProps<{ grid: GridModel; commands: GridCommands }>()
const { sheet, columns, lineCount, selection, bounds, draft, viewportWidth } = grid
const { order } = grid.rowView
const project = useProject()
const editors = useEditors()
const contextMenu = useContextMenu()
const scroller = useTemplateRef('scroller')
const surface = useTemplateRef('surface')
const viewport = useViewport(scroller)
const pointer = useGridPointer(grid, scroller)
const keys = useGridKeys(grid, commands, {
  page: () => Math.max(1, Math.floor(viewport.height / ROW_HEIGHT) - 2),
  edit,
})
const overtyping = ref(false)
const editsBegun = ref(0)

const activeField = computed(() => columns.value[selection.value.active.column].field)
const width = computed(() => columns.value.reduce((sum, column) => sum + column.width, 0))
/** The active line is always drawn, since assistive technology is pointed at it. */
const lines = computed(() => {
  const { start, end } = visibleRange(viewport.top, viewport.height, ROW_HEIGHT, lineCount.value, 4)
  const inView = Array.from({ length: end - start }, (_, offset) => start + offset)
  return [...new Set([...inView, selection.value.active.row])]
    .filter((line) => line < lineCount.value)
    .sort((a, b) => a - b)
})

function focus(): void {
  surface.value?.focus({ preventScroll: true })
}

function edit(typed: string | null): void {
  const { row, column } = selection.value.active
  const { field } = columns.value[column]
  const position = order.value.at(row)
  if (!field || (project.readOnly && field.kind !== 'rows')) return
  if (field.kind === 'rows')
    return position === undefined ? undefined : editors.inspect([sheet.value.list, position, field.key])
  const value = position === undefined ? undefined : rowsOf(project.document, sheet.value.list)[position]
  pointer.scrollTo(selection.value.active)
  editsBegun.value++
  overtyping.value = typed !== null
  draft.value = typed ?? cellText(valueAt(value, field.path), field.kind)
}

/** A range stays selected after Enter, ready for another nudge. */
function leaveEditor(event: KeyboardEvent | null): void {
  const { top, bottom, left, right } = bounds.value
  focus()
  if (!event || event.key === 'Escape' || (event.key === 'Enter' && (top < bottom || left < right))) return
  keys.advance(event)
}

function openMenu(event: MouseEvent): void {
  const { row, column } = selection.value.active
  const box = document.getElementById(`cell-${row}-${column}`)?.getBoundingClientRect()
  const byKeyboard = event.target === surface.value && event.button !== 2 && box
  event.preventDefault()
  const at = byKeyboard ? new MouseEvent('contextmenu', { clientX: box.left, clientY: box.bottom }) : event
  contextMenu.open(at, gridMenu(grid, commands))
}

/** Outside a text field these events go to the page, not to what has the focus. */
function useClipboard(event: ClipboardEvent): void {
  if (document.activeElement !== surface.value || !event.clipboardData) return
  event.preventDefault()
  if (event.type !== 'paste') event.clipboardData.setData('text/plain', commands.copiedText())
  else if (event.clipboardData.types.includes('text/plain'))
    void commands.paste(event.clipboardData.getData('text/plain'))
  if (event.type === 'cut') void commands.clear()
}

useEventListener(document, ['copy', 'cut', 'paste'], useClipboard)

watchEffect(() => (viewportWidth.value = viewport.width))
watch(
  [grid.wanted, lineCount],
  () => pointer.scrollTo(selection.value[grid.wanted.value.extended ? 'far' : 'active']),
  { flush: 'post' },
)
watch(grid.focusRequests, (requests) => requests > 0 && nextTick(focus), { immediate: true })
onMounted(() => pointer.scrollTo(selection.value.active))
</script>

<template>
  <div ref="scroller" class="scroller scroll" :style="{ '--row-height': `${ROW_HEIGHT}px` }">
    <div
      ref="surface"
      class="surface"
      role="grid"
      tabindex="0"
      aria-multiselectable="true"
      :aria-label="sheet.title"
      :aria-rowcount="lineCount + 1"
      :aria-readonly="project.readOnly"
      :aria-activedescendant="
        lineCount ? `cell-${selection.active.row}-${selection.active.column}` : undefined
      "
      :style="{ width: `${width}px`, height: `${(lineCount + 1) * ROW_HEIGHT}px` }"
      @keydown="keys.press"
      @mousedown.capture="focus"
      @mousedown="pointer.press"
      @dblclick="($event.target as Element).id && edit(null)"
      @contextmenu="openMenu"
    >
      <GridHeader :grid />
      <GridLine
        v-for="line in lines"
        :key="line"
        :line
        :row="order[line]"
        :columns
        :prompt="`+ New ${sheet.noun}`"
        :selected-from="line >= bounds.top && line <= bounds.bottom ? bounds.left : -1"
        :selected-to="line >= bounds.top && line <= bounds.bottom ? bounds.right : -1"
        :active-column="line === selection.active.row ? selection.active.column : -1"
      />
    </div>
    <CellEditor
      v-if="draft !== null && activeField"
      :key="editsBegun"
      :grid
      :commands
      :overtyping
      :scroll-left="viewport.left"
      @leave="leaveEditor"
    />
    <slot />
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  /* Whatever is painted after the sticky cells is tested against each of them on every frame, so they go last. */
  z-index: 1;
}

.surface {
  position: relative;
  min-width: 100%;
  outline: none;
  cursor: cell;
  user-select: none;
}
</style>
