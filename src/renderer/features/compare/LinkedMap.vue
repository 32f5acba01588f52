<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { CellAddress, HeatmapData } from '../../../core/charts/heatmap-data'
import type { Position } from '../../../core/editing/selection'
import { useViewport } from '../../composables/viewport'
import { layOutGrid, type Scroll } from '../heatmap/grid-geometry'
import HeatmapGrid from '../heatmap/HeatmapGrid.vue'
import HeatmapLegend from '../heatmap/HeatmapLegend.vue'

const { data } = defineProps<{
  heading: string
  data: HeatmapData
  selected: CellAddress | null
  legend?: boolean
}>()
const hovered = defineModel<CellAddress | null>('hovered', { required: true })
/** Counted in cells, since the linked grids' cells differ in size. */
const offset = defineModel<Position>('offset', { required: true })
const emit = defineEmits<{ pick: [cell: CellAddress] }>()

const room = useViewport(useTemplateRef<HTMLElement>('frame'))
const layout = computed(() => layOutGrid(data, room))
const scroll = computed(() => ({
  left: Math.round(offset.value.column * layout.value.cellWidth),
  top: Math.round(offset.value.row * layout.value.cellHeight),
}))
/** Only the grid in use leads: one that cannot scroll as far would otherwise pull the others back. */
const leading = ref(false)

function lead(to: Scroll | undefined): void {
  const { cellWidth, cellHeight } = layout.value
  if (to && leading.value) offset.value = { column: to.left / cellWidth, row: to.top / cellHeight }
}
</script>

<template>
  <section class="map pane" :aria-label="heading">
    <div class="heading row rigid">
      <h2 class="plain-title">{{ heading }}</h2>
      <span class="muted truncate grow" :title="data.subtitle">{{ data.subtitle }}</span>
      <HeatmapLegend v-if="legend" :data="data" />
    </div>
    <div
      ref="frame"
      class="pane"
      @pointermove="leading = true"
      @wheel.passive="leading = true"
      @keydown.capture="leading = true"
      @pointerleave="leading = false"
      @focusout="leading = false"
    >
      <HeatmapGrid
        v-model:hovered="hovered"
        :data="data"
        :selected="selected"
        :scroll="scroll"
        @update:scroll="lead"
        @pick="emit('pick', $event)"
      />
    </div>
  </section>
</template>

<style scoped>
.map {
  background: var(--surface);
}
.heading {
  height: 32px;
  padding: 0 12px;
}
</style>
