/** Numbers as people and spreadsheets write them. The grid, its filter and the importer all read them here. */
export type DecimalMark = '.' | ','

export interface WrittenNumber {
  /** The decimal marks under which it is a number: both for `12` and for `1,200`. */
  readonly marks: readonly DecimalMark[]
  /** Its value depends on the decimal mark, as that of `1,200` does. */
  readonly isAmbiguous: boolean
  /** `%`, or a multiple such as the `K` of `1.2K`, or nothing. */
  readonly suffix: string
  /** Its value times 10 to `power`, with any `%` left aside. `mark` counts only where the text leaves it open. */
  value(mark: DecimalMark, power?: number): number
}

const SHAPES: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.\d*)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)?(?:,\d+)?$/,
}
const NUMBER = /^([+-]?) ?([.,]?\d[\d.,' ]*?)(?:[eE]([+-]?\d{1,3}))?( ?[%kK]|[mMB]|)$/
const ACCOUNTING = /^\( ?([\d.,' ]+[%kKM]?)\)$/
const LONGEST_NUMBER = 60
const LARGEST = 1e100

export const GROUPED_OR_DECIMAL = /^[1-9]\d{0,2}[.,]\d{3}$/
/** The power of ten that each suffix stands for. */
export const MULTIPLES: Readonly<Record<string, number | undefined>> = { k: 3, K: 3, m: 6, M: 6, B: 9 }

/** Folds look-alike digits, dashes and spaces into plain ones. Full NFKC would turn `10²` into 102. */
export function plainSymbols(text: string): string {
  if (/^[!-~]*$/.test(text)) return text
  return text
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC').replace('⁄', '/')}`)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('’', "'")
    .replaceAll('〜', '~')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Undefined where the text is not shaped like a number. Brackets mean minus, as they do in a spreadsheet. */
export function scanNumber(text: string): WrittenNumber | undefined {
  const match = text.length <= LONGEST_NUMBER && NUMBER.exec(plainSymbols(text).replace(ACCOUNTING, '-$1'))
  if (!match) return undefined
  const [, sign, digits, exponent = '0'] = match
  const marks = (['.', ','] as const).filter((mark) => SHAPES[mark].test(digits))
  if (marks.length === 0) return undefined
  const suffix = match[4].trim()
  return {
    marks,
    suffix,
    isAmbiguous: GROUPED_OR_DECIMAL.test(digits),
    value(mark, power = 0) {
      const groups = (marks.length === 1 ? marks[0] : mark) === '.' ? /[, ']/g : /[. ']/g
      const plain = digits.replace(groups, '').replace(',', '.')
      return Number(`${sign}${plain}e${Number(exponent) + (MULTIPLES[suffix] ?? 0) + power}`) || 0
    },
  }
}

/** A typed number (`−3`, `(3)`, `15%`, `1,5`, `1.2K`), or null. `1,500` could be either, so it is none. */
export function readNumber(text: string): number | null {
  const number = scanNumber(text)
  if (!number || (number.isAmbiguous && /[,，]/.test(text))) return null
  const value = number.value('.', number.suffix === '%' ? -2 : 0)
  return Math.abs(value) <= LARGEST ? value : null
}

/** A worked-out value, short enough for a cell. */
export function shortNumber(value: number): string {
  return String(Math.abs(value) >= 1 ? Number(value.toFixed(3)) : Number(value.toPrecision(3)))
}
