<script setup lang="ts">
import { Library } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { FreshIds } from '../../../../core/editing/ids'
import { usesList } from '../../../../core/editing/in-use'
import type { Path } from '../../../../core/problem'
import type { Change, Json, ProjectDocument } from '../../../../core/project/document'
import { valueAt } from '../../../../core/project/edits'
import { childOf, itemsOf } from '../../../../core/project/json'
import {
  addMoveChanges,
  addRowChanges,
  READY_MADE_MOVES,
  READY_MADE_SKILLS,
  type ReadyMade,
} from '../../../../core/project/ready-made'
import { rowName } from '../../../../core/project/rows'
import { tacticSentence } from '../../../../core/tactics/sentence'
import type { Pickable } from '../../../components/types'
import UiPicker from '../../../components/UiPicker.vue'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import EntryList from '../fields/EntryList.vue'
import { appendEntry } from '../fields/form-edits'
import { pickableRows } from '../lineups/pickable-rows'
import { useEditors } from '../store'
import MoveForm from './MoveForm.vue'

/** The moves at `path`, in the order in which they are tried. In a game with skills they read as sentences. */
const { path } = defineProps<{ path: Path }>()

const project = useProject()
const editors = useEditors()
const moves = computed(() => itemsOf(project.valueAt(path)))
const list = useTemplateRef('list')
const hasSkills = computed(() => usesList(project.document, 'skills'))
const isTactic = (move: Json): boolean => hasSkills.value || childOf(move, 'skill') !== undefined
const titleOf = (move: Json): string =>
  isTactic(move) ? tacticSentence(move, project.document) : rowName(move, 'moves')

const howChosen = computed(() => {
  if (moves.value.length === 0) return 'It only attacks. Add a skill for it to use.'
  const drawnBy = ['weight', 'rating'].find((key) =>
    moves.value.some((move) => childOf(move, key) !== undefined),
  )
  const draw = drawnBy ? ` Of those in a row that have a ${drawnBy}, one is drawn.` : ''
  return `The first that fits is used.${draw} With none, it attacks.`
})

const skills = computed((): (Pickable & { readyMade?: ReadyMade })[] => [
  ...pickableRows('skills'),
  ...READY_MADE_SKILLS.filter(({ id }) => !project.rows('skills').has(id)).map((entry) => ({
    ...entry,
    group: `Ready-made: ${entry.group.toLowerCase()}`,
    readyMade: entry,
  })),
])

async function add(name: string, changes: (doc: ProjectDocument, at: Path) => Change[]): Promise<void> {
  const isAdded = await editors.applyAt(path, (doc, at) => ({
    label: `Add ${name}`,
    changes: changes(doc, at),
  }))
  if (isAdded) list.value?.openLast()
}

function addSkill({ id, name, readyMade }: (typeof skills.value)[number]): Promise<void> {
  return add(name, (doc, at) => {
    const { id: skill, changes } = readyMade ? addRowChanges(doc, readyMade, 'skills') : { id, changes: [] }
    return [...changes, { op: 'insert', path: [...at, itemsOf(valueAt(doc, at)).length], value: { skill } }]
  })
}

function addReadyMade(entry: ReadyMade): Promise<void> {
  return add(entry.name, (doc, at) => addMoveChanges(doc, entry, at.slice(0, -1)).changes)
}
</script>

<template>
  <EntryList ref="list" :path :noun="hasSkills ? 'tactic' : 'move'" :title-of :is-sentence="isTactic">
    <template #default="{ entry, at }"><MoveForm :path="at" :as-tactic="isTactic(entry)" /></template>
    <template v-if="hasSkills" #note>
      <p class="muted small">{{ howChosen }}</p>
    </template>
    <template #adders>
      <UiPicker
        v-if="hasSkills"
        label="Skills"
        :entries="skills"
        none="None matches. Write your own under Skills."
        @pick="addSkill"
      >
        <AddButton>Use a skill</AddButton>
      </UiPicker>
      <AddButton @click="appendEntry('Add move', path, { id: FreshIds.beside(moves).take('move') })">
        Add move
      </AddButton>
      <UiPicker
        label="Ready-made moves"
        none="None matches. Add your own, and build its effects from the menus."
        :entries="READY_MADE_MOVES.filter(({ enemyOnly }) => !enemyOnly || path[0] === 'enemies')"
        @pick="addReadyMade"
      >
        <AddButton :icon="Library">Ready-made moves</AddButton>
      </UiPicker>
    </template></EntryList
  >
</template>
