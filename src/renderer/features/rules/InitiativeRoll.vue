<script setup lang="ts">
import { computed } from 'vue'
import { fieldChanges } from '../../../core/editing/cell-edits'
import type { Path } from '../../../core/problem'
import type { Change, Json, ProjectDocument } from '../../../core/project/document'
import { childOf } from '../../../core/project/json'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import FieldInput from '../data/fields/FieldInput.vue'
import FieldProblems from '../data/fields/FieldProblems.vue'
import { setField } from '../data/fields/form-edits'

const PATH = ['rules', 'initiativeRoll']
const EVERY = [
  { value: 'battle', label: 'Once a battle' },
  { value: 'turn', label: 'Every turn' },
]
const project = useProject()
const roll = computed(() => project.valueAt(PATH))

/** Without dice there is no roll at all. */
function changesFor(doc: ProjectDocument, path: Path, dice: Json | undefined): Change[] {
  return fieldChanges(doc, dice === undefined ? PATH : path, dice)
}
</script>

<template>
  <div class="row">
    <FieldInput
      class="grow"
      :path="[...PATH, 'dice']"
      label="Initiative dice"
      placeholder="None"
      :changes-for
    />
    <UiSelect
      v-if="roll !== undefined"
      label="Initiative is rolled"
      :options="EVERY"
      :model-value="String(childOf(roll, 'every') ?? 'battle')"
      :disabled="project.readOnly"
      @update:model-value="setField('Change initiative roll', [...PATH, 'every'], $event)"
    />
  </div>
  <FieldProblems :path="PATH" />
</template>
