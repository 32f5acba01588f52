<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../core/boards/board'
import { GEAR } from '../../../core/boards/gear/detail'
import { nounsOf } from '../../../core/boards/nouns'
import { capitalized } from '../../../core/wording/capitals'
import { measureChoices, variantChoices } from '../../components/measures'
import UiSearch from '../../components/UiSearch.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import type { FieldModels } from '../../composables/field-models'
import { steady } from '../../composables/steady'
import { useProject } from '../../stores/project'
import GearPicker from './GearPicker.vue'
import { acrossLabel, type HeatmapFilters, type HeatmapSettings } from './settings'
import SortAndFilter from './SortAndFilter.vue'
import type { TierItems } from './tier-items'

const { board, items } = defineProps<{ board: Board; items: TierItems }>()
const chosen = defineModel<FieldModels<HeatmapSettings>>('settings', { required: true })
const filters = defineModel<HeatmapFilters>('filters', { required: true })
const project = useProject()

const rowOptions = [board.rows, ...(board.choices ?? []).map(({ list }) => list)].map((value) => ({
  value,
  label: nounsOf(value).Many,
}))
const measureOptions = steady(() => measureChoices(board.id))
const playOptions = variantChoices(board.id).map(({ value, label }) => ({
  value,
  label: capitalized(label.replace(/^The /, '')),
}))
const acrossOptions = computed(() =>
  ['best' as const, 'average' as const, ...(items[board.rows] ?? []).map((id) => ({ id }))].map((value) => ({
    value,
    label: acrossLabel(board, value, project.nameOf),
  })),
)
</script>

<template>
  <div class="toolbar">
    <UiSegmented v-if="rowOptions.length > 1" v-model="chosen.rows" label="Rows" :options="rowOptions" />
    <UiSelect v-model="chosen.measure" label="Measure" :options="measureOptions" />
    <UiSelect
      v-if="chosen.rows !== board.rows"
      v-model="chosen.across"
      :label="nounsOf(board.rows).One"
      :options="acrossOptions"
    />
    <GearPicker v-else-if="board.id === GEAR" v-model="chosen.variant" :items="items" />
    <UiSelect v-else-if="board.plays" v-model="chosen.variant" label="Play" :options="playOptions" />
    <div class="finding row gap-4">
      <UiSearch
        class="query"
        label="Search the heatmap"
        :model-value="filters.search"
        @update:model-value="filters = { ...filters, search: $event }"
      />
      <SortAndFilter v-model:filters="filters" :settings="chosen" :board :items />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.finding {
  flex: 1 1 auto;
  justify-content: flex-end;
}
.finding .query {
  flex: 1 1 auto;
  width: 96px;
  max-width: 200px;
}
</style>
