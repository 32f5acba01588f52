<script setup lang="ts">
import { ref } from 'vue'
import { nameRefusal, withCompletedNames } from '../../../../core/editing/typed-names'
import type { Path } from '../../../../core/problem'
import { useProject } from '../../../stores/project'
import { useToasts } from '../../../stores/toasts'
import SuggestInput from './SuggestInput.vue'

/** Picks, or takes as typed, one more name for the list or map at `path`. */
const { path } = defineProps<{ path: Path; label: string; taken: readonly string[] }>()
const emit = defineEmits<{ pick: [name: string] }>()
const project = useProject()
const text = ref('')

function pick(): void {
  const typed = text.value.trim()
  if (!typed) return
  const refusal = nameRefusal(project.document, path, typed)
  if (refusal) return useToasts().fail(refusal)
  text.value = ''
  emit('pick', String(withCompletedNames(project.document, path, typed)))
}

function press(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return
  event.preventDefault()
  pick()
}
</script>

<template>
  <SuggestInput
    v-if="!project.readOnly"
    v-model="text"
    :path
    :except="taken"
    :aria-label="label"
    :placeholder="`${label}…`"
    @key="press"
    @picked="pick"
  />
</template>
