/** The rules of a shot over doubles, and tables that remember what they gave. */
import { calculation, rounded, type Calculation } from '../../formula/doubles'
import { namesIn, type Formula } from '../../formula/expr'
import type { Rules } from '../../project/resolved'
import { diceOf, rerollOf } from '../shots/dice'
import { MISS } from '../shots/shot-table'
import { dieOf, type Die, type Luck, type ShotResult, type Throwable } from './luck'

type Rule = Calculation<Float64Array>

/** A shot's numbers begin with these two. The names in `ShotRules.inputs` follow. */
export const FLAT_DAMAGE = 0
export const IGNORE_ARMOR = 1
export const FIRST_INPUT = 2

const SPREAD_NAMES = ['base', 'upTo', 'roll']

const MAX_TABLE_CELLS = 8192
const MAX_CELLS_IN_ALL = 4_000_000
/** Shots that read health seldom repeat, and are not worth a table. */
const THROWS_BEFORE_TABLING = 4

export class ShotRules {
  /** The names that the rules read from the fighters and the battle. */
  readonly inputs: readonly string[]
  readonly rolls: readonly Die[]
  readonly readsReroll: boolean
  /** The latest throw. */
  readonly result: ShotResult = { outcome: MISS, multiplier: 0, damage: 0 }
  readonly thrown: number[]
  rolled = 0
  cellsLeft = MAX_CELLS_IN_ALL
  /** Serves a shot that has no table. */
  readonly spareRow: number[]
  readonly outcomes: readonly { readonly chance: Rule; readonly multiplier: Rule }[]
  private readonly values: readonly Rule[]
  private readonly damage: Rule
  private readonly spread: { readonly dice: number; readonly upTo: Rule; readonly damage: Rule } | null
  /** `base`, `upTo` and `roll`. */
  private readonly spreadAt: number
  private readonly scope: Float64Array
  /** -1 for a roll that nothing reads, which is not thrown. */
  private readonly rollSlots: readonly number[]
  private readonly valuesAt: number
  /** `x`, `reroll` and `multiplier`, and then the outcomes. */
  private readonly xAt: number
  private readonly armorAt: number

  constructor(rules: Rules) {
    const { spread } = rules
    const needed = namesIn(rules.damage.expr)
    if (spread) namesIn(spread.upTo.expr, namesIn(spread.damage.expr, needed))
    for (const { chance, multiplier } of rules.outcomes)
      namesIn(multiplier.expr, namesIn(chance.expr, needed))
    for (const { name, formula } of rules.values.toReversed())
      if (needed.has(name)) namesIn(formula.expr, needed)
    const rolls = rules.rolls.filter(({ name }) => needed.has(name))
    const values = rules.values.filter(({ name }) => needed.has(name))
    const nameOf = ({ name }: { name: string }): string => name
    const own = [
      ...rolls.map(nameOf),
      ...values.map(nameOf),
      'x',
      'reroll',
      'multiplier',
      ...rules.outcomes.map(nameOf),
      ...(spread ? SPREAD_NAMES : []),
    ]
    this.inputs = [...needed].filter((name) => !own.includes(name))
    const names = ['', '', ...this.inputs, ...own]
    const compiled = (formula: Formula, slotOf = (name: string): number => names.indexOf(name)): Rule =>
      calculation<Float64Array>(formula, (name) => {
        const slot = slotOf(name)
        return (scope) => scope[slot]
      })
    this.rolls = rules.rolls.map(({ name, roll }) =>
      dieOf(diceOf(needed.has(name) ? roll : { kind: 'range', min: 0, max: 0 })),
    )
    this.rollSlots = rules.rolls.map(({ name }) => names.indexOf(name))
    this.thrown = rules.rolls.map(() => 0)
    this.readsReroll = needed.has('reroll')
    this.values = values.map(({ formula }) => compiled(formula))
    this.outcomes = rules.outcomes.map((row) => ({
      chance: compiled(row.chance),
      multiplier: compiled(row.multiplier),
    }))
    this.spareRow = Array<number>(2 * rules.outcomes.length).fill(NaN)
    this.damage = compiled(spread ? rules.damage : rounded(rules.damage, 'floor'))
    this.spreadAt = names.length - SPREAD_NAMES.length
    const spreadRule = (formula: Formula): Rule =>
      compiled(rounded(formula, 'floor'), names.lastIndexOf.bind(names))
    this.spread = spread
      ? { dice: spread.dice, upTo: spreadRule(spread.upTo), damage: spreadRule(spread.damage) }
      : null
    this.scope = new Float64Array(names.length)
    this.valuesAt = FIRST_INPUT + this.inputs.length + rolls.length
    this.xAt = names.indexOf('x')
    this.armorAt = names.indexOf('armor')
  }

  /** Writes each outcome's chance, and then each one's multiplier, for the latest throw. */
  claim(numbers: readonly number[], into: number[], at: number): void {
    const { outcomes, scope } = this
    this.load(numbers)
    let left = 1
    for (let i = 0; i < outcomes.length; i++) {
      const taken = left > 1e-15 ? Math.max(0, Math.min(left, outcomes[i].chance.in(scope))) : 0
      into[at + outcomes.length + i] = taken > 0 ? outcomes[i].multiplier.in(scope) : 0
      into[at + i] = taken
      left -= taken
    }
  }

