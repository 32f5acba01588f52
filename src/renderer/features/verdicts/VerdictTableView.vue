<script setup lang="ts">
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import {
  columnsFor,
  type VerdictColumn,
  type VerdictRow,
  type VerdictTable,
} from '../../../core/boards/verdict-table'
import { restsOnSamples, type Verdicts } from '../../../core/boards/verdicts'
import { formatMeasure } from '../../../core/wording/numbers'
import type { Column } from '../../components/types'
import DataTable from '../../components/DataTable.vue'
import UiBadge from '../../components/UiBadge.vue'
import UiBar from '../../components/UiBar.vue'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import { useView } from '../../stores/view'

const WIDTHS: Readonly<Record<string, number>> = { name: 170, badges: 150, lead: 170, slot: 90, class: 120 }

const { table, verdicts } = defineProps<{ table: VerdictTable; verdicts: Verdicts }>()
const view = useView()

const figure = (value: unknown): string =>
  formatMeasure(verdicts.measure, Number(value), 1, restsOnSamples(verdicts))

function onScreen({ key, label, help, kind, outOf }: VerdictColumn): Column<VerdictRow> {
  const numeric = kind === 'count' || kind === 'measure'
  const width = WIDTHS[key] ?? (numeric ? Math.max(104, label.length * 7 + 30) : undefined)
  const value = ({ values, badges }: VerdictRow): string | number | null =>
    key === 'badges' ? badges.map((badge) => badge.label).join(', ') || null : values[key]
  const text = (row: VerdictRow): string =>
    kind === 'measure' ? figure(value(row)) : `${value(row)} of ${outOf}`
  return {
    key,
    label,
    help,
    numeric,
    width,
    value,
    ...((kind === 'measure' || outOf !== undefined) && { text }),
  }
}

/** The figure that ranks the rows comes before the other numbers. */
const columns = computed(() => {
  const all = columnsFor('screen', table).map(onScreen)
  const others = all.filter(({ key }) => key !== 'lead')
  const at = all.findIndex(({ numeric }) => numeric)
  return others.toSpliced(at, 0, ...all.filter(({ key }) => key === 'lead'))
})

/** An extra, such as a piece of armor, has no row in the heatmap, so it leads to the editors. */
const isExtra = computed(() => boardOf(verdicts.board).extras?.some(({ list }) => list === table.list))

function show({ id }: VerdictRow): void {
  if (isExtra.value) view.revealRow(table.list, id)
  else view.showInHeatmap({ list: table.list, id })
}

function showBestMatchup({ id: column }: VerdictRow): void {
  const row = verdicts.columns.find(({ id }) => id === column)!.bestRow
  view.showMatchup({ ...view.shown, row, column })
}
</script>

<template>
  <UiEmpty
    v-if="table.rows.length === 0"
    :title="`No ${table.label.toLowerCase()} to judge`"
    :text="table.whenEmpty"
  >
    <UiButton @click="view.reveal([table.filledFrom ?? table.list])">Go to the data</UiButton>
  </UiEmpty>
  <template v-else>
    <DataTable :label="table.label" :columns="columns" :rows="table.rows" sort-by="lead" descending>
      <template #name="{ row }">
        <button
          type="button"
          class="name quiet-link truncate"
          :title="`${row.values.name}: show it in the ${isExtra ? 'data' : 'heatmap'}`"
          @click="show(row)"
        >
          {{ row.values.name }}
        </button>
      </template>
      <template #badges="{ row }">
        <span class="row gap-4">
          <UiBadge v-for="{ label, tone, help } in row.badges" :key="label" :tone="tone" :title="help">{{
            label
          }}</UiBadge>
        </span>
      </template>
      <template #lead="{ row }">
        <span class="row">
          <UiBar class="bar grow" rounded :height="6" :share="Number(row.values.lead)" />
          <span class="rate">{{ figure(row.values.lead) }}</span>
        </span>
      </template>
      <template #bestRow="{ row }">
        <button
          type="button"
          class="link truncate"
          title="Explain this matchup"
          @click="showBestMatchup(row)"
        >
          {{ row.values.bestRow }}
        </button>
      </template>
    </DataTable>
    <p class="muted small inset-line line-above">{{ table.help }}</p>
  </template>
</template>

<style scoped>
button {
  display: block;
  max-width: 100%;
  outline-offset: 2px;
}
.name {
  font-weight: 500;
}
.bar {
  --track: var(--hover);
  color: var(--accent);
}
.rate {
  width: 48px;
}
</style>
