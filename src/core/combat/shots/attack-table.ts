import { compile, type Evaluator } from '../../formula/evaluate'
import { namesIn, type Formula } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { RecentCache, memoize } from '../../memo'
import type { Rules } from '../../project/resolved'
import { contentKey } from '../content-key'
import { diceOf, distributionOf } from './dice'

/** One way for a shot to connect. */
export interface Landing {
  /** Its position in `rules.outcomes`. */
  readonly outcome: number
  readonly multiplier: Num
  /** The rolls and values that are still needed after the table, in the order asked for. */
  readonly carried: readonly Num[]
  readonly chance: number
}

/** What one throw of the rules' dice leads to. */
export interface Throw {
  /** Each roll, and each value that anything needs. */
  readonly worked: ReadonlyMap<string, Num>
  readonly landings: readonly Landing[]
}

const tables = new RecentCache<readonly Landing[]>(100_000, (landings) => landings.length + 2)

/** The first half of a shot: the rules' dice, their values, and the outcomes' claims on the probability. */
export class AttackTable {
  /** What it reads from the fighters and the duel. */
  readonly inputs: readonly string[]
  private readonly key: string
  private readonly names: readonly string[]
  private readonly values: readonly Evaluator<Num[]>[]
  private readonly outcomes: readonly { chance: Evaluator<Num[]>; multiplier: Evaluator<Num[]> }[]
  private readonly carried: readonly number[]

  constructor(
    private readonly rules: Rules,
    carried: readonly string[],
  ) {
    const needed = new Set(carried)
    for (const { chance, multiplier } of rules.outcomes)
      namesIn(multiplier.expr, namesIn(chance.expr, needed))
    for (const { name, formula } of rules.values.toReversed())
      if (needed.has(name)) namesIn(formula.expr, needed)
    const values = rules.values.filter(({ name }) => needed.has(name))
    const own = [...rules.rolls, ...values].map(({ name }) => name)

    this.inputs = [...needed].filter((name) => !own.includes(name)).sort()
    this.names = [...this.inputs, ...own]
    this.key = contentKey([rules.rolls, values, rules.outcomes, carried])
    this.carried = carried.map((name) => this.names.indexOf(name))
    const bySlot = (formula: Formula): Evaluator<Num[]> => compileOverSlots(formula, this.names)
    this.values = values.map(({ formula }) => bySlot(formula))
    this.outcomes = rules.outcomes.map((row) => ({
      chance: bySlot(row.chance),
      multiplier: bySlot(row.multiplier),
    }))
  }

  /** Every landing over all throws of the dice. What their chances leave is a miss. */
  landings(read: (name: string) => Num): readonly Landing[] {
    const inputs = this.inputs.map(read)
    return memoize(tables, `${this.key}${inputs.map(num.numKey).join()}`, () => this.tabulate(inputs))
  }

  /** One throw, with `dice` in the order of `rules.rolls`, for showing the work. */
  throwOf(read: (name: string) => Num, dice: readonly number[]): Throw {
    const scope = [...this.inputs.map(read), ...dice]
    const landings = this.claims(scope, 1)
    const worked = this.names
      .map((name, slot): [string, Num] => [name, scope[slot]])
      .slice(this.inputs.length)
    return { worked: new Map(worked), landings }
  }

  private tabulate(inputs: readonly Num[]): Landing[] {
    const rolls = this.rules.rolls.map(({ roll }) => distributionOf(diceOf(roll)))
    const scope = [...inputs, ...rolls.map(() => 0)]
    const found = new Map<string, { landing: Landing; chance: number }>()
    const throwFrom = (index: number, weight: number): void => {
      if (index < rolls.length) {
        rolls[index].values.forEach((value, i) => {
          scope[inputs.length + index] = value
          throwFrom(index + 1, weight * rolls[index].chances[i])
        })
        return
      }
      for (const landing of this.claims(scope, weight)) {
        const key = [landing.outcome, landing.multiplier, ...landing.carried].map(num.numKey).join()
        memoize(found, key, () => ({ landing, chance: 0 })).chance += landing.chance
      }
    }
    throwFrom(0, 1)
    // Rounding to 14 digits gives mathematically equal tables equal keys, so they share all later work.
    return [...found.values()]
      .map(({ landing, chance }) => ({ ...landing, chance: Number(chance.toPrecision(14)) }))
      .sort((a, b) => a.outcome - b.outcome)
  }

  private claims(scope: Num[], weight: number): Landing[] {
    const firstValue = this.inputs.length + this.rules.rolls.length
    this.values.forEach((value, i) => (scope[firstValue + i] = value(scope)))
    const landings: Landing[] = []
    let left: Num = 1
    for (let outcome = 0; outcome < this.outcomes.length && left !== 0; outcome++) {
      const { chance, multiplier } = this.outcomes[outcome]
      const taken = num.clamp(chance(scope), 0, left)
      if (taken === 0) continue
      left = num.subtract(left, taken)
      const carried = this.carried.map((slot) => scope[slot])
      landings.push({ outcome, multiplier: multiplier(scope), carried, chance: weight * num.toFloat(taken) })
    }
    return landings
  }
}

/** Compiles a formula to read each name from its position in `names`. */
export function compileOverSlots(formula: Formula, names: readonly string[]): Evaluator<Num[]> {
  return compile<Num[]>(formula, (name) => {
    const slot = names.indexOf(name)
    return (scope) => scope[slot]
  })
}
