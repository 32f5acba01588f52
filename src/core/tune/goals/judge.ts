import { judgeBand } from './band'
import type { GoalOutcome, Results } from './outcome'
import type { GoalsPlan } from './plan'
import { judgeVariety } from './variety'

/** In the goals' order. Each goal's offenders come worst first. */
export async function judgeGoals({ goals, thresholds }: GoalsPlan, results: Results): Promise<GoalOutcome[]> {
  const outcomes: GoalOutcome[] = []
  for (const plan of goals) {
    const { goal } = plan
    const { checked, offenders } =
      goal.kind === 'band' ? await judgeBand(plan, results) : await judgeVariety(plan, results, thresholds)
    outcomes.push({
      goal,
      passed: checked > 0 && offenders.length === 0,
      checked,
      offenders: offenders.toSorted((a, b) => b.shortfall - a.shortfall),
    })
  }
  return outcomes
}
