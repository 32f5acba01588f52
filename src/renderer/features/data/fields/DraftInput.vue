<script setup lang="ts">
import { nextTick, ref, watch } from 'vue'
import { useDraft } from '../../../stores/drafts'
import { useProject } from '../../../stores/project'

/** A plain box whose typing outlasts a redraw. Enter or leaving it has `store` take the text. */
const { value, store } = defineProps<{ value: string; store: (text: string) => unknown }>()
const project = useProject()

const text = ref(value)
let isTyped = false

async function commit(): Promise<void> {
  if (!isTyped) return
  isTyped = false
  await store(text.value.trim())
  await nextTick()
  if (!isTyped) text.value = value
}

function type(event: Event): void {
  text.value = (event.target as HTMLInputElement).value
  isTyped = text.value !== value
}

useDraft(() => void commit())
watch(
  () => value,
  () => isTyped || (text.value = value),
)
</script>

<template>
  <input
    class="input"
    spellcheck="false"
    :value="text"
    :readonly="project.readOnly"
    @input="type"
    @change="commit"
  />
</template>
