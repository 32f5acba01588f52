import { meanTotal, spanOf, writeGroup, type DiceGroup } from './dice-group'
import { checkDiceLimits, readGroup } from './dice-notation'
import { FormulaError } from './tokens'

/** A single number is a range with equal ends. */
export type Roll =
  | { readonly kind: 'range'; readonly min: number; readonly max: number }
  | {
      readonly kind: 'dice'
      readonly dice: readonly DiceGroup[]
      readonly plus: number
    }

const MAX_TEXT_LENGTH = 2000
/** Leaves room for sums of such numbers to stay exact. */
export const MAX_WHOLE = 1e15

const RANGE = /^([+-]?[\d.]+) ?- ?([+-]?[\d.]+)$/
/** Without a count in front, only a known suffix tells dice from a name such as `d6bonus`. */
const HAS_DICE =
  /(?<![\p{L}\p{N}_.])(?:[\d.]* ?d ?(?:%|\d+(?:(?:k[hl]?|d[hl]|r[or]?)\d*)*(?![\p{L}_]))|\d+ ?d ?(?:\d|f))/u
/** In this letter case only, as `df` may well be a constant. */
const LONE_FUDGE_DIE = /(?<![\p{L}\p{N}_.])dF(?![\p{L}\p{N}_])/u
const TERM = / ?([+-]?) ?(?:(\d*) ?d ?(\d+|%|f)((?: ?[a-z!<>=]\d*)*)|(\d+))/y
const STARTS_WITH_RANGE = /^\(? ?(\d+) ?- ?(\d+) ?\)? ?[-+*/×]/
const SHIFTED_RANGE = /^(?:(\d+) ?- ?(\d+)|\( ?(\d+) ?- ?(\d+) ?\))((?: ?[+-] ?(?:\d*d)?\d+)+)$/

const tidy = (written: string): string =>
  written
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[‐-―−]/g, '-')

function wholeNumber(text: string): number {
  const value = Number(text)
  if (!Number.isInteger(value)) {
    throw new FormulaError(
      'The ends of a range must be whole numbers, as in "2-5". Round them, or write { "min": …, "max": … }.',
    )
  }
  if (Math.abs(value) > MAX_WHOLE) throw new FormulaError('This number is too large: the limit is 10^15.')
  return value + 0
}

function readRange(low: string, high: string): Roll {
  const [min, max] = [wholeNumber(low), wholeNumber(high)]
  if (max < min) throw new FormulaError(`A range goes from low to high. Write "${max}-${min}".`)
  return { kind: 'range', min, max }
}

function readDice(text: string): Roll {
  const dice: DiceGroup[] = []
  let plus = 0
  for (let offset = 0; offset < text.length; offset = TERM.lastIndex) {
    TERM.lastIndex = offset
    const term = TERM.exec(text)
    if (!term || (offset > 0 && !term[1])) {
      throw new FormulaError(
        'Dice only add up with other dice and whole numbers, as in "2d6+3". For damage that follows a formula, write { "min": …, "max": … }, or put the rest in the tier\'s flatDamage.',
      )
    }
    const [, sign, count, sides, suffix, constant] = term
    if (constant) plus += wholeNumber(sign + constant)
    else dice.push(readGroup(Number(sign + (count || '1')), sides, suffix.replaceAll(' ', '')))
  }
  checkDiceLimits(dice)
  return { kind: 'dice', dice, plus }
}

/**
 * Reads a range (`4-9`) or dice (`2d6+3`, `4d6kh3`). Null means that the text is neither, and so is a formula.
 * Throws a `FormulaError` where it is meant as one of the two but is faulty.
 */
export function readRoll(written: string): Roll | null {
  if (written.length > MAX_TEXT_LENGTH) return null
  const text = tidy(written)
  const range = RANGE.exec(text)
  if (range) return readRange(range[1], range[2])
  return HAS_DICE.test(text) || LONE_FUDGE_DIE.test(written) ? readDice(text) : null
}

/** How many different totals the roll can give. */
export function countTotals(roll: Roll): number {
  if (roll.kind === 'range') return roll.max - roll.min + 1
  return roll.dice.reduce((total, group) => total + spanOf(group), 1)
}

export function meanRoll(roll: Roll): number {
  if (roll.kind === 'range') return (roll.min + roll.max) / 2
  return roll.dice.reduce((total, group) => total + meanTotal(group), roll.plus)
}

/** The roll as a damage field holds it: `7`, `"4-9"` or `"2d6+3"`. */
export function writeRoll(roll: Roll): number | string {
  if (roll.kind === 'range') return roll.min === roll.max ? roll.min : `${roll.min}-${roll.max}`
  const terms = roll.dice.map(writeGroup)
  return [...terms, ...(roll.plus ? [roll.plus] : [])].join('+').replaceAll('+-', '-')
}

/** Whether damage begins like a range and goes on, as `10-20+5` does. A project reads its dash as a minus sign. */
export function startsLikeRange(written: string): boolean {
  const match = STARTS_WITH_RANGE.exec(tidy(written))
  return match !== null && Number(match[1]) <= Number(match[2])
}

/**
 * The form in which typed or imported damage is stored. A range with a bonus, `10-20+5`, becomes `15-25`, because a
 * project would read it as the sum −5. With dice for a bonus the range becomes a die: `10-20+1d6` is `1d11+1d6+9`.
 * Any other text comes back as it is: `30-5+2` is no range, and stays a sum.
 */
export function storedDamage(written: string): number | string {
  const match = written.length <= MAX_TEXT_LENGTH && SHIFTED_RANGE.exec(tidy(written))
  if (!match) return written
  const [low, high] = [Number(match[1] ?? match[3]), Number(match[2] ?? match[4])]
  const bonuses = match[5].replaceAll(' ', '').split(/(?=[+-])/)
  const dice = bonuses.filter((bonus) => bonus.includes('d'))
  const shift = bonuses.reduce((sum, bonus) => sum + (Number(bonus) || 0), 0)
  if (high < low || high + Math.abs(shift) > MAX_WHOLE) return written
  if (dice.length === 0) return writeRoll({ kind: 'range', min: low + shift, max: high + shift })
  const plus = low - 1 + shift
  return `1d${high - low + 1}${dice.join('')}${plus > 0 ? '+' : ''}${plus || ''}`
}
