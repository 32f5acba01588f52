<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { cellDetails, type HeatmapData } from '../../../core/charts/heatmap-data'
import type { Position } from '../../../core/editing/selection'

const WIDTH = 264
const LIKELY_HEIGHT = 260

const { data, position, anchor } = defineProps<{ data: HeatmapData; position: Position; anchor: DOMRect }>()

const row = computed(() => data.rows[position.row])
const column = computed(() => data.columns[position.column])
const cell = computed(() => data.cell(row.value.id, column.value.id))
const placement = computed(() => ({
  width: `${WIDTH}px`,
  left: `${Math.max(8, anchor.right + WIDTH + 12 < innerWidth ? anchor.right + 4 : anchor.left - WIDTH - 4)}px`,
  ...(anchor.bottom + LIKELY_HEIGHT < innerHeight
    ? { top: `${anchor.bottom + 4}px` }
    : { bottom: `${innerHeight - anchor.top + 4}px` }),
}))
</script>

<template>
  <Teleport to="body">
    <div class="tip floating stack small gap-6 breaks" role="tooltip" :style="placement">
      <p>
        <strong>{{ row.name }}</strong> <span class="muted">against</span> <strong>{{ column.name }}</strong>
      </p>
      <dl class="facts">
        <template v-for="[label, value] in cellDetails(data, row.id, column.id)" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ value }}</dd>
        </template>
      </dl>
      <p v-if="cell.state === 'stale' && cell.value !== null" class="muted">
        Out of date: the data has changed since.
      </p>
      <p v-if="cell.state === 'noise'" class="muted">Within the sampling error, so it may be chance alone.</p>
      <p v-if="cell.mark" class="row loss"><Flag :size="12" aria-hidden="true" />{{ cell.mark }}</p>
    </div>
  </Teleport>
</template>

<style scoped>
.tip {
  position: fixed;
  padding: 10px 12px;
  white-space: pre-line;
  pointer-events: none;
}
dt {
  white-space: nowrap;
}
.facts dd {
  font-variant-numeric: normal;
}
dd:first-of-type {
  font-weight: 600;
}
</style>
