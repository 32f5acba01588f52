import {
  convolve,
  isPlain,
  lowestTotal,
  spanOf,
  totalsOf,
  writeGroup,
  type DiceGroup,
} from '../../formula/dice-group'
import { RecentCache, memoize } from '../../memo'
import type { Roll } from '../../project/resolved'
import type { Random } from '../random'
import type { Distribution } from './distribution'

/** Some dice, plus one uniform roll from `low` to `high`. */
export interface Dice {
  readonly key: string
  readonly dice: readonly DiceGroup[]
  readonly low: number
  readonly high: number
}

function makeDice(dice: Dice['dice'], low: number, high: number): Dice {
  const top = Math.max(low, high)
  return {
    key: `${dice.map((group) => `${writeGroup(group)}+`).join('')}${low}~${top}`,
    dice,
    low,
    high: top,
  }
}

/** A roll, with mastery's additions to its two ends. */
export function diceOf(roll: Roll, minDamage: number = 0, maxDamage: number = 0): Dice {
  return roll.kind === 'range'
    ? makeDice([], roll.min + minDamage, roll.max + maxDamage)
    : makeDice(roll.dice, roll.plus + minDamage, roll.plus + maxDamage)
}

/** The dice alone, which is what `reroll` rolls. */
export function rerollOf({ dice }: Dice): Dice {
  return makeDice(dice, 0, 0)
}

/** A roll and its reroll, added up. */
export function withReroll({ dice, low, high }: Dice): Dice {
  return makeDice([...dice, ...dice], low, high)
}

export function lowestResult({ dice, low }: Dice): number {
  return dice.reduce((total, group) => total + lowestTotal(group), low)
}

export function resultCount({ dice, low, high }: Dice): number {
  return dice.reduce((total, group) => total + spanOf(group), high - low + 1)
}

export function rollDice({ dice, low, high }: Dice, random: Random): number {
  let total = low + Math.floor(random.next() * (high - low + 1))
  for (const group of dice) total += rollGroup(group, random)
  return total
}

function rollGroup(group: DiceGroup, random: Random): number {
  if (isPlain(group)) {
    let total = 0
    for (let i = Math.abs(group.count); i > 0; i--) total += 1 + Math.floor(random.next() * group.sides)
    return Math.sign(group.count) * total
  }
  const { lowest, chances } = totalsOf(group)
  let index = 0
  for (let spot = random.next(); index < chances.length - 1 && (spot -= chances[index]) >= 0;) index++
  return lowest + index
}

const distributions = new RecentCache<Distribution>(500_000, ({ values }) => values.length + 20)

/** Every result with its chance; or, past `most` results, that many evenly spread stand-ins. */
export function distributionOf(dice: Dice, most: number = Infinity): Distribution {
  const size = Math.min(most, resultCount(dice))
  const key = `${dice.key}/${size}`
  return memoize(distributions, key, () => {
    const lowest = lowestResult(dice)
    const step = resultCount(dice) / size
    let values = Array.from({ length: size }, (_, i) => lowest + Math.floor((i + 0.5) * step))
    // Dice are narrow by the format's limits, so a very wide roll is all but flat.
    const all = dice.high - dice.low > 1e6 ? null : chancesOf(dice)
    if (all && !dice.dice.every(isPlain)) values = values.filter((value) => all[value - lowest] > 0)
    const weights = values.map((value) => all?.[value - lowest] ?? 1)
    const total = weights.reduce((a, b) => a + b)
    return { key, values, chances: weights.map((weight) => weight / total) }
  })
}

function chancesOf({ dice, low, high }: Dice): Float64Array {
  let chances: Float64Array = new Float64Array(high - low + 1).fill(1 / (high - low + 1))
  for (const { count, sides } of dice.filter(isPlain))
    for (let i = Math.abs(count); i > 0; i--) chances = withDie(chances, sides)
  for (const group of dice) if (!isPlain(group)) chances = convolve(chances, totalsOf(group).chances)
  return chances
}

/** Sums of plain dice are symmetric: mirroring the rising half keeps the sliding sum's rounding out of the far tail. */
function withDie(chances: Float64Array, sides: number): Float64Array {
  const result = new Float64Array(chances.length + sides - 1)
  for (let i = 0, window = 0; 2 * i < result.length; i++) {
    window += (i < chances.length ? chances[i] : 0) - (i >= sides ? chances[i - sides] : 0)
    result[i] = result[result.length - 1 - i] = window / sides
  }
  return result
}
