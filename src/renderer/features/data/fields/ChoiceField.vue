<script setup lang="ts">
import { computed } from 'vue'
import { cellText } from '../../../../core/editing/cell-text'
import { namesFor } from '../../../../core/editing/suggestions'
import type { Path } from '../../../../core/problem'
import { valueAt } from '../../../../core/project/edits'
import { fieldAt } from '../../../../core/project/fields'
import UiSelect from '../../../components/UiSelect.vue'
import { useProject } from '../../../stores/project'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import { optionLabel } from './option-labels'

/** A menu of all that the field at `path` may be. A value that is none of them stays on show, with its problem. */
const { path, label } = defineProps<{ path: Path; label: string }>()
const project = useProject()
const key = computed(() => String(path.at(-1)))
const usual = computed(() => (key.value === 'who' ? 'self' : fieldAt(path)?.default))
const chosen = computed(() => cellText(valueAt(project.document, path) ?? usual.value, 'text'))

const options = computed(() => {
  const known = namesFor(project.document, path)
    .filter(({ insert }) => insert !== 'use' || key.value !== 'on' || path.includes('moves'))
    .map(({ insert, help }) => ({ value: insert, label: optionLabel(key.value, insert) ?? (help || insert) }))
  if (key.value === 'origin') known.unshift({ value: '', label: 'None' })
  const isKnown = known.some(({ value }) => value === chosen.value)
  return isKnown ? known : [{ value: chosen.value, label: chosen.value || 'Choose…' }, ...known]
})
</script>

<template>
  <div class="choice" :data-path="JSON.stringify(path)">
    <UiSelect
      :model-value="chosen"
      :label
      :options
      :disabled="project.readOnly"
      @update:model-value="setField(`Change ${label.toLowerCase()}`, path, $event || undefined)"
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
