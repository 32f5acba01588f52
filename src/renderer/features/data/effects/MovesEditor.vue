<script setup lang="ts">
import { Library, Plus } from '@lucide/vue'
import { computed } from 'vue'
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
import UiButton from '../../../components/UiButton.vue'
import UiPicker from '../../../components/UiPicker.vue'
import { useEntryKeys } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import EntryCard from '../fields/EntryCard.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { appendEntry } from '../fields/form-edits'
import { useOpenedEntry } from '../fields/opened-entry'
import { pickableRows } from '../lineups/pickable-rows'
import { useEditors } from '../store'
import MoveForm from './MoveForm.vue'

/** The moves at `path`, in the order in which they are tried. In a game with skills they read as sentences. */
const { path } = defineProps<{ path: Path }>()

const project = useProject()
const editors = useEditors()
const moves = computed(() => itemsOf(project.valueAt(path)))
const moveKeys = useEntryKeys(() => moves.value)
const { isOpen, setOpen } = useOpenedEntry(() => path)
const hasSkills = computed(() => usesList(project.document, 'skills'))
const isTactic = (move: Json): boolean => hasSkills.value || childOf(move, 'skill') !== undefined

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
  if (isAdded) setOpen(moves.value.length - 1, true)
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
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(move, index) in moves"
      :key="moveKeys[index]"
      :open="isOpen(index)"
      :path="[...path, index]"
      :title="isTactic(move) ? tacticSentence(move, project.document) : rowName(move, 'moves')"
      :is-sentence="isTactic(move)"
      :name="`move ${index + 1}`"
      :count="moves.length"
      @update:open="setOpen(index, $event)"
    >
      <MoveForm :path="[...path, index]" :as-tactic="isTactic(move)" />
    </EntryCard>
    <p v-if="hasSkills" class="muted small">{{ howChosen }}</p>
    <FieldProblems :path />
    <div class="row wrap">
      <UiPicker
        v-if="hasSkills"
        label="Skills"
        :entries="skills"
        none="None matches. Write your own under Skills."
        @pick="addSkill"
      >
        <UiButton small :icon="Plus" :disabled="project.readOnly">Use a skill</UiButton>
      </UiPicker>
      <UiButton
        small
        :icon="Plus"
        :disabled="project.readOnly"
        @click="appendEntry('Add move', path, { id: FreshIds.beside(moves).take('move') })"
      >
        Add move
      </UiButton>
      <UiPicker
        label="Ready-made moves"
        none="None matches. Add your own, and build its effects from the menus."
        :entries="READY_MADE_MOVES.filter(({ enemyOnly }) => !enemyOnly || path[0] === 'enemies')"
        @pick="addReadyMade"
      >
        <UiButton small :icon="Library" :disabled="project.readOnly">Ready-made moves</UiButton>
      </UiPicker>
    </div>
  </div>
</template>
