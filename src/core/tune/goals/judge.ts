import { judgeBand } from './band'
import { isIncomplete, type GoalOutcome, type Results } from './outcome'
import type { GoalsPlan } from './plan'
import { judgeVariety } from './variety'

/** In the goals' order. Each goal's offenders come worst first. */
export async function judgeGoals({ goals, thresholds }: GoalsPlan, results: Results): Promise<GoalOutcome[]> {
  const outcomes: GoalOutcome[] = []
  for (const plan of goals) {
    const { goal, leftOut } = plan
    const { checked, offenders, unsolved } =
      goal.kind === 'band'
        ? await judgeBand(plan, results, thresholds)
        : await judgeVariety(plan, results, thresholds)
    outcomes.push({
      goal,
      passed: checked > 0 && offenders.length === 0 && !isIncomplete({ leftOut, unsolved }),
      checked,
      leftOut,
      unsolved,
      offenders: offenders.toSorted((a, b) => b.shortfall - a.shortfall),
    })
  }
  return outcomes
}
