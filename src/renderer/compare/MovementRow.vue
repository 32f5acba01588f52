<script setup lang="ts">
import { formatPercent, formatPoints } from '../../core/charts/format'
import type { Movement } from '../../core/compare/shifts'

/** With `pickable` it is a button. */
defineProps<{ name: string; detail?: string; movement: Movement; pickable?: boolean }>()
</script>

<template>
  <component
    :is="pickable ? 'button' : 'div'"
    :type="pickable ? 'button' : undefined"
    class="movement row"
    :class="{ pickable }"
  >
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
.movement {
  width: calc(100% + 12px);
  margin: 0 -6px;
  padding: 3px 6px;
  border-radius: var(--radius);
  text-align: left;
  overflow-wrap: anywhere;
}
.pickable:hover {
  background: var(--hover);
}
.shift {
  flex: none;
  width: 68px;
  font-weight: 550;
  text-align: right;
  white-space: nowrap;
}
</style>
