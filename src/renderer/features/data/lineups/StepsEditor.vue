<script setup lang="ts">
import { computed } from 'vue'
import { STEP_FIELDS, stepKind, stepWords } from '../../../../core/editing/lineups'
import type { Path } from '../../../../core/problem'
import UiPicker from '../../../components/UiPicker.vue'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import EntryList from '../fields/EntryList.vue'
import FieldForm from '../fields/FieldForm.vue'
import { appendEntry } from '../fields/form-edits'
import { pickableRows } from './pickable-rows'

/** Picks and orders the battles and rests of the gauntlet whose steps are at `path`. */
const { path } = defineProps<{ path: Path }>()
const MOST_NAMED = 3
const project = useProject()
const picker = computed(() => ({
  label: 'Encounters',
  entries: pickableRows('encounters'),
  none: 'No encounter matches. Add one under Encounters.',
}))
</script>

<template>
  <EntryList
    :path
    noun="step"
    :title-of="(step, index) => `${index + 1}. ${stepWords(step, project.nameOf, MOST_NAMED)}`"
  >
    <template #default="{ entry, at }"
      ><FieldForm :path="at" :keys="STEP_FIELDS[stepKind(entry)]"
    /></template>
    <template #adders>
      <UiPicker v-bind="picker" @pick="appendEntry('Add battle', path, { encounter: $event.id }, false)">
        <AddButton>Add battle</AddButton>
      </UiPicker>
      <AddButton @click="appendEntry('Add rest', path, { rest: { health: 0.5 } })">Add rest</AddButton>
      <UiPicker v-bind="picker" @pick="appendEntry('Add random battle', path, { oneOf: { [$event.id]: 1 } })">
        <AddButton>Add random battle</AddButton>
      </UiPicker>
    </template>
  </EntryList>
</template>
