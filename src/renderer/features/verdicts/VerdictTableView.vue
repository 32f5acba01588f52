<script setup lang="ts">
import { formatPercent } from '../../../core/wording/numbers'
import DataTable from '../../components/DataTable.vue'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import { useProject } from '../../stores/project'
import { useView } from '../../stores/view'
import type { VerdictRow, VerdictTable } from './verdict-tables'

const { table } = defineProps<{ table: VerdictTable }>()
const [project, view] = [useProject(), useView()]

/** A piece has no row in the heatmap, so it leads to its place in the editors. */
function show({ id }: VerdictRow): void {
  const { list } = table
  if (list === 'armor') view.reveal([list, project.rows(list).get(id)?.index ?? 0])
  else view.showInHeatmap({ list, id })
}

function showBestMatchup({ id, bestWeapon }: VerdictRow): void {
  if (bestWeapon !== undefined) view.showMatchup({ tier: view.tier, weapon: bestWeapon, enemy: id })
}
</script>

<template>
  <UiEmpty
    v-if="table.rows.length === 0"
    :title="`No ${table.label.toLowerCase()} to judge`"
    :text="table.whenEmpty"
  >
    <UiButton @click="view.reveal([table.list === 'armorClasses' ? 'armor' : table.list])"
      >Go to the data</UiButton
    >
  </UiEmpty>
  <template v-else>
    <DataTable :label="table.label" :columns="table.columns" :rows="table.rows" sort-by="win" descending>
      <template #name="{ row }">
        <button
          type="button"
          class="name truncate"
          :title="`${row.name}: show it in the ${table.list === 'armor' ? 'data' : 'heatmap'}`"
          @click="show(row)"
        >
          {{ row.name }}
        </button>
      </template>
      <template #verdicts="{ row }">
        <span class="badges row">
          <UiBadge v-for="{ label, tone, help } in row.verdicts" :key="label" :tone="tone" :title="help">{{
            label
          }}</UiBadge>
        </span>
      </template>
      <template #win="{ row }">
        <span class="row">
          <span class="track grow"><span class="bar" :style="{ width: `${row.win * 100}%` }" /></span>
          <span class="rate">{{ formatPercent(row.win) }}</span>
        </span>
      </template>
      <template #bestWeapon="{ row }">
        <button
          type="button"
          class="link truncate"
          title="Explain this matchup"
          @click="showBestMatchup(row)"
        >
          {{ project.nameOf('weapons', row.bestWeapon ?? '') }}
        </button>
      </template>
    </DataTable>
    <p class="help muted small">{{ table.help }}</p>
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
.name:hover {
  color: var(--accent);
  text-decoration: underline;
}
.badges {
  gap: 4px;
}
.track {
  height: 6px;
  border-radius: 3px;
  background: var(--hover);
}
.bar {
  display: block;
  height: 100%;
  border-radius: inherit;
  background: var(--accent);
}
.rate {
  width: 48px;
}
.help {
  padding: 8px 12px;
  border-top: 1px solid var(--border);
}
</style>
