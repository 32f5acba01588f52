import { isPlain } from '../../../formula/dice-group'
import { memoize, RecentCache } from '../../../memo'
import type { Roll } from '../../../project/resolved'
import { diceOf, distributionOf, lowestResult, resultCount, type Dice } from '../../shots/dice'
import type { Die } from '../battle'

/** Uneven dice with more results than this are thrown one by one. */
const MAX_TABLED_RESULTS = 2000

const known = new RecentCache<Die>(50_000, ({ atMost }) => 20 + (atMost?.length ?? 0))

export function dieOf(dice: Dice): Die {
  return memoize(known, dice.key, () => {
    const [group, second] = dice.dice
    const isOneDie =
      !second && dice.low === dice.high && group && isPlain(group) && Math.abs(group.count) === 1
    const [lowest, results] = [lowestResult(dice), resultCount(dice)]
    const isEven = (!group || isOneDie) && results < 2 ** 31
    const atMost = isEven || results > MAX_TABLED_RESULTS ? null : chancesAtMost(dice, lowest, results)
    return { dice, lowest, results, evenResults: isEven ? results : 0, atMost }
  })
}

export function dieFor(roll: Roll | null | undefined): Die | null {
  return roll ? dieOf(diceOf(roll)) : null
}

function chancesAtMost(dice: Dice, lowest: number, results: number): number[] {
  const { values, chances } = distributionOf(dice)
  const atMost = Array<number>(results).fill(0)
  values.forEach((value, i) => (atMost[value - lowest] = chances[i]))
  for (let i = 1; i < results; i++) atMost[i] += atMost[i - 1]
  return atMost
}
