<script setup lang="ts">
const { min = -Infinity, max = Infinity } = defineProps<{
  label: string
  min?: number
  max?: number
  step?: number
}>()
/** Changes on Enter or on leaving the field. What is no number is put back, and never read as 0. */
const model = defineModel<number>({ required: true })

function commit(event: Event): void {
  const input = event.target as HTMLInputElement
  const typed = input.valueAsNumber
  const value = Number.isFinite(typed) ? Math.min(max, Math.max(min, typed)) : model.value
  input.value = String(value)
  model.value = value
}
</script>

<template>
  <input
    class="input number"
    type="number"
    :aria-label="label"
    :step="step ?? 'any'"
    :value="model"
    @change="commit"
  />
</template>

<style scoped>
input {
  width: 80px;
}
</style>
