<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { readCell } from '../../../core/editing/cell-text'
import type { Change, Json } from '../../../core/project/document'
import { valueAt } from '../../../core/project/edits'
import { fieldsOf } from '../../../core/project/fields'
import { itemsOf } from '../../../core/project/json'
import EditButton from '../../components/EditButton.vue'
import AddButton from './fields/AddButton.vue'
import FieldInput from './fields/FieldInput.vue'
import FieldProblems from './fields/FieldProblems.vue'
import { pastedBlock } from './fields/form-edits'
import { useEditors } from './store'
import { useProject } from '../../stores/project'

const FIRST_STEP = 100
const columns = fieldsOf('progression').filter(({ kind }) => kind === 'numbers')
const project = useProject()
const editors = useEditors()
const lists = computed(() =>
  columns.map(({ key }) => itemsOf(valueAt(project.document, ['progression', key]))),
)
const levels = computed(() => Math.max(...lists.value.map((list) => list.length)))

function store(label: string, next: readonly (readonly Json[])[]): void {
  const changes: Change[] = next.every((list) => list.length === 0)
    ? [{ op: 'remove', path: ['progression'] }]
    : columns.map(({ key }, index) => ({ op: 'set', path: ['progression', key], value: [...next[index]] }))
  void editors.apply(() => ({ label, changes }))
}

/** The next level takes as long as the last one did. */
function extended(list: readonly Json[]): readonly Json[] {
  if (list.length < levels.value) return list
  const [before, last] = [Number(list.at(-2)), Number(list.at(-1))]
  return [...list, list.length === 0 ? 0 : (last || 0) + (last - before || FIRST_STEP)]
}

function removeLevel(): void {
  store(
    'Remove level',
    lists.value.map((list) => list.slice(0, levels.value - 1)),
  )
}

/** A column or two from a spreadsheet fill the table from the cell that has the focus. */
function paste(event: ClipboardEvent, level: number, column: number): void {
  const block = pastedBlock(event)
  if (!block) return
  const pasted = lists.value.map((list, index) => {
    const values = block
      .map((line) => readCell(line[index - column] ?? '', 'number'))
      .filter((xp) => xp !== undefined)
    return list.toSpliced(level, values.length, ...values)
  })
  store('Paste XP', pasted)
}
</script>

<template>
  <div v-if="levels" class="levels form-grid">
    <span class="muted small">Level</span>
    <span v-for="{ key, label, help } in columns" :key class="muted small" :title="help">{{ label }}</span>
    <template v-for="level in levels" :key="level">
      <span class="level number">{{ level }}</span>
      <template v-for="({ key, label }, column) in columns" :key>
        <FieldInput
          v-if="level <= lists[column].length + 1"
          :path="['progression', key, level - 1]"
          :label="`${label} of level ${level}`"
          @paste="paste($event, level - 1, column)"
        />
        <span v-else />
      </template>
    </template>
  </div>
  <FieldProblems :path="['progression']" />
  <FieldProblems v-for="{ key } in columns" :key :path="['progression', key]" />
  <div class="row">
    <AddButton @click="store('Add level', lists.map(extended))">Add level</AddButton>
    <EditButton v-if="levels" small :icon="X" @click="removeLevel">Remove level {{ levels }}</EditButton>
  </div>
</template>

<style scoped>
.levels {
  grid-template-columns: 36px 1fr 1fr;
}

.level {
  line-height: 26px;
}
</style>
