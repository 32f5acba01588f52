<script setup lang="ts">
import { ArrowRight, Target } from '@lucide/vue'
import { computed } from 'vue'
import { valueAt } from '../../../../core/project/edits'
import { itemsOf } from '../../../../core/project/json'
import { namesOf } from '../../../../core/project/rows'
import { describeOffender, describeOutcome, goalTitle } from '../../../../core/tune/goals/sentences'
import { call } from '../../../../ipc/client'
import { checkGoalsCommand } from '../../../../ipc/commands/tune'
import type { DataSource } from '../../../../ipc/schemas'
import { withEdits } from '../../compare/sources'
import { useCompare } from '../../compare/store'
import UiEmpty from '../../../components/UiEmpty.vue'
import UiNotice from '../../../components/UiNotice.vue'
import { useLatest, versionOf } from '../../../composables/job'
import GoalStatus from './GoalStatus.vue'

const compare = useCompare()
const goals = computed(() => itemsOf(valueAt(compare.diff?.after ?? {}, ['goals'])))
const nameOf = computed(() => namesOf(compare.diff?.after ?? {}))

/** Both sides are held to the later one's goals, so a pass from before a goal was written is judged too. */
const withTheseGoals = (source: DataSource): DataSource =>
  withEdits(source, [{ op: 'set', path: ['goals'], value: [...goals.value] }])

const work = useLatest(
  () => {
    if (!compare.sources || goals.value.length === 0) return null
    const sources = [withTheseGoals(compare.sources.before), compare.sources.after]
    return { sources, version: versionOf(sources) }
  },
  ({ sources }, { signal }) =>
    Promise.all(sources.map((source) => call(checkGoalsCommand, { source }, { signal }))),
)
const rows = computed(() => {
  const [before = [], after = []] = work.result ?? []
  const all = after.map((now) => ({ now, was: before.find(({ goal }) => goal.id === now.goal.id) }))
  const hasChanged = ({ now, was }: (typeof all)[number]): number => Number(now.passed !== was?.passed)
  return all.sort((a, b) => hasChanged(b) - hasChanged(a))
})
</script>

<template>
  <UiEmpty
    v-if="goals.length === 0"
    :icon="Target"
    title="No goals to compare"
    help="goals"
    text="Add some on the Goals screen, and this shows which a change fixes or breaks."
  />
  <div
    v-else
    class="scroll padded stack"
    tabindex="0"
    role="group"
    aria-label="Goals before and after"
    :aria-busy="work.pending"
  >
    <UiNotice v-if="work.error" tone="danger">{{ work.error }}</UiNotice>
    <p v-else-if="!work.result" class="muted">Checking the goals…</p>
    <article
      v-for="{ now, was } in rows"
      :key="now.goal.id"
      class="card stack"
      :class="{ stale: work.pending }"
    >
      <strong>{{ goalTitle(now.goal, nameOf) }}</strong>
      <div class="row">
        <GoalStatus v-if="was" :outcome="was" />
        <span v-else class="muted small">Did not apply</span>
        <ArrowRight :size="13" role="img" aria-label="became" />
        <GoalStatus :outcome="now" />
      </div>
      <p class="muted small">
        {{ describeOutcome(now, nameOf) }}
        <template v-if="now.offenders.length > 0">{{
          describeOffender(now.goal, now.offenders[0], nameOf)
        }}</template>
      </p>
    </article>
  </div>
</template>
