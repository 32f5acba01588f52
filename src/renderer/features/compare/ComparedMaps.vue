<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { tierId } from '../../../core/boards/cell'
import type { ComparisonHeatmaps } from '../../../core/charts/comparison'
import { heatmapChart } from '../../../core/charts/heatmap'
import type { CellAddress } from '../../../core/charts/heatmap-data'
import type { Position } from '../../../core/editing/selection'
import ChartTableView from '../../components/ChartTableView.vue'
import { useInquiry } from './inquiry'
import LinkedMap from './LinkedMap.vue'
import { useCompare } from './store'

export type Arrangement = 'all' | 'sides' | 'difference' | 'table'

const HEADINGS = { before: 'Before', after: 'After', delta: 'Difference' }
const SHOWN = {
  all: ['before', 'after', 'delta'],
  sides: ['before', 'after'],
  difference: ['delta'],
} as const

defineProps<{ maps: ComparisonHeatmaps; arrangement: Arrangement }>()
const [compare, inquiry] = [useCompare(), useInquiry()]
const hovered = shallowRef<CellAddress | null>(null)
const offset = shallowRef<Position>({ row: 0, column: 0 })

const selected = computed(() => {
  const cell = inquiry.question?.kind === 'cell' ? inquiry.question.cell : null
  return cell && tierId(cell) === tierId(inquiry.where) ? cell : null
})

function explain({ row, column }: CellAddress): void {
  inquiry.ask({ kind: 'cell', cell: { ...inquiry.where, row, column } })
}
</script>

<template>
  <ChartTableView v-if="arrangement === 'table'" :chart="heatmapChart(maps.delta)" />
  <div v-else class="maps stacking" :class="arrangement">
    <LinkedMap
      v-for="side in SHOWN[arrangement]"
      :key="side"
      v-model:hovered="hovered"
      v-model:offset="offset"
      :class="side"
      :heading="HEADINGS[side] + (side === 'delta' && !compare.settled ? ' so far' : '')"
      :data="maps[side]"
      :legend="side !== 'before'"
      :selected="selected"
      @pick="explain"
    />
  </div>
</template>

<style scoped>
.maps {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-auto-rows: minmax(0, 1fr);
  gap: 1px;
  min-height: 0;
  background: var(--border);
}
.all {
  grid-template-rows: minmax(0, 1fr) minmax(min(62%, 372px), 1fr);
}
.delta {
  grid-column: 1 / -1;
}
@media (width < 900px) {
  .maps > * {
    flex: 0 0 300px;
  }
}
</style>
