<script setup lang="ts">
import { Grid3x3, ImageDown, Minimize2, SearchX, Table2 } from '@lucide/vue'
import { computed, onBeforeUnmount, shallowRef, watch } from 'vue'
import { boardOf, DEFAULT_BOARD, measuresIn } from '../../../core/boards/boards'
import { tierId } from '../../../core/boards/cell'
import { nounsOf } from '../../../core/boards/nouns'
import { countOf } from '../../../core/boards/sentences'
import { ranksBySpeed } from '../../../core/merit'
import { isListName } from '../../../core/project/fields'
import { heatmapChart } from '../../../core/charts/heatmap'
import type { CellAddress } from '../../../core/charts/heatmap-data'
import { call } from '../../../ipc/client'
import { setFocus } from '../../../ipc/commands/results'
import ChartTableView from '../../components/ChartTableView.vue'
import type { Choice } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { fieldModels } from '../../composables/field-models'
import { useRenames } from '../../composables/renames'
import { steady } from '../../composables/steady'
import { useChartExport } from '../../stores/chart-export'
import { useContextMenu } from '../../stores/context-menu'
import { useProject } from '../../stores/project'
import { useResults } from '../../stores/results'
import { useRemembered } from '../../stores/ui-state'
import { useView } from '../../stores/view'
import { cellMenu } from './cell-menu'
import HeatmapGrid from './HeatmapGrid.vue'
import HeatmapLegend from './HeatmapLegend.vue'
import HeatmapOverview from './HeatmapOverview.vue'
import HeatmapToolbar from './HeatmapToolbar.vue'
import { useLiveHeatmap } from './live-heatmap'
import NoResults from './NoResults.vue'
import { usePickedCell } from './picked-cell'
import PrecisionNote from './PrecisionNote.vue'
import {
  defaultSettings,
  fitToTier,
  fromStored,
  NO_FILTERS,
  settingsNow,
  type HeatmapSettings,
  type Order,
  type StoredSettings,
} from './settings'
import { useTierItems } from './tier-items'

const DISPLAYS: readonly Choice<HeatmapSettings['display']>[] = [
  { value: 'grid', label: 'Grid', icon: Grid3x3 },
  { value: 'overview', label: 'Fit to the window', icon: Minimize2 },
  { value: 'table', label: 'Table', icon: Table2 },
]

const { compact } = defineProps<{ compact?: boolean }>()
const [project, results, view] = [useProject(), useResults(), useView()]
const [chartExport, contextMenu] = [useChartExport(), useContextMenu()]

/** Another board is another instance of this component. */
const board = boardOf(view.board)
const items = useTierItems(board)
const name = board.id === DEFAULT_BOARD ? 'heatmap' : `heatmap.${board.id}`
const stored = useRemembered<StoredSettings>(compact ? `${name}.besideData` : name, {})
const offered = steady(() => measuresIn(project.document, board.id))
/** A counter or a supply may have gone since it was chosen. */
const remembered = computed((): Partial<HeatmapSettings> => {
  const { measure, ...rest } = fromStored(stored.value)
  return measure && offered.value.includes(measure) ? { measure, ...rest } : rest
})
const defaults = computed(() =>
  defaultSettings(board, compact, view.tierPlan?.columns.length ?? 0, remembered.value.measure ?? view.lead),
)
const settings = computed(() => fitToTier(board, { ...defaults.value, ...remembered.value }, items.value))
const filters = shallowRef(NO_FILTERS)
const heatmap = useLiveHeatmap(board, settings, filters, items)
const { data, solving, precision } = heatmap
const { cell: picked, explain } = usePickedCell(board, settings, heatmap)
const chart = computed(() => heatmapChart(data.value))
const isBusy = computed(() => solving.value || Boolean(precision.value?.rough))
const isEmpty = computed(() => data.value.rows.length === 0 || data.value.columns.length === 0)

/** The choice whose items are the rows, where the tier has none of them. */
const emptyChoice = computed(() =>
  board.choices?.find(({ list }) => list === settings.value.rows && !items.value[list]?.length),
)

/** A whole row or column that another screen has pointed to. It stands until a matchup is selected. */
const spotlit = shallowRef<Partial<CellAddress>>()
const selected = computed(() => spotlit.value ?? picked.value)

