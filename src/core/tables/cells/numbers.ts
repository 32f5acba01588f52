/** Numbers as people write them. Nothing here guesses without saying so. */
export type DecimalMark = '.' | ','

export interface NumberStyle {
  readonly decimal: DecimalMark
  /** For a cell such as `1,200`: read it, read it and say so, or refuse it. */
  readonly certainty: 'known' | 'likely' | 'unknown'
}

export type Reading<T> = { readonly value: T; readonly doubt?: string } | { readonly fault: string }

const GROUPED_OR_DECIMAL = /^[1-9]\d{0,2}[.,]\d{3}$/
const SHAPES: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.\d*)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)?(?:,\d+)?$/,
}
const NUMBER = /^([+-]?) ?([.,]?\d[\d.,' ]*?)(?:e([+-]?\d{1,3}))? ?(%?)$/i
const FRACTION = /^([+-]?)(?:(\d+) )?(\d{1,6}) ?\/ ?(\d{1,6})$/
const LONGEST_NUMBER = 60

/** Folds look-alike digits, dashes and spaces into plain ones. Full NFKC would turn `10²` into 102. */
export function plainSymbols(text: string): string {
  if (/^[!-~]*$/.test(text)) return text
  return text
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC').replace('⁄', '/')}`)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim()
}

/** The decimal marks under which the text is a number: both for `12` and for `1,200`. */
function possibleMarks(text: string): DecimalMark[] {
  const digits = text.length > LONGEST_NUMBER ? undefined : NUMBER.exec(text)?.[2]
  return digits === undefined ? [] : (['.', ','] as const).filter((mark) => SHAPES[mark].test(digits))
}

/** Settles the decimal mark from the cells that can be read only one way, or else from the separator. */
export function numberStyle(texts: Iterable<string>, delimiter: string | undefined): NumberStyle {
  const seen = new Set<DecimalMark>()
  for (const text of texts) {
    const marks = /[.,]/.test(text) ? possibleMarks(plainSymbols(text)) : []
    if (marks.length === 1) seen.add(marks[0])
  }
  const [decimal] = seen
  // A decimal comma in a comma-separated file may be one stray cell.
  if (seen.size === 1) return { decimal, certainty: decimal === delimiter ? 'likely' : 'known' }
  if (delimiter === ';') return { decimal: ',', certainty: 'unknown' }
  if (seen.size === 2) return { decimal: '.', certainty: 'unknown' }
  return { decimal: '.', certainty: delimiter === ',' ? 'known' : 'likely' }
}

/** Undefined where the text is not shaped like a number. A fraction with no exact decimal stays a formula. */
export function readNumber(text: string, style: NumberStyle): Reading<number | string> | undefined {
  const marks = possibleMarks(text)
  const match = marks.length > 0 && NUMBER.exec(text)
  if (!match) return text.length > LONGEST_NUMBER ? undefined : readFraction(text)
  const [, sign, digits, exponent = '0', percent] = match
  const under = (mark: DecimalMark): number => {
    const plain = digits.replace(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.')
    return Number(`${sign}${plain}e${Number(exponent) - (percent ? 2 : 0)}`) || 0
  }
  const value = under(marks.length === 1 ? marks[0] : style.decimal)
  if (!Number.isFinite(value)) return { fault: 'is too large a number' }
  if (style.certainty === 'known' || !GROUPED_OR_DECIMAL.test(digits)) return { value }

  const other = under(style.decimal === '.' ? ',' : '.')
  return style.certainty === 'likely'
    ? { value, doubt: `was read as ${value}. If it means ${other}, set the decimal mark` }
    : { fault: `could be ${value} or ${other}. Set the decimal mark` }
}

function readFraction(text: string): Reading<number | string> | undefined {
  const match = FRACTION.exec(text)
  if (!match) return undefined
  const [whole, top, bottom] = [match[2] ?? 0, match[3], match[4]].map(Number)
  // Nobody writes a fraction as 20/60 or 0/20: those are two numbers in one cell.
  if (top === 0 || bottom === 0 || greatestDivisor(top, bottom) > 1) {
    return { fault: 'looks like two numbers, not a fraction. Give each its own column' }
  }
  const numerator = (match[1] === '-' ? -1 : 1) * (whole * bottom + top)
  return { value: 1e9 % bottom === 0 ? numerator / bottom : `${numerator}/${bottom}` }
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}

/** Writes a number in the manner of the cell that it replaces: its sign, percent, grouping and decimal mark. */
export function writeNumber(value: number, like: string, style: NumberStyle): string {
  const model = plainSymbols(like)
  const marks = possibleMarks(model)
  const decimal = marks.length === 1 ? marks[0] : style.decimal
  const isMarkSettled = style.certainty === 'known' && decimal === style.decimal
  const percent = marks.length > 0 ? (/\s?%$/.exec(like.trim())?.[0] ?? '') : ''
  const size = Math.abs(percent ? Number((value * 100).toPrecision(15)) : value)
  const [whole, fraction] = size.toLocaleString('en-US', { maximumSignificantDigits: 17 }).split('.')
  const group = marks.length > 0 ? /\d([.,'’\s])\d{3}(?!\d)/.exec(like)?.[1] : undefined
  let digits = whole.replaceAll(',', group === undefined || group === decimal ? '' : group)
  if (fraction) digits += decimal + fraction
  // 1.1250 and 1200 cannot be misread next time, as 1.125 and 1,200 could.
  const isUnsafe = !isMarkSettled && GROUPED_OR_DECIMAL.test(digits)
  if (isUnsafe) digits = fraction ? `${digits}0` : digits.replace(/\D/, '')
  return (value < 0 ? '-' : model.startsWith('+') ? '+' : '') + digits + percent
}
