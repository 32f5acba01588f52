<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import { namesFor } from '../../../../core/editing/suggestions'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { fieldAt } from '../../../../core/project/fields'
import UiSelect from '../../../components/UiSelect.vue'
import { useProject } from '../../../stores/project'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import { formValue } from './form-value'
import { optionLabel } from './option-labels'

/** A menu of all that the field at `path` may be. A value that is none of them stays on show, with its problem. */
const {
  path,
  label,
  inherited = undefined,
  none = 'None',
} = defineProps<{
  path: Path
  label: string
  /** What holds while the field is empty, in place of its default. */
  inherited?: Json
  /** What leaving it empty is called. */
  none?: string
}>()

/** An effect or an unlock means nothing without these. */
const NEEDED = ['on', 'stat', 'change', 'perk']

const project = useProject()
const key = computed(() => String(path.at(-1)))
const usual = computed(() => {
  if (key.value !== 'who') return inherited ?? fieldAt(path)?.default
  return formValue(path.with(-1, 'change')) === undefined ? 'target' : 'self'
})
const chosen = computed(() => cellText(formValue(path) ?? usual.value, 'text'))

const options = computed(() => {
  const wordsOf = key.value === 'remove' || key.value === 'opposes' ? 'apply' : key.value
  const known = namesFor(project.document, path).map(({ insert, help }) => ({
    value: insert,
    label: help || (optionLabel(wordsOf, insert) ?? insert),
  }))
  const mayBeEmpty = usual.value === undefined && !fieldAt(path)?.definesEntry && !NEEDED.includes(key.value)
  if (mayBeEmpty) known.unshift({ value: '', label: none })
  const isKnown = known.some(({ value }) => value === chosen.value)
  return isKnown ? known : [{ value: chosen.value, label: chosen.value || 'Choose…' }, ...known]
})

function choose(value: string): void {
  void setField(
    `Change ${label.toLowerCase()}`,
    path,
    value === '' || value === inherited ? undefined : value,
  )
}
</script>

<template>
  <div class="choice" :data-path="JSON.stringify(path)">
    <UiSelect
      :model-value="chosen"
      :label
      :options
      :disabled="project.readOnly"
      @update:model-value="choose"
    />
    <FieldProblems :path />
  </div>
</template>

<style scoped>
.choice,
.choice :deep(.select),
.choice :deep(select) {
  width: 100%;
  min-width: 0;
}

.choice :deep(select) {
  height: 26px;
}
</style>
