<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { sameValue } from '../../../../core/project/json'
import { AIM_FORMULAS, AIMS, aimWords, formulaKeyOf } from '../../../../core/tactics/aims'
import { capitalized } from '../../../../core/wording/capitals'
import UiSelect from '../../../components/UiSelect.vue'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import FieldInput from './FieldInput.vue'
import FieldProblems from './FieldProblems.vue'
import { setField } from './form-edits'
import { formValue } from './form-value'

/** Picks the aim at `path`. `inherited` is the one that holds while there is none, where that is known. */
const { path, label, inherited = undefined } = defineProps<{ path: Path; label: string; inherited?: Json }>()

const CHOICES: readonly { key: string; label: string; value: Json }[] = [
  ...AIMS.map(({ value, words }) => ({ key: words, label: capitalized(words), value })),
  { key: 'best', label: `${capitalized(AIM_FORMULAS.best)} formula…`, value: { best: 'target.maxHealth' } },
  { key: 'weight', label: `${capitalized(AIM_FORMULAS.weight)} a formula…`, value: { weight: 1 } },
]

const project = useProject()
const editors = useEditors()
const aim = computed(() => formValue(path))
const chosen = computed(() => {
  if (aim.value === undefined) return ''
  const known = AIMS.find(({ value }) => sameValue(value, aim.value))
  return known?.words ?? formulaKeyOf(aim.value) ?? aimWords(aim.value)
})
const options = computed(() => {
  const usual = { value: '', label: inherited ? `As usual: ${aimWords(inherited)}` : 'As usual' }
  const all = [usual, ...CHOICES.map(({ key, label }) => ({ value: key, label }))]
  const isKnown = all.some(({ value }) => value === chosen.value)
  return isKnown ? all : [...all, { value: chosen.value, label: chosen.value }]
})

async function choose(key: string): Promise<void> {
  await setField('Change aim', path, CHOICES.find((choice) => choice.key === key)?.value)
  if (key in AIM_FORMULAS) editors.formTarget = [...path, key]
}
</script>

<template>
  <div class="aim stack gap-4" :data-path="JSON.stringify(path)">
    <UiSelect
      :model-value="chosen"
      :label
      :options
      :disabled="project.readOnly"
      @update:model-value="choose"
    />
    <FieldInput v-if="chosen in AIM_FORMULAS" :path="[...path, chosen]" :label="`${label} formula`" />
    <FieldProblems :path />
  </div>
</template>

<style scoped>
.aim :deep(select) {
  min-width: 0;
  height: 26px;
}
</style>
