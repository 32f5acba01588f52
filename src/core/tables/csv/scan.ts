/**
 * A CSV scanner that keeps each field's place in the text, which writing one cell back needs and the
 * CSV libraries do not give. It takes any mix of line ends, and spaces around quotes.
 */
import { InputError } from '../../problem'
import { checkColumnCount } from '../limits'

export interface Field {
  readonly text: string
  /** The span of the field with its quotes. */
  readonly start: number
  readonly end: number
  readonly quoted: boolean
}

export interface CsvRecord {
  readonly number: number
  readonly fields: readonly Field[]
  readonly start: number
  /** Where the line end starts, and where the next record does. */
  readonly end: number
  readonly next: number
}

/** Blank records are counted but not given. */
export function* scanRecords(text: string, delimiter: string): Generator<CsvRecord> {
  const separator = `\\x${delimiter.charCodeAt(0).toString(16).padStart(2, '0')}`
  const plain = new RegExp(`[^${separator}\\r\\n]*`, 'y')
  const afterQuote = new RegExp(` *(?=[${separator}\\r\\n]|$)`, 'y')
  const blank = new RegExp(`[ \\t${separator}]*(?=[\\r\\n]|$)`, 'y')
  const openingQuote = / *"/y
  let position = 0
  let number = 0

  function matchEnd(pattern: RegExp, from: number): number {
    pattern.lastIndex = from
    return pattern.test(text) ? pattern.lastIndex : -1
  }

  function quotedField(inside: number): Field | undefined {
    let close = text.indexOf('"', inside)
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2)
    const content = text.slice(inside, close)
    const after = close < 0 ? -1 : matchEnd(afterQuote, close + 1)
    if (after >= 0) {
      position = after
      return { text: content.replaceAll('""', '"'), start: inside - 1, end: close + 1, quoted: true }
    }
    // A quote that closes in the middle of the same line is part of the text, as in `"Big" Joe`.
    if (close >= 0 && !/[\r\n]/.test(content)) return undefined
    throw new InputError(`Row ${number} has a quote (") that is never closed. Close it or delete it.`)
  }

  function nextField(): Field {
    const start = position
    const inside = matchEnd(openingQuote, start)
    const quoted = inside < 0 ? undefined : quotedField(inside)
    if (quoted) return quoted
    position = matchEnd(plain, start)
    return { text: text.slice(start, position), start, end: position, quoted: false }
  }

  function nextFields(): Field[] {
    const fields = [nextField()]
    while (text[position] === delimiter) {
      position++
      checkColumnCount(fields.push(nextField()))
    }
    return fields
  }

  while (position < text.length) {
    number++
    const start = position
    const blankEnd = text[start] === '\n' || text[start] === '\r' ? start : matchEnd(blank, start)
    const fields = blankEnd < 0 ? nextFields() : undefined
    const end = Math.max(position, blankEnd)
    position = Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1))
    if (fields) yield { number, fields, start, end, next: position }
  }
}

export function quoteField(text: string, delimiter: string, always: boolean = false): string {
  const needed = always || text.includes(delimiter) || /["\r\n]|^\s|\s$/.test(text)
  return needed ? `"${text.replaceAll('"', '""')}"` : text
}
