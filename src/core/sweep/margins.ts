import { ROUNDING } from '../arithmetic'
import type { Estimate } from '../combat/options'
import { memoize } from '../memo'
import type { Thresholds } from '../project/resolved'
import type { PairResult } from './results'

/** A comparison closer than this many standard errors could go either way. */
const DOUBT = 2

/** How a comparison came out, and whether sampling error could turn it. */
export interface Ruling {
  readonly holds: boolean
  readonly inDoubt: boolean
}

const ZERO: Estimate = { value: 0, standardError: 0 }

function rule(a: Estimate, b: Estimate, gap: number, holds: (excess: number) => boolean): Ruling {
  const excess = a.value - b.value - gap
  const error = a === b ? 0 : Math.hypot(a.standardError, b.standardError)
  return { holds: holds(excess), inDoubt: Math.abs(excess) < DOUBT * error }
}

/** Whether `a` is more than `gap` above `b`. */
export function leadsByMore(a: Estimate, b: Estimate, gap: number): Ruling {
  return rule(a, b, gap, (excess) => excess > ROUNDING)
}

export function leadsByAtLeast(a: Estimate, b: Estimate, gap: number): Ruling {
  return rule(a, b, gap, (excess) => excess >= -ROUNDING)
}

export function highest<T extends Estimate>(estimates: readonly T[]): T {
  return estimates.reduce((best, next) => (next.value > best.value ? next : best))
}

/** The finest estimate of a pair's best win chance. */
export function judged(pair: PairResult): Estimate {
  return pair.closerLook ?? pair.best
}

/** All weapons against one enemy. */
export interface Contest {
  readonly enemy: string
  readonly pairs: readonly PairResult[]
  readonly leader: PairResult
  readonly top: Estimate
  readonly beatable: Ruling
  readonly realChoice: Ruling
}

export function contestsOf(
  pairs: readonly PairResult[],
  { beatable: least, tolerance }: Thresholds,
): Contest[] {
  const byEnemy = new Map<string, PairResult[]>()
  for (const pair of pairs) memoize(byEnemy, pair.enemy, () => []).push(pair)
  return [...byEnemy].map(([enemy, list]) => {
    const leader = list.reduce((best, next) => (judged(next).value > judged(best).value ? next : best))
    const top = judged(leader)
    const last = list.map(judged).reduce((worst, next) => (next.value < worst.value ? next : worst))
    const beatable = leadsByMore(top, ZERO, least)
    const conditions = [beatable, leadsByMore(top, last, tolerance)]
    const realChoice = {
      holds: conditions.every(({ holds }) => holds),
      inDoubt:
        conditions.some(({ inDoubt }) => inDoubt) &&
        conditions.every(({ holds, inDoubt }) => holds || inDoubt),
    }
    return { enemy, pairs: list, leader, top, beatable, realChoice }
  })
}

/** How a weapon or an armor class stands against one enemy. */
export interface Placing {
  readonly amongBest: Ruling
  readonly farBehind: Ruling
}

export function placingOf(own: Estimate, { top }: Contest, { tolerance, farBehind }: Thresholds): Placing {
  const trails = leadsByMore(top, own, tolerance)
  return { amongBest: { ...trails, holds: !trails.holds }, farBehind: leadsByAtLeast(top, own, farBehind) }
}
