<script setup lang="ts">
import { ArrowDown, ArrowUp, Ellipsis, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import {
  addEntry,
  entryIndex,
  entryNames,
  moveEntry,
  removeEntry,
  renameEntry,
} from '../../../core/rules-editing/entries'
import { renameStat } from '../../../core/rules-editing/stat-rename'
import type { Path } from '../../../core/problem'
import type { Change, ProjectDocument } from '../../../core/project/document'
import type { MenuEntry } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiMenu from '../../components/UiMenu.vue'
import { useEntryKeys } from '../../composables/identity'
import DraftInput from '../data/fields/DraftInput.vue'
import { useEditors } from '../data/store'
import FieldProblems from '../data/fields/FieldProblems.vue'
import { useProject } from '../../stores/project'
import { useLab } from './store'

/** The named entries under one key of the rules, to add, rename, reorder and remove. The slot edits one. */
const {
  list,
  noun,
  fixed = [],
} = defineProps<{
  list: string
  noun: string
  /** Names that the preset supplies whatever the document says. */
  fixed?: readonly string[]
  /** Puts an entry's fields under its name rather than beside it. */
  tall?: boolean
}>()
const [lab, project, editors] = [useLab(), useProject(), useEditors()]
const names = computed(() => entryNames(lab.rules, list))
const pathOf = (name: string, index: number): Path => [list, Array.isArray(lab.rules[list]) ? index : name]

const entryKeys = useEntryKeys(() => names.value)

/** The entry is looked up by its name when the edit is made, as it may have moved by then. */
function editEntry(
  verb: string,
  name: string,
  seenAt: number,
  make: (doc: ProjectDocument, index: number) => Change[],
): Promise<boolean> {
  return lab.edit(`${verb} ${name}`, (doc) => make(doc, entryIndex(doc, list, name, seenAt)))
}

function menuOf(name: string, index: number): MenuEntry[] {
  const move = (by: number): unknown =>
    editEntry('Move', name, index, (doc, at) => moveEntry(doc, list, at, at + by))
  const remove = (): unknown => editEntry('Remove', name, index, (doc, at) => removeEntry(doc, list, at))
  const isLast = index === names.value.length - 1
  return [
    { label: 'Move up', icon: ArrowUp, disabled: index <= fixed.length, run: () => move(-1) },
    { label: 'Move down', icon: ArrowDown, disabled: isLast, run: () => move(1) },
    { label: 'Remove', icon: Trash2, run: remove },
  ]
}

function rename(old: string, index: number, name: string): Promise<boolean> {
  return editEntry('Rename', old, index, (doc, at) =>
    list === 'stats' ? renameStat(doc, old, name) : renameEntry(doc, list, at, name),
  )
}

async function add(box: HTMLInputElement): Promise<void> {
  const name = box.value.trim()
  if (!name || !(await lab.edit(`Add ${noun}`, (doc) => addEntry(doc, list, name)))) return
  box.value = ''
  if (list === 'slots' || list === 'stats') return
  const path = ['rules', ...pathOf(name, names.value.indexOf(name))]
  editors.formTarget =
    list === 'outcomes' ? [...path, 'chance'] : list === 'counters' ? [...path, 'max'] : path
}

const boxOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement
</script>

<template>
  <div
    v-for="(name, index) in names"
    :key="entryKeys[index]"
    class="entry form-grid"
    :class="{ tall, bare: !$slots.default }"
  >
    <span v-if="fixed.includes(name)" class="name mono truncate" :title="name">{{ name }}</span>
    <DraftInput
      v-else
      class="mono"
      :aria-label="`Name of ${noun} ${index + 1}`"
      :value="name"
      :store="(typed) => rename(name, index, typed)"
    />
    <div v-if="$slots.default" class="fields"><slot :entry="name" :at="pathOf(name, index)" /></div>
    <UiMenu v-if="!project.readOnly && !fixed.includes(name)" :entries="menuOf(name, index)">
      <UiButton class="more" :icon="Ellipsis" :label="`Move or remove ${name}`" />
    </UiMenu>
    <div v-if="tall || !$slots.default" class="problems whole">
      <FieldProblems :path="['rules', ...pathOf(name, index)]" />
      <FieldProblems :path="['rules', ...pathOf(name, index), 'name']" />
    </div>
  </div>
  <FieldProblems :path="['rules', list]" />
  <input
    v-if="!project.readOnly"
    class="input add"
    :aria-label="`Add ${noun}`"
    :placeholder="`Add ${noun}: type a name, then Enter`"
    spellcheck="false"
    @keydown.enter.prevent="add(boxOf($event))"
  />
</template>

<style scoped>
.entry {
  grid-template-columns: 104px minmax(0, 1fr) var(--control);
  gap: 4px 6px;
}

.entry > .input {
  width: 100%;
}

.name {
  line-height: var(--control);
}

.tall,
.bare {
  grid-template-columns: minmax(0, 1fr) var(--control);
}

.tall {
  padding: 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}

.tall .fields {
  display: grid;
  grid-area: 2 / 1 / auto / -1;
  grid-template-columns: 64px minmax(0, 1fr);
  align-items: baseline;
  gap: 4px 6px;
}

.problems:not(:has(p)) {
  display: none;
}

.add:not(:focus) {
  border-style: dashed;
  background: none;
}
</style>
