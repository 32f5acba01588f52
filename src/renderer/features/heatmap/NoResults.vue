<script setup lang="ts">
import { LoaderCircle, Swords, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { anyOne, nounsOf } from '../../../core/boards/nouns'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import { findAction, runAction } from '../../plugins/actions'
import { useView } from '../../stores/view'

/** Shows its slot where the tier on screen has fights, and otherwise why it has none. */
const view = useView()
const board = computed(() => boardOf(view.board))
const missing = computed(() => {
  const empty = (['rows', 'columns'] as const).filter((axis) => !view.tierPlan?.[axis].length)
  return [...new Set(empty.map((axis) => board.value[axis]))]
})
const nouns = computed(() => missing.value.map((list) => nounsOf(list).many))
</script>

<template>
  <UiEmpty v-if="view.isPlanning" :icon="LoaderCircle" title="Reading the project…" />
  <UiEmpty
    v-else-if="!view.tierPlan"
    :icon="TriangleAlert"
    title="Nothing could be solved"
    help="problems"
    text="Fix the project's problems, and the results will follow."
  >
    <UiButton @click="runAction('problems')">Show problems</UiButton>
  </UiEmpty>
  <UiEmpty
    v-else-if="view.tierPlan.refusal"
    :icon="TriangleAlert"
    :title="`${view.tierPlan.name} cannot be solved`"
    help="limits"
    :text="view.tierPlan.refusal"
  />
  <UiEmpty
    v-else-if="missing.length > 0"
    :icon="Swords"
    :title="`${view.tierPlan.name} has no ${nouns.join(' or ')} yet`"
    help="start"
    :text="`Results appear as soon as ${anyOne(board.rows)} has ${anyOne(board.columns)} to fight. Rows with errors are left out.`"
  >
    <UiButton variant="primary" @click="view.reveal([missing[0]])">Go to {{ nouns[0] }}</UiButton>
    <UiButton v-if="findAction('import')" @click="runAction('import')">Import a spreadsheet…</UiButton>
  </UiEmpty>
  <slot v-else />
</template>
