import type { Evaluator } from '../../formula/evaluate'
import { namesIn, type Formula } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { RecentCache, memoize } from '../../memo'
import type { Rules } from '../../project/resolved'
import { contentKey, hashText } from '../content-key'
import type { Random } from '../random'
import { AttackTable, compileOverSlots, type Landing } from './attack-table'
import { BulkDamage } from './bulk-damage'
import { distributionOf, lowestResult, rerollOf, resultCount, rollDice, withReroll, type Dice } from './dice'
import { addWeight, fromWeights, type Distribution } from './distribution'
import { rerollUseIn, settled } from './settle'
import { ShotTable, type Impact, type WideRoll } from './shot-table'

/** Everything that one shot depends on, with modifiers already added. */
export interface ShotInputs {
  /** A name as the rules spell it: `accuracy`, `target.health`. */
  readonly read: (name: string) => Num
  readonly dice: Dice
  readonly flatDamage: Num
  readonly ignoreArmor: number
}

/** A roll with more results than this is never tabulated in full. */
export const MAX_RESULTS = 250_000

/** From this many results on, it pays to settle the formula for them. */
const WIDE = 200

const NO_DICE: Distribution = { key: '', values: [0], chances: [1] }
const [X, REROLL, ARMOR] = [0, 1, 2]

const amounts = new RecentCache<Distribution>(400_000, ({ values }) => values.length + 30)
const damages = new RecentCache<Damage>(2000)
const tables = new RecentCache<ShotTable>(3000)
const shots = new WeakMap<Formula, Shot>()

/** A shot, and the amount that `formula` makes of it: the damage, an ammunition's score, or an extra. */
export function shotOf(rules: Rules, formula: Formula = rules.damage): Shot {
  const known = shots.get(formula)
  if (known?.rules === rules) return known
  const shot = new Shot(rules, formula)
  shots.set(formula, shot)
  return shot
}

export class Shot {
  readonly key: string
  readonly attackTable: AttackTable
  /** Each name that the shot reads from the fighters and the duel. */
  readonly inputs: readonly string[]
  /** The names that the amount itself reads. */
  readonly reads: ReadonlySet<string>
  private readonly amountInputs: readonly string[]
  private readonly slots: readonly string[]
  private readonly amount: Evaluator<Num[]>
  private readonly isDamage: boolean

  constructor(
    readonly rules: Rules,
    private readonly formula: Formula,
  ) {
    this.reads = namesIn(formula.expr)
    this.isDamage = formula === rules.damage
    const outcomes = rules.outcomes.map(({ name }) => name)
    const carried = [...rules.rolls, ...rules.values]
      .map(({ name }) => name)
      .filter((name) => this.reads.has(name))
    const own = ['x', 'reroll', 'armor', 'multiplier', ...outcomes, ...carried]
    this.attackTable = new AttackTable(rules, carried)
    this.amountInputs = [...this.reads].filter((name) => !own.includes(name)).sort()
    const armor = this.reads.has('armor') ? ['armor'] : []
    this.inputs = [...new Set([...this.attackTable.inputs, ...this.amountInputs, ...armor])]
    this.slots = [...own, ...this.amountInputs]
    this.amount = compileOverSlots(formula, this.slots)
    this.key = contentKey([rules.rolls, rules.values, rules.outcomes, formula, this.isDamage])
  }

  table(inputs: ShotInputs): ShotTable {
    const impacts = this.attackTable.landings(inputs.read).map((landing) => this.impact(landing, inputs))
    const key = impacts.map((impact) => `${impact.key}*${impact.chance}`).join()
    return memoize(tables, key, () => new ShotTable(impacts))
  }

  /** The amount for one landing and one roll of the damage, for showing the work. */
  amountFor(landing: Landing, inputs: ShotInputs, rolled: number, reroll: number): number {
    return this.workOut(this.scopeOf(landing, inputs), inputs.flatDamage, rolled, reroll)
  }

  private scopeOf({ outcome, multiplier, carried }: Landing, { read }: ShotInputs): Num[] {
    const happened = this.rules.outcomes.map((_, index) => Number(index === outcome))
    const armor = this.reads.has('armor') ? read('armor') : 0
    return [0, 0, armor, multiplier, ...happened, ...carried, ...this.amountInputs.map(read)]
  }

  private workOut(scope: Num[], flatDamage: Num, rolled: number, reroll: number): number {
    scope[X] = num.add(rolled, flatDamage)
    scope[REROLL] = reroll
    const amount = this.amount(scope)
    return this.isDamage ? Math.max(0, num.wholePart(amount)) : num.toFloat(amount)
  }

