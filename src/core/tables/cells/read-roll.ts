import { meanRoll, readRoll as parseRoll, startsLikeRange, storedDamage, type Roll } from '../../formula/roll'
import { FormulaError } from '../../formula/tokens'
import { unlessThrown } from '../../problem'
import { readNumber, type NumberStyle, type Reading } from './numbers'

export const RANGE = /^([+-]?\d[\d.,' ]*?[%kM]?) ?(?:-|~|to|\.\.\.?|…) ?([+-]?\d[\d.,' ]*[%kM]?)$/i
const PLAIN_DICE = /^[+-]?(?:\d*d\d+|\d+)(?:[+-](?:\d*d\d+|\d+))*$/

function diceIn(text: string): Roll | null | undefined {
  return /d/i.test(text) ? unlessThrown(FormulaError, () => parseRoll(text)) : null
}

/** A range or dice, as a project stores it. Undefined where the text is neither. */
export function readRoll(text: string, style: NumberStyle): Reading<number | string> | undefined {
  const dashed = text.replace(/^(\d+) ?(?:~|to) ?(?=\d)/i, '$1-')
  const stored = storedDamage(dashed)
  if (stored !== dashed) return { value: stored }
  if (startsLikeRange(dashed))
    return {
      fault: 'starts like a range and goes on. Write the whole range, or give Min and Max a column each',
    }
  const dice = text.toLowerCase().replace(/ ?([+\-d]) ?/g, '$1')
  if (dice.includes('d') && (PLAIN_DICE.test(dice) || diceIn(dice)))
    return { value: dice.replace(/^\+/, '').replace(/(?<![\da-z])d/g, '1d') }
  const ends = RANGE.exec(text)
    ?.slice(1)
    .map((end) => readNumber(end.trim(), style))
  if (!ends?.every((end) => end !== undefined)) return undefined
  const [min, max] = ends
  if ('fault' in min) return min
  if ('fault' in max) return max
  return { value: `${min.value}-${max.value}`, doubt: min.doubt ?? max.doubt }
}

/** The mean of dice, rounded down, as a stat block gives it before them: `7 (2d4+2)`. */
export function statedMean(dice: string): number | undefined {
  const roll = diceIn(dice)
  return roll ? Math.floor(meanRoll(roll)) : undefined
}

/** The dice of a cell such as `7 (2d4+2)`, whose number is only their mean. */
export function diceBehindMean(text: string): string | undefined {
  const [, mean, dice] = /^(\d+)\s*\(([^()]+)\)$/.exec(text) ?? []
  return dice && statedMean(dice) === Number(mean) ? dice : undefined
}

/** `[2, 5]` is the damage `2-5`. Undefined for any other list. */
export function rangeOfPair(items: readonly unknown[]): string | number | undefined {
  if (items.length !== 2 || !items.every(Number.isInteger)) return undefined
  const [min, max] = items.map(Number)
  if (min < 0 || max < min) return undefined
  return min === max ? min : `${min}-${max}`
}
