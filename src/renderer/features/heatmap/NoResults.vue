<script setup lang="ts">
import { LoaderCircle, Swords, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { anyOne, nounsOf } from '../../../core/boards/nouns'
import type { Problem } from '../../../core/problem'
import { isTiered } from '../../../core/project/lists'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import { findAction, runAction } from '../../plugins/actions'
import { useProject } from '../../stores/project'
import { placeName } from '../data/place-name'
import { useView } from '../../stores/view'

/** Shows its slot where the tier on screen has fights, and otherwise why it has none. */
const [project, view] = [useProject(), useView()]
const board = computed(() => boardOf(view.board))
const missing = computed(() => {
  const empty = (['rows', 'columns'] as const).filter((axis) => !view.tierPlan?.[axis].length)
  return [...new Set(empty.map((axis) => board.value[axis]))]
})
const nouns = computed(() => missing.value.map((list) => nounsOf(list).many))
/** An error that may be why a list that has rows has none in the fights. */
const cause = computed(() => {
  const isWritten = missing.value.some((list) =>
    [...project.rows(list).values()].some(
      ({ tier }) => tier === 'all' || Number(tier ?? 1) === view.tier || !isTiered(list),
    ),
  )
  return isWritten ? project.problems.find(({ severity }) => severity === 'error') : undefined
})

function describe(problem: Problem): string {
  const { row, where } = placeName(project.document, problem)
  return `${row}${where && ` (${where})`}: ${problem.message}`
}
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
    v-else-if="cause"
    :icon="TriangleAlert"
    :title="`An error keeps the ${nouns.join(' and ')} out of the fights`"
    help="problems"
    :text="describe(cause)"
  >
    <UiButton variant="primary" @click="view.reveal(cause.path)">Go to the error</UiButton>
  </UiEmpty>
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