  private impact(landing: Landing, inputs: ShotInputs): Impact {
    const { dice, flatDamage } = inputs
    const armored = this.scopeOf(landing, inputs)
    const ignoreArmor = armored[ARMOR] === 0 ? 0 : inputs.ignoreArmor
    const key = `${this.key}${dice.key},${ignoreArmor},${num.numKey(flatDamage)},${armored.map(num.numKey).join()}`
    const damage = memoize(damages, key, () => this.damageOf(key, armored, { dice, flatDamage, ignoreArmor }))
    const { outcome, multiplier, chance } = landing
    const { results, amounts, draw, wideRolls } = damage
    return { key: damage.key, outcome, multiplier, chance, results, amounts, draw, wideRolls }
  }

  private damageOf(key: string, armored: Num[], inputs: Omit<ShotInputs, 'read'>): Damage {
    const { dice, flatDamage, ignoreArmor } = inputs
    const ways: Way[] = []
    if (ignoreArmor < 1) ways.push({ scope: armored, share: 1 - ignoreArmor })
    if (ignoreArmor > 0) ways.push({ scope: armored.with(ARMOR, 0), share: ignoreArmor })
    const again = this.reads.has('reroll') && dice.dice.length > 0 ? rerollOf(dice) : null
    const pairs = resultCount(dice) * (again ? resultCount(again) : 1)
    const wide = this.isDamage && pairs >= WIDE ? this.wideRollsOf(key, ways, inputs) : null
    const results = wide ? Math.max(...wide.map((roll) => resultCount(roll.dice))) : pairs

    const tabulate = (): Distribution => {
      const most = pairs <= MAX_RESULTS ? Infinity : again ? Math.sqrt(MAX_RESULTS) : MAX_RESULTS
      const rolls = distributionOf(dice, most)
      const rerolls = again ? distributionOf(again, most) : NO_DICE
      const weights = new Map<number, number>()
      for (const { scope, share } of ways)
        rolls.values.forEach((rolled, i) =>
          rerolls.values.forEach((reroll, j) => {
            const chance = share * rolls.chances[i] * rerolls.chances[j]
            addWeight(weights, this.workOut(scope, flatDamage, rolled, reroll), chance)
          }),
        )
      return fromWeights(hashText(key), weights)
    }
    const draw = (random: Random): number => {
      const way = ways.length > 1 && random.next() < ignoreArmor ? 1 : 0
      if (wide) return wide[way].amounts(rollDice(wide[way].dice, random), 1)[0]
      return this.workOut(
        ways[way].scope,
        flatDamage,
        rollDice(dice, random),
        again ? rollDice(again, random) : 0,
      )
    }
    return {
      key,
      results,
      draw,
      wideRolls: wide,
      amounts: () => memoize(amounts, key, wide ? () => tabulateWide(key, wide) : tabulate),
    }
  }

  private wideRollsOf(
    key: string,
    ways: readonly Way[],
    { dice, flatDamage }: Omit<ShotInputs, 'read'>,
  ): WideRoll[] | null {
    const rolls: WideRoll[] = []
    for (const { scope, share } of ways) {
      const expr = settled(this.formula, (name) => scope[this.slots.indexOf(name)])
      const use = dice.dice.length > 0 ? rerollUseIn(expr) : 'unused'
      if (use === 'apart') return null
      let bulk: BulkDamage | undefined
      const exactly = (rolled: number): number => this.workOut(scope, flatDamage, rolled, 0)
      rolls.push({
        key: `${key}:${rolls.length}`,
        share,
        dice: use === 'added' ? withReroll(dice) : dice,
        amounts: (first, count) => (bulk ??= new BulkDamage(expr, flatDamage, exactly)).amounts(first, count),
      })
    }
    return rolls
  }
}

/** What impacts share that differ only in how likely they are. */
type Damage = Omit<Impact, 'outcome' | 'multiplier' | 'chance'>

/** A shot meets the armor, or ignores it. */
interface Way {
  readonly scope: Num[]
  readonly share: number
}

function tabulateWide(key: string, rolls: readonly WideRoll[]): Distribution {
  const weights = new Map<number, number>()
  for (const { share, dice, amounts } of rolls) {
    const { values, chances } = distributionOf(dice, MAX_RESULTS)
    const lowest = lowestResult(dice)
    // Dice that explode skip some totals, on which the formula may fail.
    const all = values.length === resultCount(dice) ? amounts(lowest, values.length) : null
    values.forEach((rolled, i) => addWeight(weights, all?.[i] ?? amounts(rolled, 1)[0], share * chances[i]))
  }
  return fromWeights(hashText(key), weights)
}
