<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { adjustValue, readAdjustment } from '../../../core/editing/adjust'
import { fieldChanges } from '../../../core/editing/cell-edits'
import { cellText, readCell } from '../../../core/editing/cell-text'
import { holdsNumber, kindAt } from '../../../core/editing/column'
import { idRefusal } from '../../../core/editing/gestures'
import { textFor } from '../../../core/editing/suggestions'
import { writtenNumbers } from '../../../core/editing/text-links'
import { textNumbersRead } from '../../../core/formula/text-numbers'
import type { Path } from '../../../core/problem'
import type { Change, Json } from '../../../core/project/document'
import { valueAt } from '../../../core/project/edits'
import { fieldAt } from '../../../core/project/fields'
import { runAction } from '../../plugins/actions'
import { numberMenuEntries, useContextMenu } from '../../stores/context-menu'
import { useProject } from '../../stores/project'
import { useEditors } from '../store'
import { useFault } from './draft-fault'
import { useFieldFacts } from './field-facts'
import SuggestInput from './SuggestInput.vue'

/** Edits the value at `path`: a text, a name, a number, a damage or a formula. Enter or leaving it commits. */
const {
  path,
  label,
  inherited = null,
  placeholder,
  changesFor,
} = defineProps<{
  path: Path
  label: string
  /** Shown as the value while the document has none, such as a preset's formula. */
  inherited?: Json
  placeholder?: string
  /** Where storing a value takes more than setting `path`. */
  changesFor?: (value: Json | undefined) => readonly Change[]
}>()
/** What the text would change as it is typed, and null once it is committed or dropped. */
const emit = defineEmits<{ draft: [changes: readonly Change[] | null] }>()

const project = useProject()
const editors = useEditors()
const facts = useFieldFacts()
const contextMenu = useContextMenu()
const messageId = useId()
const kind = computed(() => kindAt(path))
const value = computed(() => valueAt(project.document, path) ?? inherited)
const stored = computed(() => cellText(value.value, kind.value))
const typed = ref<string | null>(null)
const text = computed({ get: () => typed.value ?? stored.value, set: (next) => (typed.value = next) })

const refusal = computed(() => {
  const isRowId = kind.value === 'id' && path.length === 3 && typed.value !== null
  return isRowId ? idRefusal(project.document, String(path[0]), Number(path[1]), text.value) : null
})
const changes = computed(() => {
  if (typed.value === null || typed.value === stored.value || refusal.value) return null
  const adjustment = holdsNumber(kind.value) ? readAdjustment(typed.value) : null
  const next = adjustment
    ? adjustValue(value.value ?? readCell(facts.defaultText(path), kind.value) ?? 0, kind.value, adjustment)
    : readCell(typed.value, kind.value)
  return changesFor?.(next) ?? fieldChanges(project.document, path, next)
})
const fault = useFault(
  () => path,
  () => changes.value,
  () => refusal.value,
)
const note = computed(() => {
  const numbers = writtenNumbers(textFor(project.document, path))
  const read = holdsNumber(kind.value)
    ? textNumbersRead(text.value).filter((place) => numbers[place - 1])
    : []
  if (read.length > 0) return read.map((place) => `$${place} is ${numbers[place - 1]}`).join(', ')
  const workedOut = typed.value === null ? facts.workedOut(path) : undefined
  return workedOut && `= ${workedOut}`
})
let committing: string | null = null

async function commit(): Promise<void> {
  const [sent, edit] = [typed.value, changes.value]
  if (sent === committing) return
  committing = sent
  if (edit) await editors.apply(() => ({ label: `Change ${label.toLowerCase()}`, changes: edit }))
  committing = null
  if (typed.value === sent) typed.value = null
}

function press(event: KeyboardEvent): void {
  if (typed.value === null && (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') {
    // With nothing typed, the last edit to undo is the project's and not the box's own.
    event.preventDefault()
    runAction(event.shiftKey ? 'redoEdit' : 'undoEdit')
  } else if (event.key === 'Escape' && typed.value !== null) {
    event.stopPropagation()
    typed.value = null
  } else if (event.key === 'Enter' && !(event.shiftKey && kind.value === 'text')) {
    event.preventDefault()
    if (!refusal.value) void commit()
  }
}

watch(changes, (draft) => emit('draft', draft))
</script>

<template>
  <div class="field-input" :data-path="JSON.stringify(path)">
    <SuggestInput
      v-model="text"
      :path
      :fault
      :aria-label="label"
      :aria-describedby="fault || note ? messageId : undefined"
      :placeholder="
        placeholder ?? (facts.defaultText(path) || (fieldAt(path)?.refersTo && 'Choose or type…'))
      "
      :readonly="project.readOnly"
      @key="press"
      @picked="commit"
      @blur="commit"
      @contextmenu="holdsNumber(kind) && contextMenu.open($event, numberMenuEntries(path))"
    />
    <p v-if="fault" :id="messageId" class="small" :class="fault.severity === 'error' ? 'danger' : 'caution'">
      {{ fault.message }}
    </p>
    <p v-else-if="note" :id="messageId" class="muted small">{{ note }}</p>
  </div>
</template>

<style scoped>
.field-input {
  min-width: 0;
}

p {
  margin-top: 2px;
  overflow-wrap: anywhere;
}

.caution {
  color: var(--warning);
}
</style>
