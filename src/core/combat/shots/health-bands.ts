import { evaluate } from '../../formula/evaluate'
import type { Expr } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { comparisonsOn } from '../../formula/straight'
import { RecentCache, memoize } from '../../memo'
import { contentKey } from '../content-key'
import { unlessItFails } from '../../problem'
import { other, variableOf, variablesIn, type OwnedFormula, type Side, type Variable } from '../variables'
import type { OffensePlan } from './offense-plan'

/** One fighter's health, cut into runs over which a shot stays the same. */
export class Bands {
  readonly count: number

  /** `starts` has the lowest health of each band but the first; null makes every value its own band. */
  constructor(
    private readonly starts: readonly number[] | null,
    maxHealth: number,
  ) {
    this.count = starts ? starts.length + 1 : maxHealth
  }

  indexOf(health: number): number {
    const starts = this.starts
    if (!starts) return health - 1
    let index = 0
    while (index < starts.length && starts[index] <= health) index++
    return index
  }

  /** The lowest health in this one's band. */
  startOf(health: number): number {
    return this.starts ? (this.starts[this.indexOf(health) - 1] ?? 1) : health
  }

  /** The lowest health above this one's band. */
  endOf(health: number): number {
    return this.starts ? (this.starts[this.indexOf(health)] ?? Infinity) : health + 1
  }
}

const WHOLE = new Bands([], 1)
const MAX_SCANNED = 100_000
const MAX_BANDS = 64
const known = new RecentCache<number[] | null>(250_000, (steps) => (steps?.length ?? 0) + 20)

export function healthBands(
  plan: OffensePlan,
  modifiers: readonly OwnedFormula[],
  side: Side,
  maxHealth: number,
  valueOf: (variable: Variable) => Num,
): Bands {
  if (!plan.readsHealth[side]) return WHOLE
  const health = `${side}.health`
  const readers = modifiers.filter((modifier) => variablesIn(modifier).includes(health))
  const isTangled =
    plan.shot.inputs.some((name) => variableOf(name, plan.attacker) === health) ||
    readers.some((modifier) => variablesIn(modifier).includes(`${other(side)}.health`))
  if (isTangled) return new Bands(null, maxHealth)
  const steps = readers.map((modifier) => {
    const values = variablesIn(modifier).map(valueOf).map(num.numKey).join()
    const key = `${contentKey(modifier.formula)}${modifier.owner}${health}${maxHealth}:${values}`
    return memoize(known, key, () => stepsOf(modifier, health, maxHealth, valueOf))
  })
  const starts = steps.every((list) => list !== null)
    ? [...new Set(steps.flat())].sort((a, b) => a - b)
    : null
  return new Bands(starts && starts.length <= MAX_BANDS ? starts : null, maxHealth)
}

/** The healths at which a modifier differs from what it is at one less. Null if there are too many to try. */
function stepsOf(
  { formula, owner }: OwnedFormula,
  health: Variable,
  maxHealth: number,
  valueOf: (variable: Variable) => Num,
): number[] | null {
  const isHealth = (name: string): boolean => variableOf(name, owner) === health
  const at = (now: number, expr?: Expr): Num =>
    evaluate(expr ? { ...formula, expr } : formula, (name) =>
      isHealth(name) ? now : valueOf(variableOf(name, owner)),
    )
  const crossing = ([left, right]: readonly Expr[]): number[] => {
    const gapAt = (now: number): Num => num.subtract(at(now, left), at(now, right))
    const fall = num.subtract(gapAt(0), gapAt(1))
    const point = fall === 0 ? 0 : num.wholePart(num.divide(gapAt(0), fall))
    return [point, point + 1]
  }
  const suspects =
    unlessItFails(() => comparisonsOn(formula.expr, isHealth)?.flatMap(crossing)) ??
    (maxHealth > MAX_SCANNED ? null : Array.from({ length: maxHealth }, (_, index) => index + 1))
  const keyAt = (now: number): string | undefined => unlessItFails(() => num.numKey(at(now)))
  return suspects?.filter((now) => now > 1 && now <= maxHealth && keyAt(now) !== keyAt(now - 1)) ?? null
}
