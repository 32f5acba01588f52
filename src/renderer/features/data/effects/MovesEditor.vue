<script setup lang="ts">
import { Library, Plus } from '@lucide/vue'
import { computed, watch } from 'vue'
import { FreshIds } from '../../../../core/editing/ids'
import { valueAt } from '../../../../core/project/edits'
import { type ListName, fieldAt } from '../../../../core/project/fields'
import { samePath } from '../../../../core/project/identity'
import { itemsOf } from '../../../../core/project/json'
import { addMoveChanges, READY_MADE_MOVES, type ReadyMade } from '../../../../core/project/ready-made'
import UiButton from '../../../components/UiButton.vue'
import { rowName } from '../../../../core/project/rows'
import { useEntryKeys, useFollowedPath } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import EntryCard from '../fields/EntryCard.vue'
import { startsWith } from '../fields/field-facts'
import FieldForm from '../fields/FieldForm.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { appendEntry } from '../fields/form-edits'
import { useEditors } from '../store'
import ReadyMadePicker from './ReadyMadePicker.vue'
import TextAndEffects from './TextAndEffects.vue'

const { list, row } = defineProps<{ list: ListName; row: number }>()
const REPLACING = ['accuracy', 'damage', 'damageType', 'shots', 'minRange', 'optimalRange']
const PLACEHOLDERS = Object.fromEntries(REPLACING.map((key) => [key, 'As usual']))

const project = useProject()
const editors = useEditors()
const path = computed(() => [list, row, 'moves'])
const moves = computed(() => itemsOf(valueAt(project.document, path.value)))
const moveKeys = useEntryKeys(() => moves.value)
const KEYS = ['id', 'name', 'note', 'when', 'cooldown', 'continues', ...REPLACING]
const moveFields = computed(() => (fieldAt(path.value)?.fields ?? []).map(({ key }) => key))
/** One move is open at a time, as each is a long form. */
const opened = useFollowedPath()

async function addReadyMade(entry: ReadyMade): Promise<void> {
  await editors.applyAt([list, row], (doc, at) => ({
    label: `Add ${entry.name}`,
    changes: addMoveChanges(doc, entry, list, Number(at[1])).changes,
  }))
  opened.value = [...path.value, moves.value.length - 1]
}

watch(
  [() => editors.formTarget, path],
  ([target]) => {
    if (target && startsWith(target, path.value)) opened.value = [...path.value, target[3] ?? 0]
  },
  { immediate: true },
)
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(move, index) in moves"
      :key="moveKeys[index]"
      :open="samePath(opened, [...path, index])"
      :path="[...path, index]"
      :title="rowName(move, 'moves')"
      :name="`move ${index + 1}`"
      :count="moves.length"
      @update:open="opened = $event ? [...path, index] : null"
    >
      <FieldForm :path="[...path, index]" :keys="KEYS" :elsewhere="moveFields" :placeholders="PLACEHOLDERS" />
      <TextAndEffects :path="[...path, index]" />
    </EntryCard>
    <FieldProblems :path />
    <div class="row">
      <UiButton
        small
        :icon="Plus"
        :disabled="project.readOnly"
        @click="appendEntry('Add move', path, { id: FreshIds.beside(moves).take('move') })"
      >
        Add move
      </UiButton>
      <ReadyMadePicker
        label="Ready-made moves"
        :entries="READY_MADE_MOVES.filter(({ enemyOnly }) => !enemyOnly || list === 'enemies')"
        @pick="addReadyMade"
      >
        <UiButton small :icon="Library" :disabled="project.readOnly">Ready-made moves</UiButton>
      </ReadyMadePicker>
    </div>
  </div>
</template>
