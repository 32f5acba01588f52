/** The numbers of a table, in the style of their column. Nothing here guesses without saying so. */
import {
  GROUPED_OR_DECIMAL,
  MULTIPLES,
  plainSymbols,
  scanNumber,
  type DecimalMark,
} from '../../editing/number-text'

export type { DecimalMark }

/** The powers of ten that turn a column's numbers into the project's, without a `%` and with one. */
export interface Powers {
  readonly bare: number
  readonly percent: number
}

export interface NumberStyle {
  readonly decimal: DecimalMark
  /** For a cell such as `1,200`: read it, read it and say so, or refuse it. */
  readonly certainty: 'known' | 'likely' | 'unknown'
  /** Default: 15 is 15, and 15% is 0.15. */
  readonly powers?: Powers
}

export type Reading<T> = { readonly value: T; readonly doubt?: string } | { readonly fault: string }

const USUAL_POWERS: Powers = { bare: 0, percent: -2 }
/** Halves to eighths, and the parts that dice and percents come in. */
const USUAL_PARTS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 36, 100]
const FRACTION = /^([+-]?)(?:(\d{1,15}) )?(\d{1,6}) ?\/ ?(\d{1,6})$/

/** Moves the decimal point, which multiplying would not do exactly. */
export function shifted(value: number, power: number): number {
  if (power === 0) return value
  const [digits, exponent] = value.toExponential().split('e')
  return Number(`${digits}e${Number(exponent) + power}`)
}

/** A spreadsheet shows 15 digits. Those beyond are the noise of binary arithmetic, as in 114.99999999999999. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(15))
}

/** From the number that a workbook or a JSON file stores to the project's. A cell shown as 90% stores 0.9. */
export function storedPower(
  isShownAsPercent: boolean | undefined,
  { powers = USUAL_POWERS }: NumberStyle,
): number {
  return isShownAsPercent ? powers.percent + 2 : powers.bare
}

/** The decimal marks of the cells that can be read only one way. */
export function marksShown(texts: Iterable<string>): DecimalMark[] {
  const seen = new Set<DecimalMark>()
  for (const text of texts) {
    const marks = /[.,]/.test(text) ? scanNumber(text)?.marks : undefined
    if (marks?.length === 1) seen.add(marks[0])
  }
  return [...seen]
}

/** Settles the decimal mark from the marks that cells show, or else from the separator. */
export function numberStyle(shown: readonly DecimalMark[], delimiter: string | undefined): NumberStyle {
  const [decimal] = shown
  // A decimal comma in a comma-separated file may be one stray cell.
  if (shown.length === 1) return { decimal, certainty: decimal === delimiter ? 'likely' : 'known' }
  if (delimiter === ';') return { decimal: ',', certainty: 'unknown' }
  if (shown.length === 2) return { decimal: '.', certainty: 'unknown' }
  return { decimal: '.', certainty: delimiter === ',' ? 'known' : 'likely' }
}

/** Undefined where the text is not shaped like a number. A fraction with no exact decimal stays a formula. */
export function readNumber(text: string, style: NumberStyle): Reading<number | string> | undefined {
  const { bare, percent } = style.powers ?? USUAL_POWERS
  const number = scanNumber(text)
  if (!number) return readFraction(text, bare)
  if (number.suffix === 'm')
    return { fault: 'could be metres or millions. Write the number alone, or M for millions' }
  const power = number.suffix === '%' ? percent : bare
  const value = withoutNoise(number.value(style.decimal, power))
  if (!Number.isFinite(value)) return { fault: 'is too large a number' }
  if (style.certainty === 'known' || !number.isAmbiguous) {
    return text.startsWith('(')
      ? { value, doubt: `was read as ${value}, as a spreadsheet reads brackets` }
      : { value }
  }

  const other = number.value(style.decimal === '.' ? ',' : '.', power)
  return style.certainty === 'likely'
    ? { value, doubt: `was read as ${value}. If it means ${other}, set the decimal mark` }
    : { fault: `could be ${value} or ${other}. Set the decimal mark` }
}

function readFraction(text: string, power: number): Reading<number | string> | undefined {
  const match = FRACTION.exec(text)
  if (!match) return undefined
  const [whole, top, bottom] = [match[2] ?? 0, match[3], match[4]].map(Number)
  // Nobody writes a fraction as 20/60, 0/20 or 13/15: those are two numbers in one cell.
  const isOdd = top > 1 && !text.includes(' ') && (!USUAL_PARTS.includes(bottom) || top > Math.max(9, bottom))
  if (isOdd || top === 0 || bottom === 0 || greatestDivisor(top, bottom) > 1) {
    return { fault: 'looks like two numbers, not a fraction. Give each its own column' }
  }
  const numerator = shifted((match[1] === '-' ? -1 : 1) * (whole * bottom + top), power)
  return { value: 1e9 % bottom === 0 ? numerator / bottom : `${numerator}/${bottom}` }
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

/** Writes a number in the manner of the cell that it replaces: its sign, scale, suffix, grouping and decimal mark. */
export function writeNumber(value: number, like: string, style: NumberStyle): string {
  const model = scanNumber(like)
  const decimal = model?.marks.length === 1 ? model.marks[0] : style.decimal
  const isMarkSettled = style.certainty === 'known' && decimal === style.decimal
  const { bare, percent } = style.powers ?? USUAL_POWERS
  let size = Math.abs(shifted(value, model?.suffix === '%' ? -percent : -bare))
  let suffix = model?.suffix ? (/\s?\S(?=\)?$)/.exec(like.trim())?.[0] ?? '') : ''
  const multiple = MULTIPLES[model?.suffix ?? '']
  if (multiple && size >= 10 ** multiple && Number.isInteger(shifted(size, 2 - multiple)))
    size = shifted(size, -multiple)
  else if (multiple) suffix = ''

  const [whole, fraction] = size.toLocaleString('en-US', { maximumSignificantDigits: 17 }).split('.')
  const group = model && /\d([.,'’\s])\d{3}(?!\d)/.exec(like)?.[1]
  let digits = whole.replaceAll(',', group === undefined || group === decimal ? '' : group)
  if (fraction) digits += decimal + fraction
  // 1.1250 and 1200 cannot be misread next time, as 1.125 and 1,200 could.
  const isUnsafe = !isMarkSettled && GROUPED_OR_DECIMAL.test(digits)
  if (isUnsafe) digits = fraction ? `${digits}0` : digits.replace(/\D/, '')
  const opening = model ? plainSymbols(like)[0] : ''
  if (value < 0) return opening === '(' ? `(${digits}${suffix.trim()})` : `-${digits}${suffix}`
  return (opening === '+' ? '+' : '') + digits + suffix
}
