import { divide, fromFloat, toFloat } from '../formula/num'

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i
/** `1,500` alone could be either, so it fits neither and stays as typed, to be marked in its cell. */
const DECIMAL_COMMA = /^[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)$/
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}((,\d{3}){2,}|(,\d{3})+\.\d+)$/
const DOT_GROUPS = /^[+-]?[1-9]\d{0,2}((\.\d{3}){2,}|(\.\d{3})+,\d+)$/
const SPACE_GROUPS = /^[+-]?[1-9]\d{0,2}([\s'’]\d{3})+([.,]\d+)?$/
const ACCOUNTING = /^\(([\d.,]+%?)\)$/
const LARGEST = 1e100

function plainDigits(text: string): string {
  if (COMMA_GROUPS.test(text)) return text.replaceAll(',', '')
  if (DOT_GROUPS.test(text)) return text.replaceAll('.', '').replace(',', '.')
  if (SPACE_GROUPS.test(text)) return text.replace(/[\s'’]/g, '').replace(',', '.')
  return DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text
}

/** A number as people and spreadsheets write it (`−3`, `(3)`, `+5`, `15%`, `1,5`, `1,234.5`), or null. */
export function readNumber(text: string): number | null {
  const signed = text.normalize('NFKC').trim().replace(/^[−–]/, '-').replace(ACCOUNTING, '-$1')
  const digits = plainDigits(signed.replace(/\s*%$/, ''))
  if (!PLAIN.test(digits) || Math.abs(Number(digits)) > LARGEST) return null
  const value = Number(digits) + 0
  return signed.endsWith('%') ? toFloat(divide(fromFloat(value), 100)) : value
}

/** A worked-out value, short enough for a cell. */
export function shortNumber(value: number): string {
  return String(Math.abs(value) >= 1 ? Number(value.toFixed(3)) : Number(value.toPrecision(3)))
}
