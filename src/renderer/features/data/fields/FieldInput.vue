<script setup lang="ts">
import { computed, ref, useId, watch } from 'vue'
import { adjustValue, readAdjustment } from '../../../../core/editing/adjust'
import { writeField } from '../../../../core/editing/cell-edits'
import { cellText, readCell } from '../../../../core/editing/cell-text'
import { holdsNumber, kindAt } from '../../../../core/editing/column'
import { idRefusal } from '../../../../core/editing/gestures'
import { textFor } from '../../../../core/editing/suggestions'
import { writtenNumbers } from '../../../../core/editing/text-links'
import { textNumbersRead } from '../../../../core/formula/text-numbers'
import type { Path } from '../../../../core/problem'
import type { Change, Json, ProjectDocument } from '../../../../core/project/document'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import { samePath } from '../../../../core/project/identity'
import { inForceAt, ruleChanges } from '../../../../core/rules-editing/rule-edits'
import { useFollowedPath } from '../../../composables/identity'
import { numberMenuEntries, useContextMenu } from '../../../stores/context-menu'
import { useDraft } from '../../../stores/drafts'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import { useFault } from './draft-fault'
import { useFieldFacts } from './field-facts'
import { sayNotStored } from './form-edits'
import { formValue } from './form-value'
import SuggestInput from './SuggestInput.vue'

/** Edits the value at `path`: a text, a name, a number, a damage or a formula. Enter or leaving it commits. */
const {
  path,
  label,
  inherited = null,
  placeholder,
  changesFor = writeField,
} = defineProps<{
  path: Path
  label: string
  /** Shown as the value while the document has none, such as a skill's condition. */
  inherited?: Json
  placeholder?: string
  /** Where storing a value takes more than setting `path`. */
  changesFor?: (doc: ProjectDocument, path: Path, value: Json | undefined) => readonly Change[]
}>()
/** What the text would change as it is typed, and null once it is committed or dropped. */
const emit = defineEmits<{ draft: [changes: readonly Change[] | null] }>()

const project = useProject()
const editors = useEditors()
const facts = useFieldFacts()
const contextMenu = useContextMenu()
const messageId = useId()
const kind = computed(() => kindAt(path))
const value = computed(() => formValue(path) ?? inherited)
const stored = computed(() => cellText(value.value, kind.value))
const typed = ref<string | null>(null)
/** The field that the text was typed into, which is where it goes whatever this box shows by then. */
const typedAt = useFollowedPath(null, () => {
  if (typed.value !== null && typed.value !== committing) sayNotStored(typed.value)
  drop()
})
const text = computed({
  get: () => (samePath(typedAt.value, path) ? typed.value : null) ?? stored.value,
  set(next) {
    if (next === stored.value && committing === null) return drop()
    typed.value = next
    typedAt.value = path
  },
})
let committing: string | null = null

const refusal = computed(() => {
  const at = typedAt.value
  if (typed.value === null || at?.length !== 3 || kindAt(at) !== 'id') return null
  return idRefusal(project.document, String(at[0]), Number(at[1]), typed.value)
})

function changesOf(doc: ProjectDocument, at: Path, written: string): readonly Change[] {
  const [now, kindThere] = [valueAt(doc, at) ?? inherited, kindAt(at)]
  if (written === cellText(now, kindThere)) return []
  const adjustment = holdsNumber(kindThere) ? readAdjustment(written) : null
  const next = adjustment
    ? adjustValue(now ?? readCell(facts.defaultText(at), kindThere) ?? 0, kindThere, adjustment)
    : readCell(written, kindThere)
  return changesFor(doc, at, next)
}

const changes = computed(() => {
  const at = typedAt.value
  if (typed.value === null || !at || refusal.value) return null
  const made = changesOf(inForceAt(project.document, at), at, typed.value)
  return at[0] === 'rules' ? ruleChanges(project.document, made) : made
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
function drop(): void {
  typed.value = typedAt.value = null
}

async function commit(): Promise<void> {
  const [sent, at] = [typed.value, typedAt.value]
  if (sent === null || !at || sent === committing) return
  committing = sent
  const step = `Change ${label.toLowerCase()}`
  if (refusal.value) sayNotStored(sent, refusal.value)
  else await editors.applyAt(at, (doc, now) => ({ label: step, changes: changesOf(doc, now, sent) }))
  if (committing === sent) committing = null
  if (typed.value === sent) drop()
}

function press(event: KeyboardEvent): void {
  if (event.key === 'Escape' && typed.value !== null) {
    event.stopPropagation()
    drop()
  } else if (event.key === 'Enter' && !(event.shiftKey && kind.value === 'text')) {
    event.preventDefault()
    if (!refusal.value) void commit()
  }
}

useDraft(() => void commit())
watch([() => path, typedAt], () => samePath(typedAt.value, path) || commit(), { flush: 'post' })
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
    <p
      v-if="fault"
      :id="messageId"
      class="small breaks"
      :class="fault.severity === 'error' ? 'danger' : 'warning'"
    >
      {{ fault.message }}
    </p>
    <p v-else-if="note" :id="messageId" class="muted small breaks">{{ note }}</p>
  </div>
</template>

<style scoped>
.field-input {
  min-width: 0;
}

p {
  margin-top: 2px;
}
</style>
