<script setup lang="ts">
import { valueText } from '../../../core/tables/cells/write-cell'
import type { Conflict, Side } from '../../../core/tables/import/types'
import DataTable from '../../components/DataTable.vue'
import type { Choice, Column } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import { fieldLabel } from './store'

/** Rows on which the project and the file disagree, each with a choice of side. */
const props = defineProps<{ label: string; conflicts: readonly Conflict[] }>()
const emit = defineEmits<{ choose: [sides: Record<string, Side>] }>()

const VALUE_SIDES: Choice<Side | ''>[] = [
  { value: 'project', label: 'Keep mine' },
  { value: 'file', label: 'Take the file’s' },
]
const ROW_SIDES: Choice<Side | ''>[] = [
  { value: 'project', label: 'Keep deleted' },
  { value: 'file', label: 'Bring back' },
]
const COLUMNS: Column<Conflict>[] = [
  { key: 'name', label: 'Name', value: ({ name }) => name },
  { key: 'field', label: 'Field', value: fieldLabel },
  {
    key: 'before',
    label: 'In the project',
    value: ({ field, before }) => (field ? valueText(before, 'list') : 'Deleted'),
  },
  {
    key: 'after',
    label: 'In the file',
    value: ({ field, after }) => (field ? valueText(after, 'list') : 'Still there'),
  },
  { key: 'side', label: 'Choice', width: 230, value: ({ side }) => side ?? '' },
]

function chooseAll(side: Side): void {
  emit('choose', Object.fromEntries(props.conflicts.map(({ key }) => [key, side])))
}
</script>

<template>
  <div class="all row">
    <span class="muted grow"
      >Where you choose nothing, the project stays as it is, and you are asked again.</span
    >
    <UiButton small @click="chooseAll('project')">Keep all mine</UiButton>
    <UiButton small @click="chooseAll('file')">Take all from the file</UiButton>
  </div>
  <DataTable :label="label" :columns="COLUMNS" :rows="conflicts">
    <template #side="{ row }">
      <UiSegmented
        :label="`${row.name}, ${fieldLabel(row)}`"
        :options="row.field ? VALUE_SIDES : ROW_SIDES"
        :model-value="row.side ?? ''"
        @update:model-value="$event && emit('choose', { [row.key]: $event })"
      />
    </template>
  </DataTable>
</template>

<style scoped>
.all {
  padding: 6px 12px;
}
</style>
