<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import { computed } from 'vue'
import { compareValues } from '../../components/ordering'
import type { Choice } from '../../components/types'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import UiPopover from '../../components/UiPopover.vue'
import UiSelect from '../../components/UiSelect.vue'
import { useProject } from '../../stores/project'
import type { RowInfo } from '../../stores/row-index'
import { useView } from '../../stores/view'
import { NO_FILTERS, type HeatmapFilters, type HeatmapSettings, type Order } from './settings'

type Group = Exclude<keyof HeatmapFilters, 'search'>

const ORDERS: readonly Choice<Order>[] = [
  { value: 'highest', label: 'Highest first' },
  { value: 'lowest', label: 'Lowest first' },
  { value: 'spread', label: 'Most varied first' },
  { value: 'name', label: 'By name' },
  { value: 'project', label: 'As in the project' },
]

defineProps<{ settings: HeatmapSettings }>()
const filters = defineModel<HeatmapFilters>('filters', { required: true })
const emit = defineEmits<{ change: [changes: Partial<HeatmapSettings>] }>()
const [project, view] = [useProject(), useView()]

function ordersWith(order: Order, list: string): readonly Choice<Order>[] {
  if (typeof order === 'string') return ORDERS
  return [...ORDERS, { value: order, label: `By ${project.nameOf(list, order.against)}` }]
}

function group(
  key: Group,
  label: string,
  list: 'weapons' | 'enemies',
  valuesOf: (row: RowInfo) => readonly string[],
): { key: Group; label: string; values: string[] } {
  const rows = (view.tierPlan?.[list] ?? []).flatMap((id) => project.rows(list).get(id) ?? [])
  // A filter that is on stays on offer, so that it can be switched off on a tier where nothing has it.
  return {
    key,
    label,
    values: [...new Set([...rows.flatMap(valuesOf), ...filters.value[key]])].sort(compareValues),
  }
}

const groups = computed(() =>
  [
    group('classes', 'Weapon classes', 'weapons', (row) => (row.class === null ? [] : [row.class])),
    group('weaponTags', 'Weapon tags', 'weapons', (row) => row.tags),
    group('enemyTags', 'Enemy tags', 'enemies', (row) => row.tags),
  ].filter(({ values }) => values.length > 0),
)
const count = computed(
  () => filters.value.classes.length + filters.value.weaponTags.length + filters.value.enemyTags.length,
)

function toggle(key: Group, value: string): void {
  const chosen = filters.value[key]
  filters.value = {
    ...filters.value,
    [key]: chosen.includes(value) ? chosen.filter((one) => one !== value) : [...chosen, value],
  }
}
</script>

<template>
  <UiPopover label="Sort and filter" align="end" :width="340">
    <template #trigger>
      <UiButton variant="ghost" :icon="ListFilter" label="Sort and filter">
        <template v-if="count > 0" #default
          ><UiBadge tone="accent">{{ count }}</UiBadge></template
        >
      </UiButton>
    </template>
    <div class="row">
      <UiField class="grow" label="Sort rows">
        <UiSelect
          label="Sort rows"
          :options="ordersWith(settings.rowOrder, 'enemies')"
          :model-value="settings.rowOrder"
          @update:model-value="emit('change', { rowOrder: $event })"
        />
      </UiField>
      <UiField class="grow" label="Sort enemies">
        <UiSelect
          label="Sort enemies"
          :options="ordersWith(settings.columnOrder, settings.rows)"
          :model-value="settings.columnOrder"
          @update:model-value="emit('change', { columnOrder: $event })"
        />
      </UiField>
    </div>
    <div v-for="{ key, label, values } in groups" :key="key" class="chips" role="group" :aria-label="label">
      <span class="eyebrow">{{ label }}</span>
      <UiButton
        v-for="value in values"
        :key="value"
        small
        :aria-pressed="filters[key].includes(value)"
        @click="toggle(key, value)"
      >
        {{ key === 'classes' ? project.nameOf('weaponClasses', value) : value }}
      </UiButton>
    </div>
    <p v-if="groups.length === 0" class="muted small">
      Give weapons a class, or any row a tag, to filter by it here.
    </p>
    <UiButton v-if="count > 0" @click="filters = NO_FILTERS">Clear filters</UiButton>
  </UiPopover>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.chips .eyebrow {
  width: 100%;
}
</style>
