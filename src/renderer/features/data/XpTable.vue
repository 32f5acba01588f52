<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { readCell } from '../../../core/editing/cell-text'
import type { Change, Json, ProjectDocument } from '../../../core/project/document'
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

type Lists = readonly (readonly Json[])[]

const FIRST_STEP = 100
const columns = fieldsOf('progression').filter(({ kind }) => kind === 'numbers')
const project = useProject()
const editors = useEditors()
const listsIn = (doc: ProjectDocument): Lists =>
  columns.map(({ key }) => itemsOf(valueAt(doc, ['progression', key])))
const levelsIn = (all: Lists): number => Math.max(...all.map((list) => list.length))
const lists = computed(() => listsIn(project.document))
const levels = computed(() => levelsIn(lists.value))

/** `change` sees the lists when the edit's turn comes, and so with whatever was typed just before. */
function store(label: string, change: (now: Lists) => Lists): void {
  void editors.apply((doc) => {
    const next = change(listsIn(doc))
    const changes: Change[] = next.every((list) => list.length === 0)
      ? [{ op: 'remove', path: ['progression'] }]
      : columns.map(({ key }, index) => ({ op: 'set', path: ['progression', key], value: [...next[index]] }))
    return { label, changes }
  })
}

/** The next level takes as long as the last one did. */
function extended(list: readonly Json[], all: Lists): readonly Json[] {
  if (list.length < levelsIn(all)) return list
  const [before, last] = [Number(list.at(-2)), Number(list.at(-1))]
  return [...list, list.length === 0 ? 0 : (last || 0) + (last - before || FIRST_STEP)]
}

function removeLevel(): void {
  store('Remove level', (now) => now.map((list) => list.slice(0, levelsIn(now) - 1)))
}

/** A column or two from a spreadsheet fill the table from the cell that has the focus. */
function paste(event: ClipboardEvent, level: number, column: number): void {
  const block = pastedBlock(event)
  if (!block) return
  const pasted = (now: Lists): Lists =>
    now.map((list, index) => {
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
    <AddButton @click="store('Add level', (now) => now.map((list) => extended(list, now)))"
      >Add level</AddButton
    >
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
