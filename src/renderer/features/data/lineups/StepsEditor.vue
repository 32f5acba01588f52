<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { STEP_FIELDS, stepKind, stepWords } from '../../../../core/editing/lineups'
import type { Path } from '../../../../core/problem'
import { itemsOf } from '../../../../core/project/json'
import UiButton from '../../../components/UiButton.vue'
import UiPicker from '../../../components/UiPicker.vue'
import { useEntryKeys } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import EntryCard from '../fields/EntryCard.vue'
import FieldForm from '../fields/FieldForm.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { appendEntry } from '../fields/form-edits'
import { useOpenedEntry } from '../fields/opened-entry'
import { pickableRows } from './pickable-rows'

/** Picks and orders the battles and rests of the gauntlet whose steps are at `path`. */
const { path } = defineProps<{ path: Path }>()
const MOST_NAMED = 3
const NONE = 'No encounter matches. Add one under Encounters.'
const project = useProject()
const steps = computed(() => itemsOf(project.valueAt(path)))
const keys = useEntryKeys(() => steps.value)
const encounters = computed(() => pickableRows('encounters'))
const { isOpen, setOpen } = useOpenedEntry(() => path)
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(step, index) in steps"
      :key="keys[index]"
      :open="isOpen(index)"
      :path="[...path, index]"
      :title="`${index + 1}. ${stepWords(step, project.nameOf, MOST_NAMED)}`"
      :name="`step ${index + 1}`"
      :count="steps.length"
      @update:open="setOpen(index, $event)"
    >
      <FieldForm :path="[...path, index]" :keys="STEP_FIELDS[stepKind(step)]" />
    </EntryCard>
    <FieldProblems :path />
    <div class="row wrap">
      <UiPicker
        label="Encounters"
        :entries="encounters"
        :none="NONE"
        @pick="appendEntry('Add battle', path, { encounter: $event.id }, false)"
      >
        <UiButton small :icon="Plus" :disabled="project.readOnly">Add battle</UiButton>
      </UiPicker>
      <UiButton
        small
        :icon="Plus"
        :disabled="project.readOnly"
        @click="appendEntry('Add rest', path, { rest: { health: 0.5 } })"
      >
        Add rest
      </UiButton>
      <UiPicker
        label="Encounters"
        :entries="encounters"
        :none="NONE"
        @pick="appendEntry('Add random battle', path, { oneOf: { [$event.id]: 1 } })"
      >
        <UiButton small :icon="Plus" :disabled="project.readOnly">Add random battle</UiButton>
      </UiPicker>
    </div>
  </div>
</template>
