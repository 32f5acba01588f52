<script setup lang="ts">
import { computed } from 'vue'
import {
  addMemberChanges,
  MEMBER_LISTS,
  memberWords,
  type MemberKind,
} from '../../../../core/editing/lineups'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { childOf } from '../../../../core/project/json'
import type { Pickable } from '../../../components/types'
import UiPicker from '../../../components/UiPicker.vue'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import EntryList from '../fields/EntryList.vue'
import { useEditors } from '../store'
import MemberForm from './MemberForm.vue'
import { pickableRows } from './pickable-rows'

/** Picks and orders the members at `path`, a party's or an encounter's. */
const { path } = defineProps<{ path: Path }>()
const project = useProject()
const editors = useEditors()

const fighters = computed(() => {
  const kinds: MemberKind[] = path[0] === 'parties' ? ['hero', 'enemy'] : ['enemy', 'hero']
  return kinds.flatMap((kind) => pickableRows(MEMBER_LISTS[kind]).map((row) => ({ ...row, kind })))
})

function titleOf(member: Json): string {
  return memberWords(member, project.nameOf) + (childOf(member, 'moves') ? ', with own tactics' : '')
}

function add({ id, name, kind }: Pickable & { kind: MemberKind }): void {
  void editors.applyAt(path, (doc, at) => ({
    label: `Add ${name}`,
    changes: addMemberChanges(doc, at, kind, id),
  }))
}
</script>

<template>
  <EntryList :path noun="member" :title-of>
    <template #default="{ at }"><MemberForm :path="at" /></template>
    <template #adders>
      <UiPicker
        label="Heroes and enemies"
        :entries="fighters"
        none="Nobody matches. Add fighters under Heroes or Enemies."
        @pick="add"
      >
        <AddButton>Add member</AddButton>
      </UiPicker>
    </template></EntryList
  >
</template>
