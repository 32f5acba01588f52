<script setup lang="ts">
import { computed, onScopeDispose, ref } from 'vue'
import { formatPercent } from '../../../core/wording/numbers'
import { isListName, type ListName } from '../../../core/project/fields'
import { boardOf } from '../../../core/boards/boards'
import { nounsOf } from '../../../core/boards/nouns'
import { verdictTableIds } from '../../../core/boards/tables'
import type { ExportFormat } from '../../../core/tables/export/output-table'
import { call } from '../../../ipc/client'
import { exportDataFile, exportResultsFile } from '../../../ipc/commands/tables'
import type { Choice } from '../../components/types'
import type { CellMeasure } from '../../../core/measures'
import { CELL_MEASURE_CHOICES } from '../../components/measures'
import UiDialog from '../../components/UiDialog.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { useAttempt } from '../../composables/attempt'
import { useToasts } from '../../stores/toasts'
import { useView } from '../../stores/view'
import { fileNameOf, LIST_CHOICES, useTables } from './store'

type Kind = 'data' | 'results'

const KINDS: Choice<Kind>[] = [
  { value: 'data', label: 'Data' },
  { value: 'results', label: 'Results' },
]
const DATA_CHOICES = [{ value: undefined, label: 'The whole project' }, ...LIST_CHOICES]
const SHEET_FORMATS: Choice<ExportFormat>[] = [
  { value: 'xlsx', label: 'XLSX' },
  { value: 'csv', label: 'CSV' },
]
const FORMATS: Record<Kind, Choice<ExportFormat>[]> = {
  data: [...SHEET_FORMATS, { value: 'json', label: 'JSON' }],
  results: [...SHEET_FORMATS, { value: 'html', label: 'HTML report' }],
}

const tables = useTables()
const toasts = useToasts()
const view = useView()
const subjectOf = (id: string): string =>
  isListName(id) ? nounsOf(id).many : id === 'pieces' ? 'armor pieces' : id
const tableChoices: Choice<string | undefined>[] = [
  { value: undefined, label: 'All results and verdicts' },
  { value: 'matrix', label: 'The matrix of one measure' },
  ...verdictTableIds(boardOf(view.board)).map((value) => ({
    value,
    label: `Verdicts on ${subjectOf(value)}`,
  })),
  { value: 'matchups', label: 'One row for each matchup' },
]
const kind = ref<Kind>('data')
const list = ref<ListName>()
const table = ref<string>()
const measure = ref<CellMeasure>(view.lead)
const formats = ref<Record<Kind, ExportFormat>>({ data: 'xlsx', results: 'xlsx' })
const resolved = ref(false)
const isOneTier = ref(false)
const progress = ref<number | null>(null)
const status = computed(() =>
  progress.value === null ? '' : `Solving fights: ${formatPercent(progress.value, 0)}`,
)

const running = new AbortController()
onScopeDispose(() => running.abort())

function exportFile(): Promise<string | null> {
  const format = formats.value[kind.value]
  if (kind.value === 'data')
    return call(exportDataFile, { format, list: list.value, resolved: resolved.value })
  const request = {
    format,
    table: table.value,
    measure: table.value === 'matrix' ? measure.value : undefined,
    board: view.board,
    tier: isOneTier.value ? view.tier : undefined,
  }
  return call(exportResultsFile, request, {
    signal: running.signal,
    onProgress: (share) => (progress.value = share),
  })
}

const exporting = useAttempt(async () => {
  const path = await exportFile().finally(() => (progress.value = null))
  if (path === null) return
  toasts.say(`Exported ${fileNameOf(path)}.`)
  tables.close()
})
</script>

<template>
  <UiDialog
    title="Export"
    action="Export…"
    :blocked="exporting.busy"
    @act="exporting.run"
    @close="tables.close"
  >
    <div class="form">
      <span class="muted" aria-hidden="true">Export</span>
      <UiSegmented v-model="kind" label="Export" :options="KINDS" />
      <span class="muted" aria-hidden="true">Contents</span>
      <UiSelect v-if="kind === 'data'" v-model="list" label="Contents" :options="DATA_CHOICES" />
      <UiSelect v-else v-model="table" label="Contents" :options="tableChoices" />
      <template v-if="kind === 'results' && table === 'matrix'">
        <span class="muted" aria-hidden="true">Measure</span>
        <UiSelect v-model="measure" label="Measure" :options="CELL_MEASURE_CHOICES" />
      </template>
      <span class="muted" aria-hidden="true">Format</span>
      <UiSegmented v-model="formats[kind]" label="Format" :options="FORMATS[kind]" />
      <span />
      <UiSwitch v-if="kind === 'data'" v-model="resolved" label="Write formulas as their values" />
      <UiSwitch v-else v-model="isOneTier" :label="`Only tier ${view.tier}`" />
    </div>
    <UiNotice v-if="exporting.error" tone="danger">{{ exporting.error }}</UiNotice>
    <template #footer>
      <span class="muted grow number" role="status">{{ status }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.form {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  justify-items: start;
  gap: 12px 20px;
}
</style>
