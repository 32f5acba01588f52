<script setup lang="ts">
import { ref } from 'vue'
import type { Path } from '../../../core/problem'
import { useProject } from '../../stores/project'
import SuggestInput from './SuggestInput.vue'

/** Picks, or takes as typed, one more name for the list or map at `path`. */
defineProps<{ path: Path; label: string; taken: readonly string[] }>()
const emit = defineEmits<{ pick: [name: string] }>()
const project = useProject()
const text = ref('')

function pick(): void {
  const name = text.value.trim()
  text.value = ''
  if (name) emit('pick', name)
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
