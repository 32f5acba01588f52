<script setup lang="ts">
import { formatPercent, formatPoints } from '../../../core/wording/numbers'
import type { Movement } from '../../../core/compare/shifts'

/** With `pickable` it is a button. */
defineProps<{ name: string; detail?: string; movement: Movement; pickable?: boolean }>()
</script>

<template>
  <component :is="pickable ? 'button' : 'div'" :type="pickable ? 'button' : undefined" class="list-line row">
    <span class="grow"
      >{{ name }} <span class="muted small">{{ detail }}</span></span
    >
    <span class="muted small number"
      >{{ formatPercent(movement.before, 0) }} → {{ formatPercent(movement.after, 0) }}</span
    >
    <span class="shift number" :class="movement.after > movement.before ? 'gain' : 'loss'">
      {{ formatPoints(movement.after - movement.before) }}
    </span>
  </component>
</template>

<style scoped>
.shift {
  flex: none;
  width: 68px;
  font-weight: 550;
  text-align: right;
  white-space: nowrap;
}
</style>
