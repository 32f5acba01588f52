<script setup lang="ts" generic="Value">
import type { Choice } from './types'
import UiField from './UiField.vue'
import UiSelect from './UiSelect.vue'

/** A select under its label. */
defineProps<{ label: string; options: readonly Choice<Value>[]; help?: string; disabled?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <UiField :label :help><UiSelect v-model="model" :label :options :disabled /></UiField>
</template>