/** A setting that is undefined goes back to its default. Choosing the lead measure has each tier show its own. */
function change(changes: Partial<HeatmapSettings>): void {
  const entries = Object.entries({
    ...remembered.value,
    ...changes,
    ...(changes.measure === view.lead && { measure: undefined }),
  })
  stored.value = Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

const chosen = fieldModels(() => settings.value, change)

/** A second click on the same name goes back to the usual order. */
function sortBy({ row, column }: Partial<CellAddress>): void {
  const [key, against] =
    row === undefined ? (['rowOrder', column!] as const) : (['columnOrder', row] as const)
  const order: Order = settings.value[key]
  change({
    [key]: typeof order === 'object' && order.against === against ? undefined : { against },
  })
}

function focusOn(shownRows: string[], columns: string[]): void {
  const rows = settings.value.rows === board.rows ? shownRows : (view.tierPlan?.rows ?? [])
  void call(setFocus, { shown: view.shown, visible: { rows, columns } })
}

watch(
  () => view.spotlight,
  (item) => {
    if (!item) return
    view.spotlight = null
    spotlit.value =
      item.list === board.columns && item.list !== board.rows ? { column: item.id } : { row: item.id }
    if (item.quiet) return
    filters.value = NO_FILTERS
    change({
      display: 'grid',
      ...(isListName(item.list) && item.list !== board.columns && { rows: item.list }),
    })
  },
  { immediate: true },
)
watch(
  () => view.selections,
  () => (spotlit.value = undefined),
)
useRenames((idNow) => {
  const followed = settingsNow(board, remembered.value, idNow)
  if (JSON.stringify(followed) !== JSON.stringify(remembered.value)) stored.value = followed
})
onBeforeUnmount(() => {
  if (project.current) void call(setFocus, { visible: null })
})
</script>

<template>
  <section class="pane" aria-label="Heatmap" :aria-busy="isBusy || results.behind">
    <HeatmapToolbar v-model:filters="filters" :settings="chosen" :board :items><slot /></HeatmapToolbar>
    <NoResults>
      <UiEmpty
        v-if="emptyChoice"
        :icon="SearchX"
        :title="
          results.working.pendingTiers.has(tierId(view.shown))
            ? 'Solving…'
            : `No ${nounsOf(emptyChoice.list).many} to show`
        "
        :text="emptyChoice.whenEmpty"
      >
        <UiButton @click="view.reveal([emptyChoice.madeOf])"
          >Go to {{ nounsOf(emptyChoice.madeOf).many }}</UiButton
        >
      </UiEmpty>
      <UiEmpty
        v-else-if="isEmpty"
        :icon="SearchX"
        title="Nothing matches"
        text="Try another name, or another tier."
      >
        <UiButton @click="filters = NO_FILTERS">Clear search and filters</UiButton>
      </UiEmpty>
      <HeatmapGrid
        v-else-if="settings.display === 'grid'"
        :class="{ stale: results.overdue }"
        :data="data"
        :selected="selected"
        @pick="explain"
        @pick-name="sortBy"
        @menu="(event, cell) => contextMenu.open(event, cellMenu(cell, settings.rows, { explain, sortBy }))"
        @visible="focusOn"
      />
      <HeatmapOverview v-else-if="settings.display === 'overview'" :data="data" @pick="explain" />
      <div v-else class="pane" :class="{ stale: solving }"><ChartTableView :chart="chart" /></div>
      <div class="footer toolbar" :class="{ slim: compact }">
        <HeatmapLegend v-if="settings.display === 'grid' && !isEmpty" class="legend" :data="data" />
        <span v-if="ranksBySpeed(settings.measure) && !settings.shift" class="size grow muted small truncate">
          In brackets: mostly lost
        </span>
        <span v-else class="size grow muted small truncate">
          {{ countOf(settings.rows, data.rows.length) }} ×
          {{ countOf(board.columns, data.columns.length) }}
        </span>
        <PrecisionNote v-if="precision && !isEmpty" :precision="precision" :measure="settings.measure" />
        <UiSwitch
          v-model="chosen.shift"
          class="small"
          label="Change from baseline"
          :title="`Baseline: ${project.current?.baselineLabel}`"
        />
        <UiSegmented v-model="chosen.display" label="Display" icons-only :options="DISPLAYS" />
        <UiButton
          :icon="ImageDown"
          label="Export chart"
          :disabled="isEmpty || isBusy"
          @click="chartExport.open(chart)"
        />
      </div>
    </NoResults>
  </section>
</template>

<style scoped>
.footer {
  border-top: 1px solid var(--border);
  border-bottom: 0;
  container-type: inline-size;
}
.slim {
  --control: 24px;
  min-height: 0;
  padding-block: 2px;
}
.legend {
  flex: 1 1 0;
  min-width: 130px;
  max-width: max-content;
}
.size {
  padding-left: 8px;
}
@container (width < 680px) {
  .size {
    display: none;
  }
  .legend {
    margin-right: auto;
  }
  /* It gives way before the row wraps. */
  .precision {
    flex: 1 1 60px;
    max-width: max-content;
  }
}
</style>
