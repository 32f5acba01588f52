import { plainSymbols } from '../../editing/number-text'
import { parseFormula } from '../../formula/parse'
import { FormulaError } from '../../formula/tokens'
import { unlessThrown } from '../../problem'
import type { Json } from '../../project/document'
import { looksLikeDate } from '../csv/guard'
import type { ValueKind } from '../targets'
import { isEmpty, type Cell } from '../table'
import { splitAnnotation, splitRoll } from './annotation'
import { readNumber, shifted, storedPower, withoutNoise, type NumberStyle, type Reading } from './numbers'
import { diceBehindMean, RANGE, rangeOfPair, readRoll } from './read-roll'

const SPREADSHEET_ERROR = /^(?:#(?:[A-Z/0]+[!?]|N\/A|NV|#+)|Err:\d+)$/
const PLACEHOLDER = /^(?:n\/?a|nan|[+-]?inf(?:inity)?|null|none|tb[ad]|\?+|-+)$/i
const PERCENT_DAMAGE = { fault: 'is a percentage, where an amount of damage is needed' }
const LONGEST_VALUE = 2_000
const MAX_JSON_DEPTH = 32

/** An empty cell is null. Faults and doubts are worded to follow the cell's text. */
export function readCell(cell: Cell | undefined, kind: ValueKind, style: NumberStyle): Reading<Json> {
  if (!cell || isEmpty(cell)) return { value: null }
  if (cell.fault) return { fault: cell.fault.message }
  if (cell.type === 'uncomputed') {
    return {
      fault: 'is a formula saved with no result. Open the workbook in a spreadsheet and save it again',
    }
  }
  if (cell.type === 'error' || (kind !== 'text' && SPREADSHEET_ERROR.test(cell.text.trim()))) {
    return { fault: 'is a spreadsheet error. Mend the formula behind it' }
  }
  if (cell.type === 'date') return dateFault(kind)

  const text = cleanText(cell.text)
  if (kind === 'text') return readText(text)
  if (kind === 'list') return readList(text)
  if (kind === 'flag') return readFlag(text)
  if (kind === 'phrase') return /^[[{]/.test(text) ? readJson(text) : readText(text)
  if (kind === 'json' || (kind === 'damage' && text.startsWith('{"'))) return readJson(text)
  const range = kind === 'damage' ? pairIn(cell) : undefined
  if (range !== undefined) return { value: range }
  if (cell.type === 'number') {
    if (!Number.isFinite(Number(text))) return { fault: 'is not a number' }
    if (cell.percent && kind === 'damage') return PERCENT_DAMAGE
    return { value: shifted(withoutNoise(Number(text)), storedPower(cell.percent, style)) }
  }
  if (text.length > LONGEST_VALUE) return { fault: 'is over the limit of 2,000 characters' }
  const plain = plainSymbols(text)
  if (kind === 'tier') return readTier(plain, style)
  if (kind === 'damage' && /^[\d.,%~ -]+%$/.test(plain)) return PERCENT_DAMAGE
  return readFigure(plain, kind, style) ?? readFormula(plain, kind)
}

/** A number, or for damage a roll, with any remark, unit or damage type around it left aside. */
function readFigure(text: string, kind: ValueKind, style: NumberStyle): Reading<Json> | undefined {
  const read = (part: string): Reading<Json> | undefined =>
    readNumber(part, style) ?? (kind === 'damage' ? readRoll(part, style) : undefined)
  const whole = read(text)
  if (whole || !/\d/.test(text) || looksLikeDate(text)) return whole
  const [roll] = kind === 'damage' ? splitRoll(text) : [text]
  const dice = kind === 'damage' ? diceBehindMean(roll) : undefined
  if (dice) return read(dice)
  const { value, after } = splitAnnotation(roll)
  const reading = read(value)
  if (reading && kind === 'damage' && /\( ?[+-] ?\d+ ?\)/.test(after))
    return { fault: 'has a bonus in brackets, which may be counted already. Write the whole damage' }
  // In `11 (2d8+2)` the dice say how the number came about; in `12 (15 with a shield)` there is another number.
  const hasOther = /\d/.test(after) && (kind === 'damage' || !/\dd\d/i.test(after))
  if (!reading || 'fault' in reading || !hasOther) return reading
  return { ...reading, doubt: reading.doubt ?? `was read as ${value}, without the numbers in brackets` }
}

/** Without what nobody can see: outer spaces, control characters and terminal colour codes. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim()
  return text
    .replace(/\p{Cc}\[[\d;]*m|[^\P{Cc}\s]|[\u200b\ufeff]/gu, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .normalize('NFC')
    .trim()
}

/** Whether the cell is a number, a range or dice, whatever the decimal mark. */
export function looksNumeric(cell: Cell | undefined, kind: 'number' | 'damage'): boolean {
  if (cell?.type === 'json') return kind === 'damage' && pairIn(cell) !== undefined
  if (cell?.type !== 'text') return cell?.type === 'number'
  if (cell.text.length > LONGEST_VALUE) return false
  const style: NumberStyle = { decimal: '.', certainty: 'known' }
  const text = plainSymbols(cell.text.trim())
  const reading = readFigure(text, kind, style)
  return reading !== undefined && 'value' in reading
}

function pairIn({ type, text }: Cell): string | number | undefined {
  const ends = type === 'json' ? /^\[(\d+),(\d+)\]$/.exec(text) : null
  return ends ? rangeOfPair(ends.slice(1).map(Number)) : undefined
}

function dateFault(kind: ValueKind): Reading<Json> {
  const meant = kind === 'damage' ? 'a range such as 2-5' : 'something like 1/4 or 2-5'
  return {
    fault: `is a date, which a spreadsheet makes of ${meant}. Format the column as text and type it again`,
  }
}

function readText(text: string): Reading<Json> {
  if (SPREADSHEET_ERROR.test(text)) return { value: text, doubt: 'looks like a spreadsheet error' }
  return { value: text || null }
}

function readFlag(text: string): Reading<Json> {
  if (/^(?:true|yes|y|x|1|✓)$/i.test(text)) return { value: true }
  return /^(?:false|no|n|0)$/i.test(text) ? { value: false } : { fault: 'is neither yes nor no' }
}

function readList(text: string): Reading<Json> {
  const items = text.startsWith('[') ? readJson(text) : undefined
  if (items && 'value' in items)
    return Array.isArray(items.value) && items.value.length === 0 ? { value: null } : items
  const names = text.split(/[,;|\n]/).map((name) => name.trim())
  return { value: names.some(Boolean) ? names.filter(Boolean) : null }
}

function readJson(text: string): Reading<Json> {
  const value = unlessThrown(SyntaxError, () => JSON.parse(text) as Json)
  if (value === undefined)
    return { fault: 'is not JSON, which this column holds. Export the list to see an example' }
  return isShallow(value, MAX_JSON_DEPTH) ? { value } : { fault: 'is nested too deep' }
}

function isShallow(value: Json | undefined, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1))
}

function readTier(text: string, style: NumberStyle): Reading<Json> {
  if (/^all$/i.test(text)) return { value: 'all' }
  const reading = readNumber(splitAnnotation(text.replace(/^t(?:ier)? ?/i, '')).value, style)
  const isTier = reading && 'value' in reading && Number.isInteger(reading.value) && Number(reading.value) > 0
  return isTier ? reading : { fault: 'is not a tier. Use 1, 2, … or all' }
}

/** What is left may be one of our formulas, which the project's own checks judge, unless it only parses as one by chance. */
function readFormula(text: string, kind: ValueKind): Reading<Json> {
  if (looksLikeDate(text)) return dateFault(kind)
  if (PLACEHOLDER.test(text)) return { fault: 'is not a number' }
  if (text.startsWith('='))
    return { fault: 'is a spreadsheet formula with no result. Save the sheet with its values' }
  if (RANGE.test(text)) return { fault: 'is a range, where one number is needed' }
  if (/^[+-]?[\d.]+%?(?: ?\/ ?[+-]?[\d.]+%?)+$/.test(text) && !/^\d+ \/ \d+$/.test(text)) {
    return { fault: 'is several numbers, where one is needed' }
  }
  if (kind === 'damage' && /\dd\d[\d +-]* \p{L}{3,}.*\dd\d/iu.test(text))
    return { fault: 'is several kinds of damage. Give one roll, such as 1d8+1d6, and one type' }
  // Faulty dice are passed on too: the project's checks know best what to say of them.
  if (kind === 'damage' && /\d ?d ?\d/i.test(text)) return { value: text }
  if (unlessThrown(FormulaError, () => parseFormula(text))) return { value: text }
  return {
    fault: kind === 'damage' ? 'is not a number, a range, dice or a formula' : 'is not a number or a formula',
  }
}
