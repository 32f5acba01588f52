/** A shot's damage with the rules' spread, for numbers that need not be those of any battle. */
import { evaluate } from '../../formula/evaluate'
import { namesIn } from '../../formula/expr'
import * as num from '../../formula/num'
import type { Num } from '../../formula/num'
import { memoize, RecentCache } from '../../memo'
import { InputError } from '../../problem'
import type { Rules } from '../../project/resolved'
import { contentKey, hashText } from '../content-key'
import { AttackTable, type Landing } from './attack-table'
import { distributionOf, rerollOf, resultCount, type Dice } from './dice'
import { addWeight, certain, fromWeights, mixture, type Distribution } from './distribution'
import { shotOf, type ShotInputs } from './shot'

type Spread = NonNullable<Rules['spread']>
type Reader = ShotInputs['read']

/** In the spread's formulas, these come before the project's names. */
export const SPREAD_NAMES = ['base', 'upTo', 'roll']
const MAX_THROWS = 2_000_000

const known = new WeakMap<Rules, SpreadShot>()
const damages = new RecentCache<Distribution>(400_000, ({ values }) => values.length + 30)

function spreadDice(count: number, upTo: number): Dice {
  return { key: `spread ${count} to ${upTo}`, dice: [{ count, sides: upTo + 1 }], low: -count, high: -count }
}

class SpreadShot {
  readonly inputs: readonly string[]
  private readonly key: string
  private readonly attackTable: AttackTable
  private readonly carried: readonly string[]
  private readonly amountInputs: readonly string[]
  private readonly spreadReads: readonly string[]
  private readonly readsReroll: boolean

  constructor(
    private readonly rules: Rules,
    private readonly spread: Spread,
  ) {
    const inSpread = namesIn(spread.upTo.expr, namesIn(spread.damage.expr))
    this.spreadReads = [...inSpread].filter((name) => !SPREAD_NAMES.includes(name))
    const reads = namesIn(rules.damage.expr, new Set(this.spreadReads))
    this.carried = [...rules.rolls, ...rules.values].map(({ name }) => name).filter((name) => reads.has(name))
    const own = ['x', 'reroll', 'multiplier', ...rules.outcomes.map(({ name }) => name), ...this.carried]
    this.amountInputs = [...reads].filter((name) => !own.includes(name))
    this.readsReroll = reads.has('reroll')
    this.attackTable = new AttackTable(rules, this.carried)
    this.inputs = [...new Set([...this.attackTable.inputs, ...this.amountInputs])]
    this.key = contentKey([rules.damage, spread, own])
  }

  damage(inputs: ShotInputs): Distribution {
    const landings = this.attackTable.landings(inputs.read)
    const parts = landings.map((landing) => ({ share: landing.chance, of: this.damageOn(landing, inputs) }))
    const miss = shotOf(this.rules).table(inputs).miss
    const key = hashText(parts.map(({ share, of }) => `${of.key}*${share}`).join())
    return mixture(key, [{ share: miss, of: certain(0) }, ...parts])
  }

  private damageOn({ outcome, multiplier, carried }: Landing, inputs: ShotInputs): Distribution {
    const { rules } = this
    const { dice, flatDamage, ignoreArmor } = inputs
    const scope = new Map<string, Num>([
      ...this.amountInputs.map((name) => [name, inputs.read(name)] as const),
      ...this.carried.map((name, index) => [name, carried[index]] as const),
      ...rules.outcomes.map(({ name }, index) => [name, Number(index === outcome)] as const),
      ['multiplier', multiplier],
    ])
    const key = `${this.key}${dice.key},${ignoreArmor},${[flatDamage, ...scope.values()].map(num.numKey).join()}`
    return memoize(damages, key, () => {
      const read: Reader = (name) => scope.get(name)!
      const throws = resultCount(dice) * (this.readsReroll ? resultCount(rerollOf(dice)) : 1)
      this.checkThrows(throws)
      const rolls = distributionOf(dice)
      const rerolls = this.readsReroll ? distributionOf(rerollOf(dice)) : certain(0)
      const ways = [
        { armor: scope.get('armor') ?? 0, share: 1 - ignoreArmor },
        { armor: 0, share: ignoreArmor },
      ]
      const weights = new Map<number, number>()
      for (const { armor, share } of ways.filter((way) => way.share > 0))
        rolls.values.forEach((rolled, i) =>
          rerolls.values.forEach((reroll, j) => {
            scope.set('armor', armor).set('x', num.add(rolled, flatDamage)).set('reroll', reroll)
            const base = num.max(0, evaluate(rules.damage, read))
            const { values, chances } = this.spreadOut(base, read, throws)
            const chance = share * rolls.chances[i] * rerolls.chances[j]
            values.forEach((dealt, k) => addWeight(weights, dealt, chance * chances[k]))
          }),
        )
      return fromWeights(hashText(key), weights)
    })
  }

  /** `throws` is how many of these one landing takes. */
  private spreadOut(base: Num, read: Reader, throws: number): Distribution {
    const { spread } = this
    const own = new Map<string, Num>([['base', base]])
    const amountOf = (formula: Spread['upTo']): number =>
      Math.max(0, num.wholePart(evaluate(formula, (name) => own.get(name) ?? read(name))))
    const upTo = amountOf(spread.upTo)
    const dice = spreadDice(spread.dice, upTo)
    this.checkThrows(throws * resultCount(dice))
    const key = `${this.key}spread ${[base, ...this.spreadReads.map(read)].map(num.numKey).join()}`
    return memoize(damages, key, () => {
      const { values, chances } = distributionOf(dice)
      const weights = new Map<number, number>()
      values.forEach((roll, i) => {
        own.set('upTo', upTo).set('roll', roll)
        addWeight(weights, amountOf(spread.damage), chances[i])
      })
      return fromWeights(key, weights)
    })
  }

  private checkThrows(throws: number): void {
    if (throws > MAX_THROWS)
      throw new InputError('The damage roll and the spread have too many results together to list.')
  }
}

function spreadShotOf(rules: Rules): SpreadShot | undefined {
  const { spread } = rules
  return spread && memoize(known, rules, () => new SpreadShot(rules, spread))
}

/** Each name that the damage reads from the fighters and the duel. */
export function damageInputs(rules: Rules): readonly string[] {
  return [...new Set([...shotOf(rules).inputs, ...(spreadShotOf(rules)?.inputs ?? [])])]
}

/** Over the whole shot, a miss counting 0. */
export function damageDealt(rules: Rules, inputs: ShotInputs): Distribution {
  return spreadShotOf(rules)?.damage(inputs) ?? shotOf(rules).table(inputs).amounts
}
