<script setup lang="ts">
import type { Tone } from './types'

const { tone = 'neutral' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <span
    class="badge rigid"
    :style="tone === 'neutral' ? {} : { color: `var(--${tone})`, background: `var(--${tone}-soft)` }"
  >
    <slot />
  </span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  height: 18px;
  padding: 0 6px;
  border-radius: 5px;
  background: var(--sunken);
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-weight: 550;
  white-space: nowrap;
}
</style>
