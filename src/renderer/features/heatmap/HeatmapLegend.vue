<script setup lang="ts">
import { computed } from 'vue'
import { legendEnds, valueLabel, type HeatmapData } from '../../../core/charts/heatmap-data'
import { chartTheme } from '../../composables/theme'

const { data } = defineProps<{ data: HeatmapData }>()
const ends = computed(() => legendEnds(data))
</script>

<template>
  <div
    class="legend row small gap-6"
    role="img"
    :aria-label="`${valueLabel(data)}, from ${ends[0]} to ${ends[1]}`"
  >
    <span class="muted number">{{ ends[0] }}</span>
    <span
      class="ramp"
      :style="{ background: `linear-gradient(90deg, ${chartTheme[data.scale.kind].join()})` }"
    />
    <span class="muted number">{{ ends[1] }}</span>
  </div>
</template>

<style scoped>
.legend {
  white-space: nowrap;
}
.ramp {
  flex: 0 1 120px;
  width: 120px;
  min-width: 32px;
  height: 8px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px #80808026;
}
</style>
