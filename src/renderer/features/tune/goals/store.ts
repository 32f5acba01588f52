import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { memoize } from '../../../../core/memo'
import { itemsOf } from '../../../../core/project/json'
import type { GoalOutcome } from '../../../../core/tune/goals/outcome'
import { describeOffender, goalTitle } from '../../../../core/tune/goals/sentences'
import { call } from '../../../../ipc/client'
import { checkGoalsCommand } from '../../../../ipc/commands/tune'
import { WORKING } from '../../../../ipc/schemas'
import { useLatest, versionOf } from '../../../composables/job'
import { useProject } from '../../../stores/project'
import { useResults } from '../../../stores/results'
import { nameOf } from '../names'

/** The goals of the working data, judged after every edit. */
export const useGoals = defineStore('goals', () => {
  const [project, results] = [useProject(), useResults()]
  const hasGoals = computed(() => itemsOf(project.document.goals).length > 0)
  // They wait for the live sweep, so they never slow the heatmap, and then find all that they need solved.
  const isSwept = computed(() => results.progress.state === 'done')
  const work = useLatest(
    () => (hasGoals.value && isSwept.value ? versionOf([WORKING]) : null),
    (_, { signal }) => call(checkGoalsCommand, { source: WORKING }, { signal }),
  )

  const latest = computed((): readonly GoalOutcome[] => work.lastGood ?? [])
  watch([() => project.session, hasGoals, () => work.error !== null], () => (work.lastGood = null))

  const failed = computed(() => latest.value.filter(({ passed }) => !passed))
  /** By board, tier, row and column. A row or a column is null where the fault is not one matchup's. */
  const notes = computed((): ReadonlyMap<string, readonly string[]> => {
    const byCell = new Map<string, string[]>()
    for (const { goal, offenders } of failed.value) {
      for (const offender of offenders) {
        const key = JSON.stringify([offender.board, offender.tier, offender.row, offender.column])
        const note = `Fails “${goalTitle(goal, nameOf)}”. ${describeOffender(goal, offender, nameOf)}`
        memoize(byCell, key, (): string[] => []).push(note)
      }
    }
    return byCell
  })

  return {
    outcomes: latest,
    failed,
    isStale: computed(() => hasGoals.value && (!isSwept.value || work.pending)),
    error: computed(() => work.error),
    notes,
    titleOf(id: string): string {
      const outcome = latest.value.find(({ goal }) => goal.id === id)
      return outcome ? goalTitle(outcome.goal, nameOf) : id
    },
  }
})
