<script setup lang="ts">
import { computed } from 'vue'
import { formatMeasureShift } from '../../../core/wording/numbers'
import type { Measure } from '../../../core/measures'
import { helpsPlayer } from '../../../core/compare/movement'
import type { Share } from '../../../core/compare/attribution'
import UiBar from '../../components/UiBar.vue'

/** `reach` is how far the longest bars go to either side of zero. */
const { share, reach, measure } = defineProps<{
  name: string
  detail: string
  share: Share
  reach: { down: number; up: number }
  measure: Measure
}>()

const part = (size: number): number => size / (reach.down + reach.up)
const error = computed(() => formatMeasureShift(measure, share.standardError).match(/^\+(\S+)/)?.[1])
</script>

<template>
  <button
    type="button"
    class="share list-line"
    :class="share.noise ? 'muted' : helpsPlayer(measure, share.value) ? 'gain' : 'loss'"
  >
    <span class="row line">
      <span class="grow cause"
        ><strong>{{ name }}</strong> <span class="muted">{{ detail }}</span></span
      >
      <strong class="number" data-share>{{ formatMeasureShift(measure, share.value) }}</strong>
      <span v-if="error" class="muted small number">± {{ error }}</span>
      <span v-if="share.noise" class="muted small">may be chance</span>
    </span>
    <UiBar
      class="bar"
      rounded
      :height="8"
      :from="part(reach.down + Math.min(0, share.value))"
      :share="part(Math.abs(share.value))"
    />
  </button>
</template>

<style scoped>
.share {
  display: block;
  padding: 6px 6px 8px;
}
.line {
  align-items: baseline;
}
.cause {
  color: var(--text);
}
.bar {
  --track: var(--sunken);
  margin-top: 4px;
  overflow: hidden;
}
.bar > :deep(span) {
  flex: none;
  min-width: 2px;
}
</style>
