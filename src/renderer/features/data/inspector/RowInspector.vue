<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { isUsualField, movesLabel } from '../../../../core/editing/in-use'
import { usesOfRows } from '../../../../core/editing/row-edits'
import type { SheetList } from '../../../../core/editing/sheet'
import { isLeafList, LISTS } from '../../../../core/project/lists'
import { rowId, rowName, rowsOf } from '../../../../core/project/rows'
import { tacticSentence } from '../../../../core/tactics/sentence'
import { useEntryKeys } from '../../../composables/identity'
import { steady } from '../../../composables/steady'
import { useProject } from '../../../stores/project'
import MovesEditor from '../effects/MovesEditor.vue'
import TextAndEffects from '../effects/TextAndEffects.vue'
import FieldControl from '../fields/FieldControl.vue'
import FieldForm from '../fields/FieldForm.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { useFormTarget } from '../fields/form-target'
import MembersEditor from '../lineups/MembersEditor.vue'
import StepsEditor from '../lineups/StepsEditor.vue'
import { useStandings } from '../standings'
import { PICKED_TACTICS, USUAL_ATTACK } from '../tactics/move-fields'
import ReplacedTactics from '../tactics/ReplacedTactics.vue'
import TacticForm from '../tactics/TacticForm.vue'
import LevelRows from './LevelRows.vue'
import RowMatchups from './RowMatchups.vue'
import UsesList from './UsesList.vue'

/** Made anew for each list, and kept from row to row. */
const { list, row } = defineProps<{ list: SheetList; row: number }>()

/** What is picked rather than typed comes first, since the grid beside it has the numbers. */
const PICKED = 'class caliber slot weapon armor targets cost perks hexes damageBonus resist'.split(' ')
const { fields, singular } = LISTS[list]
const allKeys = fields.map(({ key }) => key)
const ownEditors = [
  ...fields.filter(({ key, kind }) => kind === 'rows' || key === 'text').map(({ key }) => key),
  ...(list === 'parties' ? ['supplies'] : []),
  ...(list === 'skills' ? PICKED_TACTICS : []),
]
const inForms = allKeys.filter((key) => !ownEditors.includes(key))
const canBeUsed = !isLeafList(list)

const project = useProject()
const standingOf = useStandings(list)
useFormTarget(useTemplateRef('form'))
const path = computed(() => [list, row])
const value = computed(() => rowsOf(project.document, list)[row])
const picked = steady(() =>
  PICKED.filter(
    (key) =>
      inForms.includes(key) &&
      isUsualField(project.document, path.value, key) &&
      !(list === 'heroes' && key === 'resist'),
  ),
)
const others = computed(() => inForms.filter((key) => !picked.value.includes(key)))
const rowKeys = useEntryKeys(() => rowsOf(project.document, list))
const standing = computed(() => standingOf(value.value))
const uses = steady(() => usesOfRows(project.document, list, [row]))
</script>

<template>
  <div ref="form" class="scroll" role="region" aria-label="Inspector" :data-path="JSON.stringify(path)">
    <section class="stack">
      <h2 class="truncate">{{ rowName(value, list) || `Row ${row + 1}` }}</h2>
      <FieldProblems :path />
      <FieldForm v-if="picked.length" :path :keys="picked" :elsewhere="Object.keys(value ?? {})" />
      <TextAndEffects v-if="ownEditors.includes('effects')" :path />
      <MembersEditor v-if="ownEditors.includes('members')" :path="[...path, 'members']" />
      <StepsEditor v-if="ownEditors.includes('steps')" :path="[...path, 'steps']" />
    </section>
    <section v-if="ownEditors.includes('supplies')" class="stack">
      <h3>Supplies</h3>
      <FieldControl :path="[...path, 'supplies']" />
    </section>
    <section v-if="list === 'skills'" class="stack">
      <h3>Usual tactic</h3>
      <p class="muted small">
        {{ tacticSentence(value, project.document) }}. A fighter’s own tactic replaces this.
      </p>
      <TacticForm :key="rowKeys[row]" :path />
    </section>
    <section v-if="standing" class="stack">
      <RowMatchups :id="rowId(value, list)" :list :standing />
    </section>
    <template v-if="ownEditors.includes('mastery')">
      <section class="stack">
        <h3>{{ list === 'armorClasses' ? 'Mastery, for a full set' : 'Mastery' }}</h3>
        <LevelRows :path="[...path, 'mastery']" noun="mastery level" />
      </section>
      <section class="stack">
        <h3>Perks, by specialisation level</h3>
        <LevelRows :path="[...path, 'perks']" noun="unlock" />
      </section>
    </template>
    <section v-if="ownEditors.includes('moves')" class="stack">
      <h3>{{ movesLabel(project.document) }}</h3>
      <ReplacedTactics :id="rowId(value, list)" :list />
      <MovesEditor :path="[...path, 'moves']" />
    </section>
    <section v-if="canBeUsed || uses.length" class="stack">
      <h3>Used by</h3>
      <UsesList v-if="uses.length" :uses />
      <p v-else class="muted">Nothing uses this {{ singular }} yet.</p>
    </section>
    <section class="stack">
      <h3>Fields</h3>
      <FieldForm
        :path
        :keys="others"
        :elsewhere="allKeys"
        :placeholders="list === 'skills' ? USUAL_ATTACK : {}"
      />
    </section>
  </div>
</template>

<style scoped>
section {
  padding: 10px 12px 12px;
}

section + section {
  border-top: 1px solid var(--border);
}
</style>
