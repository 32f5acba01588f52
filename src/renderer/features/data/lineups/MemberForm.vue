<script setup lang="ts">
import { computed } from 'vue'
import { MEMBER_LISTS, memberKind, memberName } from '../../../../core/editing/lineups'
import type { Path } from '../../../../core/problem'
import { fieldAt } from '../../../../core/project/fields'
import { childOf, itemsOf } from '../../../../core/project/json'
import { textAt } from '../../../../core/project/rows'
import { tacticSentences } from '../../../../core/tactics/sentence'
import EditButton from '../../../components/EditButton.vue'
import { useProject } from '../../../stores/project'
import MovesEditor from '../effects/MovesEditor.vue'
import FieldForm from '../fields/FieldForm.vue'
import { setField } from '../fields/form-edits'

/** One member: who it is, and what of its row it replaces on this side. */
const { path } = defineProps<{ path: Path }>()

const HERO_ONLY = ['hero', 'weapon', 'armor', 'ammo']
const PLACEHOLDERS = { level: 'The battle’s', weapon: 'Its own', ammo: 'The best' }

const project = useProject()
const member = computed(() => project.valueAt(path))
const kind = computed(() => memberKind(member.value))
const name = computed(() => memberName(member.value, project.nameOf))
const keys = computed(() => {
  const idle = ['moves', ...(kind.value === 'hero' ? ['enemy'] : HERO_ONLY)]
  return (fieldAt(path)?.fields ?? []).map(({ key }) => key).filter((key) => !idle.includes(key))
})
const usualMoves = computed(() => {
  const list = MEMBER_LISTS[kind.value]
  const row = project.rows(list).get(textAt(member.value, kind.value) ?? '')
  return [...itemsOf(row && project.valueAt([list, row.index, 'moves']))]
})
const hasOwnMoves = computed(() => childOf(member.value, 'moves') !== undefined)

function toggleTactics(): void {
  const label = hasOwnMoves.value ? 'Go back to the usual tactics' : 'Change tactics here'
  void setField(label, [...path, 'moves'], hasOwnMoves.value ? undefined : usualMoves.value)
}
</script>

<template>
  <FieldForm :path :keys :elsewhere="['moves']" :placeholders="PLACEHOLDERS" />
  <div v-if="childOf(member, 'armor') !== undefined">
    <EditButton small @click="setField('Wear its own armor', [...path, 'armor'], undefined)">
      Wear its own armor
    </EditButton>
  </div>
  <p class="eyebrow">{{ hasOwnMoves ? 'Tactics on this side' : `${name}’s usual tactics` }}</p>
  <MovesEditor v-if="hasOwnMoves" :path="[...path, 'moves']" />
  <ol v-else class="muted small stack gap-2 breaks">
    <li v-for="(sentence, index) in tacticSentences(usualMoves, project.document)" :key="index">
      {{ sentence }}.
    </li>
    <li>{{ usualMoves.length ? 'Otherwise, attack.' : 'Attack.' }}</li>
  </ol>
  <div>
    <EditButton small @click="toggleTactics">
      {{ hasOwnMoves ? 'Go back to the usual tactics' : 'Change tactics here' }}
    </EditButton>
  </div>
</template>
