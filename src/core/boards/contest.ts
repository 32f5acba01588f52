import { ROUNDING } from '../arithmetic'
import { groupBy } from '../collections'
import { NOISE_ERRORS } from '../estimates'
import type { Estimate, Measure } from '../measures'
import type { Thresholds } from '../project/resolved'
import type { CellResult, Solution } from './cell'

/** How a comparison came out, and whether sampling error could turn it. */
export interface Ruling {
  readonly holds: boolean
  readonly inDoubt: boolean
}

const ZERO: Estimate = { value: 0, standardError: 0 }

function rule(a: Estimate, b: Estimate, gap: number, holds: (excess: number) => boolean): Ruling {
  const excess = a.value - b.value - gap
  const error = a === b ? 0 : Math.hypot(a.standardError, b.standardError)
  return { holds: holds(excess), inDoubt: Math.abs(excess) < NOISE_ERRORS * error }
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

/** The figure that people see. */
export function shown({ measures }: Solution, measure: Measure): Estimate {
  return measures[measure] ?? ZERO
}

/** The finest estimate that there is of it. */
export function finest(solution: Solution, measure: Measure): Estimate {
  return solution.closerLook?.[measure] ?? shown(solution, measure)
}

/** All rows against one column, by one measure. */
export interface Contest<Detail = unknown> {
  readonly column: string
  readonly measure: Measure
  readonly results: readonly CellResult<Detail>[]
  readonly leader: CellResult<Detail>
  readonly top: Estimate
  readonly beatable: Ruling
  readonly realChoice: Ruling
}

export function contestsOf<Detail>(
  all: readonly CellResult<Detail>[],
  { beatable: least, tolerance }: Thresholds,
  measure: Measure,
): Contest<Detail>[] {
  return [...groupBy(all, ({ column }) => column)].map(([column, results]) => {
    const figures = results.map((result) => finest(result, measure))
    const top = highest(figures)
    const last = figures.reduce((worst, next) => (next.value < worst.value ? next : worst))
    const beatable = leadsByMore(top, ZERO, least)
    const conditions = [beatable, leadsByMore(top, last, tolerance)]
    const realChoice = {
      holds: conditions.every(({ holds }) => holds),
      inDoubt:
        conditions.some(({ inDoubt }) => inDoubt) &&
        conditions.every(({ holds, inDoubt }) => holds || inDoubt),
    }
    return { column, measure, results, leader: results[figures.indexOf(top)], top, beatable, realChoice }
  })
}

/** How an item stands against one column. */
export interface Placing {
  readonly amongBest: Ruling
  readonly farBehind: Ruling
  /** Whether the column offers a real choice. */
  readonly counts: Ruling
}

export function placingOf(own: Estimate, { top, realChoice }: Contest, limits: Thresholds): Placing {
  const trails = leadsByMore(top, own, limits.tolerance)
  return {
    amongBest: { ...trails, holds: !trails.holds },
    farBehind: leadsByAtLeast(top, own, limits.farBehind),
    counts: realChoice,
  }
}

/** The sampled cells whose error could change how a row stands. */
export function cellsInDoubt(contests: readonly Contest[], thresholds: Thresholds): CellResult[] {
  return contests.flatMap((contest) => {
    const { results, measure, leader, beatable } = contest
    const doubtful = results.filter((result) => {
      const { amongBest, farBehind } = placingOf(finest(result, measure), contest, thresholds)
      return amongBest.inDoubt || farBehind.inDoubt
    })
    return [...new Set([...(doubtful.length > 0 || beatable.inDoubt ? [leader] : []), ...doubtful])].filter(
      (result) => shown(result, measure).standardError > 0 && !result.closerLook,
    )
  })
}
