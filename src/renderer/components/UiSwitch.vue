<script setup lang="ts">
defineProps<{ label: string; hideLabel?: boolean; disabled?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="switch">
    <input v-model="model" type="checkbox" role="switch" :disabled="disabled" />
    <span :class="{ 'visually-hidden': hideLabel }">{{ label }}</span>
  </label>
</template>

<style scoped>
.switch {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}
input {
  flex: none;
  width: 26px;
  height: 16px;
  padding: 2px;
  border-radius: 8px;
  outline-offset: 1px;
  background: var(--border-strong);
  appearance: none;
  cursor: pointer;
}
input::before {
  display: block;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: #fff;
  content: '';
  transition: translate 0.1s;
}
input:checked {
  background: var(--accent);
}
input:checked::before {
  translate: 10px;
}
input:disabled {
  opacity: 0.4;
}
</style>
