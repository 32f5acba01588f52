<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../../core/problem'
import { fieldAt } from '../../../../core/project/fields'
import { entriesOf } from '../../../../core/project/json'
import { useProject } from '../../../stores/project'
import { useEditors } from '../store'
import FieldInput from './FieldInput.vue'
import FieldProblems from './FieldProblems.vue'
import { removeEntry, setField } from './form-edits'
import { formValue } from './form-value'
import NamePicker from './NamePicker.vue'
import RemoveButton from './RemoveButton.vue'

/** A number for each of some names, such as resistances or hexes of terrain. `noun` is one of the names. */
const { path, noun, label } = defineProps<{ path: Path; noun: string; label: string }>()
/** Their entries start at 1, where others start at 0. */
const COUNTED: readonly unknown[] = [
  'hexes',
  'cost',
  'supplies',
  'oneOf',
  'rest',
  'rates',
  'damageRates',
  'statusRates',
]
const project = useProject()
const editors = useEditors()
const names = computed(() => entriesOf(formValue(path)).map(([name]) => name))
const titleOf = (name: string): string => project.nameOf(fieldAt(path)?.refersTo ?? '', name)

async function add(name: string): Promise<void> {
  const entry = [...path, name]
  if (!names.value.includes(name)) await setField(`Add ${noun}`, entry, COUNTED.includes(path.at(-1)) ? 1 : 0)
  editors.formTarget = entry
}
</script>

<template>
  <div class="amounts form-grid" :data-path="JSON.stringify(path)">
    <template v-for="name in names" :key="name">
      <span class="name truncate" :title="titleOf(name)">{{ titleOf(name) }}</span>
      <FieldInput :path="[...path, name]" :label="`${label}: ${titleOf(name)}`" />
      <RemoveButton :what="titleOf(name)" @click="removeEntry(`Remove ${titleOf(name)}`, [...path, name])" />
    </template>
    <div class="whole">
      <NamePicker :path :label="`Add ${noun}`" :taken="names" @pick="add" />
      <FieldProblems :path />
    </div>
  </div>
</template>

<style scoped>
.amounts {
  grid-template-columns: minmax(0, auto) minmax(64px, 1fr) auto;
}

.name {
  line-height: 26px;
}
</style>
