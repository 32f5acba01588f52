<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { formatCount } from '../../../../core/wording/numbers'
import { cellText, readCell } from '../../../../core/editing/cell-text'
import { holdsNumber } from '../../../../core/editing/column'
import { adjustmentIn, idRefusal, typeInto } from '../../../../core/editing/gestures'
import { singleCell } from '../../../../core/editing/selection'
import { nameRefusal } from '../../../../core/editing/typed-names'
import { applyChanges, valueAt } from '../../../../core/project/edits'
import { rowsOf } from '../../../../core/project/rows'
import { useDraft } from '../../../stores/drafts'
import { useProject } from '../../../stores/project'
import { useFault } from '../fields/draft-fault'
import { sayNotStored } from '../fields/form-edits'
import SuggestInput from '../fields/SuggestInput.vue'
import type { GridCommands } from './grid-commands'
import type { GridModel } from './grid-model'
import { ROW_HEIGHT } from './types'

const { grid, commands, overtyping, scrollLeft } = defineProps<{
  grid: GridModel
  commands: GridCommands
  /** Begun by typing, so that the arrows leave the cell as they do in a spreadsheet. */
  overtyping: boolean
  scrollLeft: number
}>()
const emit = defineEmits<{ leave: [event: KeyboardEvent | null] }>()

const project = useProject()
const input = useTemplateRef('input')
const { draft, sheet, wanted } = grid
const field = grid.columns.value[grid.selection.value.active.column].field!
const cells = grid.hold()
const activeCell = grid.hold(singleCell(wanted.value.active))
const opening = draft.value
const text = computed({ get: () => draft.value ?? '', set: (next) => (draft.value = next) })
const range = computed(cells)
const cellCount = computed(() => range.value.rows.length * range.value.columns.length)
/** -1 once the row is gone. */
const row = computed(() => activeCell().rows.at(0) ?? -1)
const path = computed(() => [sheet.value.list, row.value, ...field.path])

/** What the text would do to the active cell alone. */
const trial = computed(() => {
  if (field.kind === 'id' || field.key === 'name' || row.value < 0 || refusal.value) return null
  return typeInto(project.document, sheet.value, { rows: [row.value], columns: [field] }, field, text.value)
    .changes
})
const refusal = computed(() =>
  field.kind === 'id'
    ? idRefusal(project.document, sheet.value.list, row.value, text.value)
    : nameRefusal(project.document, path.value, readCell(text.value, field.kind)),
)
const fault = useFault(
  () => path.value,
  () => (/^[*/+=-]*$/.test(text.value) ? null : trial.value),
  () => refusal.value,
)

const hint = computed(() => {
  if (fault.value) return fault.value.message
  const others = cellCount.value > 1 ? `, and ${formatCount(cellCount.value - 1, 'more cell')}` : ''
  if (adjustmentIn(text.value, field)) {
    const after = rowsOf(applyChanges(project.document, trial.value ?? []), sheet.value.list)[row.value]
    const before = grid.columns.value[grid.selection.value.active.column].view(row.value).text
    return `${before} → ${cellText(valueAt(after, field.path), field.kind) || before}${others}`
  }
  if (holdsNumber(field.kind) && /^-[\d.]+$/.test(text.value)) {
    return `Sets a negative number${others}. To subtract, type -=${text.value.slice(1)}`
  }
  return others ? `Sets all ${cellCount.value} cells. Type *1.1 or +2 to change each.` : undefined
})

const style = computed(() => {
  const { row: line, column } = grid.selection.value.active
  const { left, width, frozen } = grid.columns.value[column]
  return {
    top: `${(line + 1) * ROW_HEIGHT}px`,
    left: `${frozen ? scrollLeft : left}px`,
    minWidth: `${width}px`,
  }
})

/** The next cell's draft may have begun before this editor is taken down. */
let isClosed = false

function close(keep: boolean): void {
  if (isClosed) return
  isClosed = true
  const [typed, refused] = [draft.value, refusal.value]
  draft.value = null
  if (!keep || typed === null || (!overtyping && typed === opening)) return
  if (row.value < 0) sayNotStored(typed)
  else if (refused) sayNotStored(typed, refused)
  else void commands.type(cells, field, typed)
}

function leave(event: KeyboardEvent | null): void {
  const keep = event?.key !== 'Escape'
  event?.preventDefault()
  if (keep && refusal.value) return
  close(keep)
  emit('leave', event)
}

function press(event: KeyboardEvent): void {
  const breaksLine = event.key === 'Enter' && event.shiftKey && (field.key === 'note' || field.key === 'text')
  const leaves = /^(Enter|Tab|Escape)$/.test(event.key) || (overtyping && /^Arrow(Up|Down)$/.test(event.key))
  if (leaves && !breaksLine) leave(event)
}

/** Switching to another window keeps the edit open. */
function blur(): void {
  if (document.activeElement !== input.value?.box) close(true)
}

function finish(): void {
  if (isClosed) return
  close(true)
  emit('leave', null)
}

useDraft(finish)
watch(row, () => row.value < 0 && finish())

onMounted(() => {
  input.value?.box?.focus({ preventScroll: true })
  input.value?.box?.setSelectionRange(text.value.length, text.value.length)
  if (overtyping || !holdsNumber(field.kind)) input.value?.suggest(!overtyping && text.value === '')
})
</script>

<template>
  <div class="cell-editor" :style>
    <SuggestInput
      ref="input"
      v-model="text"
      :path
      :fault
      :hint
      :aria-label="`Edit ${field.label}`"
      @key="press"
      @picked="leave(null)"
      @blur="blur"
    />
  </div>
</template>

<style scoped>
.cell-editor {
  position: absolute;
  z-index: 3;
  width: max-content;
  max-width: 440px;
  box-shadow: var(--shadow);
}

.cell-editor :deep(textarea) {
  border-radius: 0;
}
</style>
