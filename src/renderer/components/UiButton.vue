<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{
  /** Default: `ghost` where it shows only its icon. */
  variant?: 'default' | 'primary' | 'ghost' | 'danger'
  icon?: Component
  /** The name and tooltip of a button that shows only its icon. */
  label?: string
  small?: boolean
}>()
</script>

<template>
  <button
    type="button"
    class="button"
    :class="[
      `is-${variant ?? ($slots.default ? 'default' : 'ghost')}`,
      { compact: small, square: !$slots.default },
    ]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" :size="small ? 13 : 15" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control);
  padding: 0 10px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  font-weight: 500;
  white-space: nowrap;
}
.button:hover:enabled {
  background: var(--hover);
}
.button:disabled {
  opacity: 0.4;
}
.compact {
  --control: 22px;
  padding: 0 7px;
  font-size: var(--text-sm);
}
.square {
  width: var(--control);
  padding: 0;
}
.is-ghost {
  border-color: transparent;
  background: none;
  color: var(--text-muted);
}
.is-ghost:hover:enabled {
  color: var(--text);
}
.button[aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent);
}
.is-primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);
  outline-offset: 1px;
}
.button.is-primary:hover:enabled {
  background: var(--accent-hover);
}
.is-danger {
  color: var(--danger);
}
</style>
