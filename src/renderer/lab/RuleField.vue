<script setup lang="ts">
import { computed } from 'vue'
import { setRule } from '../../core/lab/rule-edits'
import type { Path } from '../../core/problem'
import type { Change, Json } from '../../core/project/document'
import { valueAt } from '../../core/project/edits'
import FieldInput from '../editors/fields/FieldInput.vue'
import { useProject } from '../stores/project'
import { useLab } from './store'

/** One value of the rules in force, by its path within `rules`. `emptied` is what clearing it stores. */
const { at, emptied } = defineProps<{ at: Path; label: string; placeholder?: string; emptied?: Json }>()
const [lab, project] = [useLab(), useProject()]
const path = computed(() => ['rules', ...at])
const inherited = computed(() => valueAt(lab.rules, at))

function changesFor(value: Json | undefined): Change[] {
  return setRule(project.document, path.value, value ?? emptied)
}
</script>

<template>
  <FieldInput :path :label :placeholder :inherited :changes-for @draft="lab.draft = $event" />
</template>
