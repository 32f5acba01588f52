<script setup lang="ts">
defineProps<{ label: string; min: number; max: number; step?: number }>()
/** Follows the drag. `commit` comes once, when it ends. */
const model = defineModel<number>({ required: true })
const emit = defineEmits<{ commit: [value: number] }>()

const valueOf = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber
</script>

<template>
  <input
    type="range"
    :aria-label="label"
    :min="min"
    :max="max"
    :step="step"
    :value="model"
    @input="model = valueOf($event)"
    @change="emit('commit', valueOf($event))"
  />
</template>
