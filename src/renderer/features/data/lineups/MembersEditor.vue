<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import {
  addMemberChanges,
  MEMBER_LISTS,
  memberWords,
  type MemberKind,
} from '../../../../core/editing/lineups'
import type { Path } from '../../../../core/problem'
import { itemsOf } from '../../../../core/project/json'
import type { Pickable } from '../../../components/types'
import UiButton from '../../../components/UiButton.vue'
import UiPicker from '../../../components/UiPicker.vue'
import { useEntryKeys } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import EntryCard from '../fields/EntryCard.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { useOpenedEntry } from '../fields/opened-entry'
import { useEditors } from '../store'
import MemberForm from './MemberForm.vue'
import { pickableRows } from './pickable-rows'

/** Picks and orders the members at `path`, a party's or an encounter's. */
const { path } = defineProps<{ path: Path }>()
const project = useProject()
const editors = useEditors()
const members = computed(() => itemsOf(project.valueAt(path)))
const keys = useEntryKeys(() => members.value)
const { isOpen, setOpen } = useOpenedEntry(() => path)

const fighters = computed(() => {
  const kinds: MemberKind[] = path[0] === 'parties' ? ['hero', 'enemy'] : ['enemy', 'hero']
  return kinds.flatMap((kind) => pickableRows(MEMBER_LISTS[kind]).map((row) => ({ ...row, kind })))
})

function add({ id, name, kind }: Pickable & { kind: MemberKind }): void {
  void editors.applyAt(path, (doc, at) => ({
    label: `Add ${name}`,
    changes: addMemberChanges(doc, at, kind, id),
  }))
}
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(member, index) in members"
      :key="keys[index]"
      :open="isOpen(index)"
      :path="[...path, index]"
      :title="memberWords(member, project.nameOf)"
      :name="`member ${index + 1}`"
      :count="members.length"
      @update:open="setOpen(index, $event)"
    >
      <MemberForm :path="[...path, index]" />
    </EntryCard>
    <FieldProblems :path />
    <div>
      <UiPicker
        label="Heroes and enemies"
        :entries="fighters"
        none="Nobody matches. Add fighters under Heroes or Enemies."
        @pick="add"
      >
        <UiButton small :icon="Plus" :disabled="project.readOnly">Add member</UiButton>
      </UiPicker>
    </div>
  </div>
</template>
