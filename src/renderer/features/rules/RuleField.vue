<script setup lang="ts">
import { computed } from 'vue'
import type { Path } from '../../../core/problem'
import type { Change, Json, ProjectDocument } from '../../../core/project/document'
import { setOrRemove } from '../../../core/project/edits'
import FieldInput from '../data/fields/FieldInput.vue'
import { useLab } from './store'

/** One value of the rules in force, by its path within `rules`. `emptied` is what clearing it stores. */
// Without a default, Vue would give an absent prop that may be a boolean as false.
const { at, emptied = undefined } = defineProps<{
  at: Path
  label: string
  placeholder?: string
  emptied?: Json
}>()
const lab = useLab()
const path = computed(() => ['rules', ...at])

function changesFor(_: ProjectDocument, field: Path, value: Json | undefined): Change[] {
  return [setOrRemove(field, value ?? emptied)]
}
</script>

<template>
  <FieldInput :path :label :placeholder :changes-for @draft="lab.draft = $event" />
</template>
