<script setup lang="ts" generic="Value extends string | number">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui'
import type { Choice } from './types'

defineProps<{ label: string; options: readonly Choice<Value>[]; iconsOnly?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <RadioGroupRoot
    class="segmented"
    orientation="horizontal"
    :aria-label="label"
    :model-value="model"
    @update:model-value="model = $event as Value"
  >
    <RadioGroupItem
      v-for="option in options"
      :key="option.value"
      class="segment"
      :value="option.value"
      :disabled="option.disabled"
      :aria-label="option.label"
      :title="iconsOnly ? option.label : undefined"
    >
      <component :is="option.icon" v-if="option.icon" :size="14" aria-hidden="true" />
      <template v-if="!iconsOnly">{{ option.label }}</template>
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.segmented {
  display: inline-flex;
  flex: none;
  height: var(--control);
  padding: 2px;
  border-radius: 7px;
  background: var(--sunken);
}
.segmented :deep(.segment) {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  padding: 0 8px;
  border-radius: 5px;
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 500;
  white-space: nowrap;
}
.segmented :deep(.segment:disabled) {
  opacity: 0.4;
}
.segmented :deep(.segment[data-state='checked']) {
  background: light-dark(var(--surface), var(--hover));
  box-shadow: 0 0 0 1px var(--border-strong);
  color: var(--text);
}
</style>
