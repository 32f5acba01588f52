<script setup lang="ts" generic="Value">
import { ChevronDown } from '@lucide/vue'
import type { Choice } from './types'

defineProps<{ label: string; options: readonly Choice<Value>[]; showLabel?: boolean; disabled?: boolean }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <span class="select">
    <span v-if="showLabel" class="muted small" aria-hidden="true">{{ label }}</span>
    <select v-model="model" class="input" :aria-label="label" :disabled="disabled">
      <option
        v-for="(option, index) in options"
        :key="index"
        :value="option.value"
        :disabled="option.disabled"
      >
        {{ option.label }}
      </option>
    </select>
    <ChevronDown :size="13" aria-hidden="true" />
  </span>
</template>

<style scoped>
.select {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-width: 0;
  max-width: 100%;
  white-space: nowrap;
}
select {
  flex: 1;
  padding-right: 24px;
  text-overflow: ellipsis;
  appearance: none;
  field-sizing: content;
}
select:hover:enabled {
  background: var(--hover);
}
option {
  background: var(--raised);
}
svg {
  position: absolute;
  right: 7px;
  color: var(--text-muted);
  pointer-events: none;
}
</style>
