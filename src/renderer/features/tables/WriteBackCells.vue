<script setup lang="ts">
import { computed } from 'vue'
import { valueText } from '../../../core/tables/cells/write-cell'
import { targetLabel } from '../../../core/tables/targets'
import type { CellChange, FileReport, TableRowChange } from '../../../core/tables/write-back/types'
import DataTable from '../../components/DataTable.vue'
import type { Column } from '../../components/types'
import UiTabs from '../../components/UiTabs.vue'
import { chosenOr } from '../../composables/choice'
import { fileNameOf } from './store'

type Line = Record<'file' | 'cell' | 'name' | 'field' | 'before' | 'after' | 'reason', string>

const column = (key: keyof Line, label: string, width: number): Column<Line> => ({
  key,
  label,
  width,
  value: (line) => line[key],
})
const COLUMNS = [
  column('file', 'File', 120),
  column('cell', 'Cell', 230),
  column('name', 'Row', 130),
  column('field', 'Field', 100),
  column('before', 'In the file', 90),
  column('after', 'In the project', 110),
]
const SKIPPED_COLUMNS = [...COLUMNS, column('reason', 'Because', 360)]

const props = defineProps<{ files: readonly FileReport[] }>()

function cellLine(
  file: string,
  { list, cell, name, field, before, after }: CellChange,
  reason: string = '',
): Line {
  const values = { before: valueText(before, 'list'), after: valueText(after, 'list') }
  return { file: fileNameOf(file), cell, name, field: targetLabel(list, field), ...values, reason }
}

function rowLine(file: string, { name }: TableRowChange, field: string): Line {
  return { file: fileNameOf(file), cell: '', name, field, before: '', after: '', reason: '' }
}

const lines = computed(() => ({
  written: props.files.flatMap(({ file, changes, addedRows, removedRows }) => [
    ...changes.map((change) => cellLine(file, change)),
    ...addedRows.map((row) => rowLine(file, row, 'Row added')),
    ...removedRows.map((row) => rowLine(file, row, 'Row removed')),
  ]),
  skipped: props.files.flatMap(({ file, skipped }) =>
    skipped.map((cell) => cellLine(file, cell, cell.reason)),
  ),
}))
const tabs = computed(() => [
  { value: 'written' as const, label: 'To write', count: lines.value.written.length },
  { value: 'skipped' as const, label: 'Left as it is', count: lines.value.skipped.length },
])
const tab = chosenOr(() => tabs.value.find(({ count }) => count > 0)?.value ?? 'written')
</script>

<template>
  <div class="cells framed">
    <UiTabs v-model="tab" label="Cells" :tabs="tabs">
      <DataTable
        v-if="lines[tab].length > 0"
        :label="tab === 'written' ? 'Cells to write' : 'Cells left as they are'"
        :columns="tab === 'written' ? COLUMNS : SKIPPED_COLUMNS"
        :rows="lines[tab]"
      />
      <p v-else class="muted padded">
        {{
          tab === 'written'
            ? 'Nothing to write. Change an imported number, and it shows here.'
            : 'No cell is held back.'
        }}
      </p>
    </UiTabs>
  </div>
</template>

<style scoped>
.cells {
  flex: 1 1 0;
  min-height: 160px;
  overflow: hidden;
}
</style>
