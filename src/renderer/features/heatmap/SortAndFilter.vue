<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import { computed } from 'vue'
import type { Board } from '../../../core/boards/board'
import { nounsOf } from '../../../core/boards/nouns'
import { compareValues } from '../../../core/editing/row-order'
import { LISTS } from '../../../core/project/fields'
import SelectField from '../../components/SelectField.vue'
import type { Choice } from '../../components/types'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiPopover from '../../components/UiPopover.vue'
import { toggled, type FieldModels } from '../../composables/field-models'
import { useProject } from '../../stores/project'
import type { RowInfo } from '../../stores/row-index'
import { NO_FILTERS, type HeatmapFilters, type HeatmapSettings, type Order } from './settings'
import type { TierItems } from './tier-items'

type Group = Exclude<keyof HeatmapFilters, 'search'>

const ORDERS: readonly Choice<Order>[] = [
  { value: 'highest', label: 'Highest first' },
  { value: 'lowest', label: 'Lowest first' },
  { value: 'spread', label: 'Most varied first' },
  { value: 'name', label: 'By name' },
  { value: 'project', label: 'As in the project' },
]

const { board, items } = defineProps<{ board: Board; items: TierItems }>()
const chosen = defineModel<FieldModels<HeatmapSettings>>('settings', { required: true })
const filters = defineModel<HeatmapFilters>('filters', { required: true })
const project = useProject()
const [rowNouns, columnNouns] = [board.rows, board.columns].map(nounsOf)
const classList = LISTS[board.rows].fields.find(({ key }) => key === 'class')?.refersTo

function ordersWith(order: Order, list: string): readonly Choice<Order>[] {
  if (typeof order === 'string') return ORDERS
  return [...ORDERS, { value: order, label: `By ${project.nameOf(list, order.against)}` }]
}

function group(
  key: Group,
  label: string,
  list: string,
  valuesOf: (row: RowInfo) => readonly string[],
): { key: Group; label: string; values: string[] } {
  const rows = (items[list] ?? []).flatMap((id) => project.rows(list).get(id) ?? [])
  // A filter that is on stays on offer, so that it can be switched off on a tier where nothing has it.
  return {
    key,
    label,
    values: [...new Set([...rows.flatMap(valuesOf), ...filters.value[key]])].sort(compareValues),
  }
}

const groups = computed(() =>
  [
    group('classes', `${rowNouns.One} classes`, board.rows, (row) => (row.class === null ? [] : [row.class])),
    group('rowTags', `${rowNouns.One} tags`, board.rows, (row) => row.tags),
    group(
      'columnTags',
      `${board.rows === board.columns ? 'Opponent' : columnNouns.One} tags`,
      board.columns,
      (row) => row.tags,
    ),
  ].filter(({ values }) => values.length > 0),
)
const count = computed(
  () => filters.value.classes.length + filters.value.rowTags.length + filters.value.columnTags.length,
)

function toggle(key: Group, value: string): void {
  filters.value = { ...filters.value, [key]: toggled(filters.value[key], value) }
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
      <SelectField
        v-model="chosen.rowOrder"
        class="grow"
        label="Sort rows"
        :options="ordersWith(chosen.rowOrder, board.columns)"
      />
      <SelectField
        v-model="chosen.columnOrder"
        class="grow"
        :label="`Sort ${columnNouns.many}`"
        :options="ordersWith(chosen.columnOrder, chosen.rows)"
      />
    </div>
    <div
      v-for="{ key, label, values } in groups"
      :key="key"
      class="chips wrap row gap-4"
      role="group"
      :aria-label="label"
    >
      <span class="eyebrow">{{ label }}</span>
      <UiButton
        v-for="value in values"
        :key="value"
        small
        :aria-pressed="filters[key].includes(value)"
        @click="toggle(key, value)"
      >
        {{ key === 'classes' && classList ? project.nameOf(classList, value) : value }}
      </UiButton>
    </div>
    <p v-if="groups.length === 0" class="muted small">
      Give {{ classList ? `${rowNouns.many} a class, or ` : '' }}any row a tag{{ classList && ',' }} to filter
      by it here.
    </p>
    <UiButton v-if="count > 0" @click="filters = NO_FILTERS">Clear filters</UiButton>
  </UiPopover>
</template>

<style scoped>
.chips .eyebrow {
  width: 100%;
}
</style>
