<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { usesOfRows } from '../../../../core/editing/row-edits'
import type { SheetList } from '../../../../core/editing/sheet'
import { isLeafList, LISTS } from '../../../../core/project/lists'
import { rowId, rowName, rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import MovesEditor from '../effects/MovesEditor.vue'
import TextAndEffects from '../effects/TextAndEffects.vue'
import FieldForm from '../fields/FieldForm.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { useFormTarget } from '../fields/form-target'
import { useStandings } from '../standings'
import LevelRows from './LevelRows.vue'
import RowMatchups from './RowMatchups.vue'
import UsesList from './UsesList.vue'

/** Made anew for each list, and kept from row to row. */
const { list, row } = defineProps<{ list: SheetList; row: number }>()

/** What is picked rather than typed comes first, since the grid beside it has the numbers. */
const PICKED = ['class', 'caliber', 'slot', 'perks', 'hexes', 'damageBonus', 'resist']
const { fields, singular } = LISTS[list]
const allKeys = fields.map(({ key }) => key)
const ownEditors = fields.filter(({ key, kind }) => kind === 'rows' || key === 'text').map(({ key }) => key)
const picked = PICKED.filter((key) => allKeys.includes(key) && !ownEditors.includes(key))
const others = allKeys.filter((key) => !picked.includes(key) && !ownEditors.includes(key))
const canBeUsed = !isLeafList(list)

const project = useProject()
const standingOf = useStandings(list)
useFormTarget(useTemplateRef('form'))
const path = computed(() => [list, row])
const value = computed(() => rowsOf(project.document, list)[row])
const standing = computed(() => standingOf(value.value))
const uses = computed(() => usesOfRows(project.document, list, [row]))
</script>

<template>
  <div ref="form" class="scroll" role="region" aria-label="Inspector" :data-path="JSON.stringify(path)">
    <section class="stack">
      <h2 class="truncate">{{ rowName(value, list) || `Row ${row + 1}` }}</h2>
      <FieldProblems :path />
      <FieldForm v-if="picked.length" :path :keys="picked" :elsewhere="Object.keys(value ?? {})" />
      <TextAndEffects v-if="ownEditors.includes('effects')" :path />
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
      <h3>Moves</h3>
      <MovesEditor :list :row />
    </section>
    <section v-if="canBeUsed || uses.length" class="stack">
      <h3>Used by</h3>
      <UsesList v-if="uses.length" :uses />
      <p v-else class="muted">Nothing uses this {{ singular }} yet.</p>
    </section>
    <section class="stack">
      <h3>Fields</h3>
      <FieldForm :path :keys="others" :elsewhere="allKeys" />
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
