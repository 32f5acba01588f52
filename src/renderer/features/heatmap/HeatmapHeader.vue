<script setup lang="ts">
import type { HeatmapData } from '../../../core/charts/heatmap-data'
import { SLANT_DEGREES, type HeatmapLayout } from '../../../core/charts/heatmap-layout'

defineProps<{
  data: HeatmapData
  layout: HeatmapLayout
  start: number
  end: number
  lit: readonly (string | undefined)[]
}>()
</script>

<template>
  <div
    class="header"
    :class="layout.slanted ? 'slanted' : 'level'"
    role="row"
    aria-rowindex="1"
    :style="{
      height: `${layout.headerHeight}px`,
      '--slant': `-${SLANT_DEGREES}deg`,
      '--name-length': `${layout.nameLength + 8}px`,
    }"
  >
    <div class="corner muted rigid" role="columnheader" aria-colindex="1">
      <span class="truncate">{{ data.rowTitle }}</span>
      <span v-if="data.averageOf" :title="`The average over the ${data.columnNoun} shown`">Avg</span>
    </div>
    <div role="none" :style="{ flex: `0 0 ${start * layout.cellWidth}px` }" />
    <div
      v-for="(column, offset) in data.columns.slice(start, end)"
      :key="column.id"
      class="column"
      :class="{ lit: lit.includes(column.id) }"
      role="columnheader"
      :aria-colindex="start + offset + 2"
      :data-column="column.id"
    >
      <span :title="column.name">{{ column.name }}</span>
    </div>
  </div>
</template>

<style scoped>
.header {
  position: sticky;
  z-index: 3;
  top: 0;
  display: flex;
  background: var(--surface);
  font-size: var(--text-sm);
}
.corner {
  position: sticky;
  z-index: 1;
  left: 0;
  display: flex;
  align-items: end;
  justify-content: space-between;
  width: var(--label-width);
  padding: 0 10px 5px 12px;
  background: var(--surface);
  font-size: var(--text-xs);
}
.column {
  position: relative;
  flex: none;
  width: var(--cell-width);
}
.column span {
  position: absolute;
  overflow: hidden;
  border-radius: 4px;
  line-height: 15px;
}
.lit span {
  background: var(--accent-soft);
  color: var(--accent);
}
.level .column span {
  inset: auto var(--gap) 4px 0;
  max-height: 34px;
  padding: 2px 3px;
  text-align: center;
}
.slanted .column span {
  bottom: 0;
  left: calc(50% - 5px);
  max-width: var(--name-length);
  padding: 1px 4px;
  text-overflow: ellipsis;
  white-space: nowrap;
  rotate: var(--slant);
  transform-origin: 0 50%;
}
</style>
