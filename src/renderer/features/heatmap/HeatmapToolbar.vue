<script setup lang="ts">
import { MEASURE_CHOICES } from '../../components/measures'
import type { Choice } from '../../components/types'
import UiSearch from '../../components/UiSearch.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import GearPicker from './GearPicker.vue'
import type { HeatmapFilters, HeatmapSettings } from './settings'
import SortAndFilter from './SortAndFilter.vue'
import type { TierGear } from './tier-gear'

const ROWS: readonly Choice<HeatmapSettings['rows']>[] = [
  { value: 'weapons', label: 'Weapons' },
  { value: 'armorClasses', label: 'Armor classes' },
]

defineProps<{ settings: HeatmapSettings; gear: TierGear }>()
const filters = defineModel<HeatmapFilters>('filters', { required: true })
const emit = defineEmits<{ change: [changes: Partial<HeatmapSettings>] }>()
</script>

<template>
  <div class="toolbar">
    <UiSegmented
      label="Rows"
      :options="ROWS"
      :model-value="settings.rows"
      @update:model-value="emit('change', { rows: $event })"
    />
    <UiSelect
      label="Measure"
      :options="MEASURE_CHOICES"
      :model-value="settings.measure"
      @update:model-value="emit('change', { measure: $event })"
    />
    <GearPicker :settings="settings" :gear="gear" @change="emit('change', $event)" />
    <div class="finding row">
      <UiSearch
        class="query"
        label="Search the heatmap"
        :model-value="filters.search"
        @update:model-value="filters = { ...filters, search: $event }"
      />
      <SortAndFilter v-model:filters="filters" :settings="settings" @change="emit('change', $event)" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.finding {
  flex: 1 1 auto;
  justify-content: flex-end;
  gap: 4px;
}
.finding .query {
  flex: 1 1 auto;
  width: 96px;
  max-width: 200px;
}
</style>
