import { evaluate } from '../../formula/evaluate'
import { numKey, type Num } from '../../formula/num'
import { RecentCache, remembered } from '../../memo'
import { InputError } from '../../problem'
import { contentKey } from '../content-key'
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

  /** The lowest health above this one's band. */
  endOf(health: number): number {
    return this.starts ? (this.starts[this.indexOf(health)] ?? Infinity) : health + 1
  }
}

const WHOLE = new Bands([], 1)
const MOST_SCANNED = 100_000
const scans = new RecentCache<number[]>(250_000, (steps) => steps.length + 20)

export function healthBands(
  plan: OffensePlan,
  modifiers: readonly OwnedFormula[],
  side: Side,
  maxHealth: number,
  known: (variable: Variable) => Num,
): Bands {
  const health = `${side}.health`
  if (!plan.readsHealth[side]) return WHOLE
  const readers = modifiers.filter((modifier) => variablesIn(modifier).includes(health))
  const cannotScan =
    maxHealth > MOST_SCANNED ||
    plan.shot.inputs.some((name) => variableOf(name, plan.attacker) === health) ||
    readers.some((modifier) => variablesIn(modifier).includes(`${other(side)}.health`))
  if (cannotScan) return new Bands(null, maxHealth)
  const starts = [...new Set(readers.flatMap((modifier) => stepsOf(modifier, health, maxHealth, known)))]
  return new Bands(starts.length > maxHealth / 2 ? null : starts.sort((a, b) => a - b), maxHealth)
}

/** The healths at which a modifier differs from what it is at one less. */
function stepsOf(
  modifier: OwnedFormula,
  health: Variable,
  top: number,
  known: (variable: Variable) => Num,
): number[] {
  const key = `${contentKey(modifier.formula)}${modifier.owner}${health}${top}:${variablesIn(modifier).map(known).map(numKey).join()}`
  const valueAt = (now: number): string => {
    const read = (name: string): Num => {
      const variable = variableOf(name, modifier.owner)
      return variable === health ? now : known(variable)
    }
    try {
      return numKey(evaluate(modifier.formula, read))
    } catch (error) {
      // It only counts as an error if a duel gets there.
      if (error instanceof InputError) return 'fails'
      throw error
    }
  }
  return remembered(scans, key, () => {
    const values = Array.from({ length: top }, (_, index) => valueAt(index + 1))
    return values.flatMap((value, index) => (index > 0 && value !== values[index - 1] ? [index + 1] : []))
  })
}
