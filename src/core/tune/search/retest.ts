/**
 * A search over sampled battles picks whatever its own dice favour. So it fights battles of its own,
 * and what it proposes is judged on the game's usual ones, which it never saw.
 */
import type { Workplace } from '../../boards/solving'
import { NOISE_ERRORS } from '../../estimates'
import { isShare, type Measure } from '../../measures'
import type { GoalOutcome } from '../goals/outcome'
import type { GoalsPlan } from '../goals/plan'
import { ROUGH_ERROR } from '../rough'
import type { TuneRequest } from './request'

const SEARCH_SEED = 0x7e57

export function searchWorkplace(workplace: Workplace, { target }: TuneRequest, measure: Measure): Workplace {
  const { options } = workplace
  const wanted =
    target && isShare(measure) ? Math.min(ROUGH_ERROR, target.within / NOISE_ERRORS) : ROUGH_ERROR
  return {
    ...workplace,
    options: { ...options, error: Math.max(options.error, wanted), seed: options.seed ^ SEARCH_SEED },
  }
}

/** The smallest change lands on a band's very edge, and would fail on other battles half of the time. So a failed band is narrowed. */
export function withMargins(plan: GoalsPlan, now: readonly GoalOutcome[], error: number): GoalsPlan {
  const goals = plan.goals.map((one, at) => {
    const { goal } = one
    if (now[at].passed || goal.kind !== 'band') return one
    const { min = 0, max = isShare(goal.measure) ? 1 : Infinity } = goal
    const margin = (edge: number): number =>
      Math.min(NOISE_ERRORS * error * (isShare(goal.measure) ? 1 : edge), (max - min) / 4)
    const isOpenAbove = max === Infinity || (isShare(goal.measure) && max === 1)
    return {
      ...one,
      goal: {
        ...goal,
        ...(min > 0 && { min: min + margin(min) }),
        ...(!isOpenAbove && { max: max - margin(max) }),
      },
    }
  })
  return { ...plan, goals }
}
