<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Scale, TableColumn } from '../../../core/tables/import/reading-types'
import type { ImportPreview } from '../../../core/tables/import/types'
import { columnLetters } from '../../../core/tables/table'
import type { Choice } from '../../components/types'
import UiSelect from '../../components/UiSelect.vue'
import { targetChoices } from './store'

/** The first rows of the table, with the choice of what each column holds above it. */
const props = defineProps<{ preview: ImportPreview }>()
defineEmits<{ map: [column: number, target: string | null]; scale: [column: number, scale: Scale] }>()

const SCALE_CHOICES: Choice<Scale>[] = [
  { value: 'percent', label: '15 is 15%' },
  { value: 'fraction', label: '0.15 is 15%' },
  { value: 'plain', label: '15% is 15' },
]
const SKIPPED_AS = {
  comment: 'A comment',
  title: 'A title',
  total: 'A total',
  header: 'The header again',
  hidden: 'Hidden in the spreadsheet',
  blank: 'Empty',
  other: 'Another kind of file',
}

const columns = computed(() => {
  const { list, columns, paths, sample, questions } = props.preview
  // An ignored column takes up no room if the list of paths has it, or if only a folder's other files do.
  const listed = new Set(paths?.map(({ path }) => path))
  const isShown = ({ index, header, target }: TableColumn): boolean =>
    target !== null ||
    questions.some(({ column }) => column === index) ||
    (!listed.has(header) && (!sample[0]?.file || sample.some(({ cells }) => cells[index])))
  return columns.filter(isShown).map((column) => {
    const letters = columnLetters(column.index)
    const isAsked = props.preview.questions.some((question) => question.column === column.index)
    return { ...column, letters, isAsked, options: targetChoices(list, column.stat, column.target) }
  })
})
const leftOut = computed(() => new Map(props.preview.leftOut.map(({ row, message }) => [row, message])))
const doubts = computed(
  () => new Map(props.preview.doubts.map(({ row, column, message }) => [`${row} ${column}`, message])),
)
</script>

<template>
  <div class="grid framed" tabindex="0" role="region" aria-label="The table's first rows">
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">Row</span></th>
          <th
            v-for="column in columns"
            :key="column.index"
            scope="col"
            :class="{ ignored: column.target === null, asked: column.isAsked }"
          >
            <UiSelect
              :label="`Column ${column.header || column.letters}`"
              :options="column.options"
              :model-value="column.target"
              @update:model-value="$emit('map', column.index, $event)"
            />
            <div class="name truncate" :title="column.header">
              <span class="muted small">{{ column.letters }}</span> {{ column.header }}
              <span v-if="column.isHidden" class="muted small">(hidden)</span>
            </div>
            <UiSelect
              v-if="column.takesScale && column.scale"
              class="scale"
              :label="`Scale of ${column.header || column.letters}`"
              :options="SCALE_CHOICES"
              :model-value="column.scale"
              @update:model-value="$emit('scale', column.index, $event)"
            />
          </th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ number, file, cells, skipped } in preview.sample"
          :key="number"
          :class="{ out: leftOut.has(number), skipped }"
          :title="skipped ? `${SKIPPED_AS[skipped]}: not imported` : leftOut.get(number)"
        >
          <th scope="row" class="muted small number">
            <TriangleAlert
              v-if="leftOut.has(number)"
              class="danger"
              :size="12"
              role="img"
              aria-label="Left out"
            />
            {{ file ?? number }}
          </th>
          <td
            v-for="{ index, target } in columns"
            :key="index"
            class="truncate"
            :class="{
              ignored: target === null,
              wide: target === 'name',
              doubtful: doubts.has(`${number} ${index}`),
            }"
            :title="doubts.get(`${number} ${index}`)"
          >
            {{ cells[index] }}
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="preview.rowCount > preview.sample.length" class="muted small inset-line">
      The first {{ preview.sample.length }} of {{ preview.rowCount.toLocaleString('en') }} rows. The lists
      below cover them all.
    </p>
  </div>
</template>

<style scoped>
.grid {
  position: relative;
  flex: 1 1 0;
  min-height: 130px;
  overflow: auto;
}

table {
  min-width: 100%;
  border-spacing: 0;
}

th,
td {
  max-width: 136px;
  padding: 3px 14px 3px 12px;
  border-bottom: 1px solid var(--border);
  text-align: left;
}

thead th {
  position: sticky;
  z-index: 1;
  top: 0;
  padding: 6px 4px 4px;
  background: var(--bg);
  font-weight: 550;
  vertical-align: top;
}

thead .asked {
  box-shadow: inset 0 -2px var(--warning);
}

.scale {
  margin-top: 4px;
}

thead :deep(select) {
  width: 112px;
}

.wide {
  max-width: 240px;
}

.name {
  padding: 4px 8px 0;
}

tbody th {
  padding: 3px 8px;
  font-weight: normal;
  width: 1%;
  text-align: right;
  white-space: nowrap;
}

.ignored,
.ignored :deep(select) {
  color: var(--text-muted);
  font-weight: normal;
}

.doubtful {
  background: var(--warning-soft);
  text-decoration: underline wavy var(--warning);
}

.skipped td {
  color: var(--text-muted);
  font-style: italic;
}

.out td {
  color: var(--text-muted);
  text-decoration: line-through;
}
</style>
