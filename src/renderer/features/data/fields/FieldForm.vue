<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import { isUsualField } from '../../../../core/editing/in-use'
import type { Path } from '../../../../core/problem'
import type { JsonObject } from '../../../../core/project/document'
import { fieldAt, type FieldDescriptor } from '../../../../core/project/fields'
import { entriesOf } from '../../../../core/project/json'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import FieldControl from './FieldControl.vue'
import { startsWith } from './field-facts'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import { formValue } from './form-value'
import RemoveButton from './RemoveButton.vue'

/** A line for each of `keys` of the object at `path`. Empty ones that the game has little use for are folded away, with the slot. */
const {
  path,
  keys,
  elsewhere = [],
  placeholders = {},
  inherited = {},
  more = 'More fields',
} = defineProps<{
  path: Path
  keys: readonly string[]
  /** Fields that another part edits. Any field in neither list is shown as a stray, which can be removed. */
  elsewhere?: readonly string[]
  placeholders?: Readonly<Record<string, string>>
  /** The values that hold while fields are empty. */
  inherited?: JsonObject
  /** The words that unfold the rest. */
  more?: string
  explained?: boolean
}>()

const project = useProject()
const editors = useEditors()
const unfolded = ref(false)
const fields = computed(() =>
  keys.flatMap((key): (FieldDescriptor & { at: Path })[] => {
    const field = fieldAt([...path, key])
    return field ? [{ ...field, at: [...path, key] }] : []
  }),
)
/** A field stays once it has shown, or clearing it would pull it from under the cursor. */
const kept = computed<ReadonlySet<string>>((before = new Set()) => {
  const due = keys.filter(
    (key) => formValue([...path, key]) !== undefined || isUsualField(project.document, path, key),
  )
  return due.every((key) => before.has(key)) ? before : new Set([...before, ...due])
})
const folded = computed(() => fields.value.filter(({ key }) => !kept.value.has(key)))
const shown = computed(() => fields.value.filter(({ key }) => unfolded.value || kept.value.has(key)))
const strays = computed(() =>
  entriesOf(formValue(path)).filter(([key]) => !keys.includes(key) && !elsewhere.includes(key)),
)

watch(
  () => editors.formTarget,
  (target) => {
    if (target && folded.value.some(({ at }) => startsWith(target, at))) unfolded.value = true
  },
  { immediate: true },
)
</script>

<template>
  <div class="field-form form-grid" :class="{ explained }">
    <template v-for="{ key, label, help, at } in shown" :key>
      <span class="label muted small" :title="help">{{ label }}</span>
      <FieldControl :path="at" :placeholder="placeholders[key]" :inherited="inherited[key]" />
      <span v-if="explained" class="label muted small">{{ help }}</span>
    </template>
    <div v-for="[key, value] in strays" :key class="whole" :data-path="JSON.stringify([...path, key])">
      <div class="row">
        <span class="grow truncate">{{ key }}: {{ cellText(value, 'text') }}</span>
        <RemoveButton
          :what="`the field ${key}`"
          @click="setField(`Remove ${key}`, [...path, key], undefined)"
        />
      </div>
      <FieldProblems :path="[...path, key]" />
    </div>
    <div v-if="unfolded && $slots.default" class="whole"><slot /></div>
    <div v-if="folded.length || unfolded" class="whole">
      <button class="link small" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? 'Fewer fields' : more }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.field-form {
  grid-template-columns: 88px minmax(0, 1fr);
  gap: 4px 8px;
}

.explained {
  grid-template-columns: 100px 72px minmax(0, 1fr);
}

.label {
  padding-top: 4px;
}
</style>