  /** The damage of the latest throw, whose outcome and multiplier are in `result`. */
  damageOf(numbers: readonly number[], reroll: number, ignoresArmor: boolean): number {
    this.loadOutcome(numbers, reroll, ignoresArmor)
    return Math.max(0, this.damage.in(this.scope))
  }

  /** What the spread's dice make of that damage. They are thrown last, as their size depends on it. */
  spreadOut(
    luck: Luck,
    base: number,
    numbers: readonly number[],
    reroll: number,
    ignoresArmor: boolean,
  ): number {
    const { spread, scope, spreadAt } = this
    if (spread === null) return base
    this.loadOutcome(numbers, reroll, ignoresArmor)
    scope[spreadAt] = base
    const upTo = (scope[spreadAt + 1] = Math.max(0, spread.upTo.in(scope)))
    scope[spreadAt + 2] = 0
    for (let i = 0; i < spread.dice; i++) scope[spreadAt + 2] += luck.below(upTo + 1)
    return Math.max(0, spread.damage.in(scope))
  }

  private loadOutcome(numbers: readonly number[], reroll: number, ignoresArmor: boolean): void {
    const { scope, xAt, result } = this
    this.load(numbers)
    scope[xAt] = this.rolled + numbers[FLAT_DAMAGE]
    scope[xAt + 1] = reroll
    scope[xAt + 2] = result.multiplier
    for (let i = 0; i < this.outcomes.length; i++) scope[xAt + 3 + i] = i === result.outcome ? 1 : 0
    if (ignoresArmor && this.armorAt >= 0) scope[this.armorAt] = 0
  }

  private load(numbers: readonly number[]): void {
    const { scope, values, thrown, rollSlots } = this
    for (let i = 0; i < numbers.length; i++) scope[i] = numbers[i]
    for (let i = 0; i < thrown.length; i++) if (rollSlots[i] >= 0) scope[rollSlots[i]] = thrown[i]
    for (let i = 0; i < values.length; i++) scope[this.valuesAt + i] = values[i].in(scope)
  }
}

/**
 * One shot, by the values that its formulas read. It throws the real dice, and fills in what each throw gives as it
 * comes up. So the same luck gives the same shot, however full the table is.
 */
export class ShotTable implements Throwable {
  /** A row for each throw of the rules' dice: the outcomes' chances, their multipliers, and their damages. */
  private cells: number[] | null = null
  private throws = 0
  private readonly reroll: Die | null
  /** How many ways the damage of one outcome can be rolled. */
  private readonly ways: number
  private readonly width: number

  constructor(
    private readonly rules: ShotRules,
    readonly numbers: readonly number[],
    private readonly damage: Die,
  ) {
    this.reroll = rules.readsReroll ? dieOf(rerollOf(damage.dice)) : null
    this.ways = damage.results * (this.reroll?.results ?? 1) * (numbers[IGNORE_ARMOR] > 0 ? 2 : 1)
    this.width = rules.outcomes.length * (2 + this.ways)
  }

  throw(luck: Luck, rolled: number): ShotResult {
    const { rules, numbers, damage, reroll } = this
    const { rolls, result } = rules
    const outcomes = rules.outcomes.length
    if (this.cells === null && ++this.throws === THROWS_BEFORE_TABLING) this.makeRoom()
    const { cells } = this
    let index = 0
    for (let i = 0; i < rolls.length; i++) {
      const total = (rules.thrown[i] = luck.roll(rolls[i]))
      index = index * rolls[i].results + total - rolls[i].lowest
    }
    const row = cells ?? rules.spareRow
    const at = cells === null ? 0 : index * this.width
    if (cells === null || Number.isNaN(cells[at])) rules.claim(numbers, row, at)
    const outcome = luck.pick(row, at, outcomes, 1)
    if (outcome === outcomes) {
      result.outcome = MISS
      result.multiplier = result.damage = rules.rolled = 0
      return result
    }
    result.outcome = outcome
    result.multiplier = row[at + outcomes + outcome]
    rules.rolled = Number.isNaN(rolled) ? luck.roll(damage) : rolled
    const again = reroll === null ? 0 : luck.roll(reroll)
    const ignoresArmor = luck.happens(numbers[IGNORE_ARMOR])
    if (cells === null) {
      result.damage = rules.spreadOut(
        luck,
        rules.damageOf(numbers, again, ignoresArmor),
        numbers,
        again,
        ignoresArmor,
      )
      return result
    }
    const way =
      rules.rolled - damage.lowest + (reroll === null ? 0 : damage.results * (again - reroll.lowest))
    const cell = at + 2 * outcomes + outcome * this.ways + way + (ignoresArmor ? this.ways / 2 : 0)
    if (Number.isNaN(cells[cell])) cells[cell] = rules.damageOf(numbers, again, ignoresArmor)
    result.damage = rules.spreadOut(luck, cells[cell], numbers, again, ignoresArmor)
    return result
  }

  private makeRoom(): void {
    const size = this.rules.rolls.reduce((cells, { results }) => cells * results, this.width)
    if (size > Math.min(MAX_TABLE_CELLS, this.rules.cellsLeft)) return
    this.rules.cellsLeft -= size
    this.cells = Array<number>(size).fill(NaN)
  }
}
