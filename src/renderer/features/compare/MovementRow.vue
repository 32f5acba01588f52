<script setup lang="ts">
import { digitsFor, helpsPlayer, shiftText, stepText } from '../../../core/compare/movement'
import type { Mover, Shift } from '../../../core/compare/shifts'

/** With `pickable` it is a button. */
defineProps<{ name: string; detail?: string; movement: Mover | Shift; pickable?: boolean }>()
</script>

<template>
  <component :is="pickable ? 'button' : 'div'" :type="pickable ? 'button' : undefined" class="list-line row">
    <span class="grow"
      >{{ name }} <span class="detail muted small">{{ detail }}</span></span
    >
    <span class="muted small number">{{
      stepText(movement.measure, movement.ends, digitsFor(movement))
    }}</span>
    <span
      class="shift number rigid"
      :class="helpsPlayer(movement.measure, movement.after - movement.before) ? 'gain' : 'loss'"
    >
      {{ shiftText(movement.measure, movement) }}
    </span>
  </component>
</template>

<style scoped>
.detail {
  display: inline-block;
}

.shift {
  min-width: 68px;
  font-weight: 550;
  text-align: right;
  white-space: nowrap;
}
</style>
