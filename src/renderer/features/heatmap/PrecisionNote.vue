<script setup lang="ts">
import { computed } from 'vue'
import { APPROXIMATE_SIGN } from '../../../core/charts/heatmap-data'
import { isShare, type Measure } from '../../../core/measures'
import { formatMeasureShift, formatNumber } from '../../../core/wording/numbers'
import type { Precision } from './live-heatmap'

const { precision, measure } = defineProps<{ precision: Precision; measure: Measure }>()

const text = computed(() => {
  const { cells, waiting, rough, largestError } = precision
  const outOf = (left: number): string => `${formatNumber(cells - left)} of ${formatNumber(cells)}`
  const error = `± ${formatMeasureShift(measure, largestError, isShare(measure) ? 1 : 2).replace('+', '')} at most`
  if (waiting > 0) return `Estimating: ${outOf(waiting)}`
  if (rough > 0) return `Sharpening: ${outOf(rough)}, ${error}`
  return largestError > 0 ? error : 'Exact'
})
</script>

<template>
  <span class="precision muted small truncate">
    {{ text }}
    <span
      v-if="precision.approximate > 0"
      title="The game does more in these battles than is modelled. Point at a cell to see what."
    >
      · {{ APPROXIMATE_SIGN }} approximate
    </span>
  </span>
</template>
