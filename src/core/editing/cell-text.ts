/** A value of the document as the text of a cell, and back. Invalid text is stored, and shows as an error. */
import { storedDamage } from '../formula/roll'
import { unlessThrown } from '../problem'
import type { Json, JsonObject } from '../project/document'
import { isJsonObject } from '../project/json'
import type { CellKind } from './column'
import { readNumber } from './number-text'

const RANGE = /^(\d+)\s*[-–—]\s*(\d+)$/
/** Separates the two ends of a `{ min, max }` damage: `level .. 2 * level`. */
const BETWEEN = '..'
/** A list that is stated to be empty, such as the armor of a member who goes without. An empty cell would leave it out. */
const NO_NAMES = '[]'
const NAME = /\s*(?:"((?:[^"]|"")*)"\s*(?=[,;\n]|$)|([^,;\n]+))/g
const AMOUNT_NAME = /^\s*(?:"((?:[^"]|"")*)"|([^:=,;"]+))\s*[:=]/

function quoted(name: string): string {
  return /[,;:="\n]|^\s|\s$/.test(name) ? `"${name.replaceAll('"', '""')}"` : name
}

function plainText(value: Json | undefined): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'object' ? JSON.stringify(value) : String(value)
}

export function cellText(value: Json | undefined, kind: CellKind): string {
  if (kind === 'share' && typeof value === 'number') return `${Number((value * 100).toPrecision(15))}%`
  if (kind === 'names' && Array.isArray(value)) return value.map((name) => quoted(plainText(name))).join(', ')
  if (kind === 'numbers' && Array.isArray(value)) return value.map(plainText).join(', ')
  if (kind === 'damage' && isJsonObject(value))
    return `${plainText(value.min)} ${BETWEEN} ${plainText(value.max)}`
  if ((kind === 'amounts' || kind === 'aim') && isJsonObject(value)) {
    return Object.entries(value)
      .map(([name, amount]) => `${quoted(name)}: ${plainText(amount)}`)
      .join(', ')
  }
  return plainText(value)
}

/** For a spreadsheet, which would take `4-9` for a date but leaves `4–9` alone. */
export function clipboardText(value: Json | undefined, kind: CellKind): string {
  if (kind === 'names' && Array.isArray(value) && value.length === 0) return NO_NAMES
  const text = cellText(value, kind)
  return kind === 'damage' ? text.replace(RANGE, '$1–$2') : text
}

/** Rewords a problem's advice for the grid, where `{ min, max }` damage is written `min .. max`. */
export function adviceForCells(message: string): string {
  return message.replace('{ "min": …, "max": … }', `"low ${BETWEEN} high"`)
}

function numberOrFormula(text: string): number | string {
  const formula = text.trim().replace(/^=\s*(?=\S)/, '')
  return readNumber(formula) ?? formula
}

function readDamage(text: string): Json {
  if (text.startsWith('{')) return readJson(text)
  const ends = text.split(BETWEEN).map(numberOrFormula)
  if (ends.length === 2) return { min: ends[0], max: ends[1] }
  const value = numberOrFormula(text)
  return typeof value === 'string' ? storedDamage(value.replace(RANGE, '$1-$2')) : value
}

function readNames(text: string): string[] {
  if (text === NO_NAMES) return []
  const names = [...text.matchAll(NAME)].map(
    ([, inQuotes, bare]) => inQuotes?.replaceAll('""', '"') ?? bare.trim(),
  )
  return [...new Set(names.filter(Boolean))]
}

/** Where an amount ends: at a comma or semicolon that is neither in brackets nor a decimal comma. */
function amountLength(text: string): number {
  let depth = 0
  for (const { 0: mark, index } of text.matchAll(/[();]|,(?!\d+\s*%?\s*(?:[,;]|$))/g)) {
    if (mark === '(' || mark === ')') depth += mark === '(' ? 1 : -1
    else if (depth <= 0) return index
  }
  return text.length
}

function readNumbers(text: string): Json[] {
  const numbers: Json[] = []
  for (let rest = text; rest.trim() !== ''; rest = rest.slice(amountLength(rest) + 1))
    numbers.push(numberOrFormula(rest.slice(0, amountLength(rest))))
  return numbers
}

function readAmounts(text: string): JsonObject | string {
  const entries: [string, Json][] = []
  for (let rest = text; rest.trim() !== '';) {
    const name = AMOUNT_NAME.exec(rest)
    if (!name) return text
    rest = rest.slice(name[0].length)
    const length = amountLength(rest)
    entries.push([name[1]?.replaceAll('""', '"') ?? name[2].trim(), numberOrFormula(rest.slice(0, length))])
    rest = rest.slice(length + 1)
  }
  return Object.fromEntries(entries)
}

/** For the values that are copied as JSON. */
function readJson(text: string): Json {
  return /^[[{]/.test(text) ? (unlessThrown(SyntaxError, () => JSON.parse(text) as Json) ?? text) : text
}

function readTier(text: string): Json {
  return text.toLowerCase() === 'all' ? 'all' : (readNumber(text) ?? text)
}

function readFlag(text: string): Json {
  if (/^(true|yes|1)$/i.test(text)) return true
  return /^(false|no|0)$/i.test(text) ? false : text
}

const READERS: Record<CellKind, (text: string) => Json> = {
  id: String,
  text: String,
  number: numberOrFormula,
  whole: numberOrFormula,
  share: numberOrFormula,
  damage: readDamage,
  tier: readTier,
  flag: readFlag,
  aim: readAmounts,
  names: readNames,
  numbers: readNumbers,
  amounts: readAmounts,
  rows: readJson,
}

/** Undefined for empty text: the field is then taken out, and its default holds. */
export function readCell(text: string, kind: CellKind): Json | undefined {
  const trimmed = text.trim()
  return trimmed === '' ? undefined : READERS[kind](trimmed)
}
