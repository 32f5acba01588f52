/** Headers of more than one row: `Damage` above `Min` and `Max`, and the rows of types that game tools want. */
import { cleanText, looksNumeric } from '../cells/read-cell'
import { isEmpty, type SheetRow } from '../table'
import { isRangeEnd } from './aliases'
import { isComment } from './not-data'
import type { Recogniser } from './recognise'

const TYPE_NAME =
  /^(?:(?:u?int|float|i|u|f)(?:8|16|32|64)?|integer|long|short|byte|double|decimal|number|numeric|num|str|f?string|f?text|bool(?:ean)?|enum|dice|range|list|array|map|json|any|ref|key|client|server|both|all|cs?|sc?)(?:\[\]|[?!]|[<(:#].*)?$/i
const UNIT = /^(?:[([].*[)\]]|%|pts?|points|hp|sec|s|ms|m|ft|tiles|kg|lbs?|gp|gold)$/i
const MAX_NOTE_ROWS = 4

export interface Header {
  readonly titles: readonly string[]
  /** The number of its last row. */
  readonly end: number
}

const textsOf = (row: SheetRow | undefined): string[] =>
  Array.from(row?.cells ?? [], (cell) => cleanText(cell?.text ?? ''))
const isWords = ({ cells }: SheetRow): boolean =>
  !cells.some((cell) => cell?.type === 'number' || looksNumeric(cell, 'damage'))

export function readHeader(rows: readonly SheetRow[], position: number, recognise: Recogniser): Header {
  const [above, row, below] = [-1, 0, 1].map((step): SheetRow | undefined => rows[position + step])
  const own = textsOf(row)
  let titles = own
  let last = position
  if (below && isWords(below) && !isComment(below) && isSubheader(own, textsOf(below))) {
    titles = joined(own, textsOf(below), recognise, true)
    last++
  } else if (
    above &&
    above.number === rows[position].number - 1 &&
    isWords(above) &&
    !isComment(above) &&
    isGroups(textsOf(above), own)
  ) {
    titles = joined(textsOf(above), own, recognise, false)
  }
  return { titles, end: rows[last + noteRows(rows.slice(last + 1, last + 2 + MAX_NOTE_ROWS))].number }
}

/** It leaves the first column to the header above, and either splits a column of that or gives units. */
function isSubheader(upper: readonly string[], lower: readonly string[]): boolean {
  const first = upper.findIndex(Boolean)
  const own = lower.flatMap((text, index) => (text && text !== upper[index] ? index : []))
  if (own.length === 0 || own[0] < first || (own[0] === first && !isRangeEnd(lower[own[1]] ?? '')))
    return false
  const splits = own.some(
    (index) => own.includes(index - 1) && (!upper[index] || upper[index] === upper[index - 1]),
  )
  return splits || own.every((index) => UNIT.test(lower[index]))
}

/** A lone text at the far left is the sheet's title, and no group. */
function isGroups(upper: readonly string[], lower: readonly string[]): boolean {
  return (
    upper.findLastIndex(Boolean) > lower.findIndex(Boolean) ||
    upper.some((text, index) => text && !lower[index])
  )
}

function joined(
  upper: readonly string[],
  lower: readonly string[],
  recognise: Recogniser,
  isUpperMain: boolean,
): string[] {
  let group = ''
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) => {
    const [top = '', bottom = ''] = [upper[index], lower[index]]
    group = top || group
    if (!bottom || bottom === top) {
      group = ''
      return top
    }
    if (UNIT.test(bottom) && top && isUpperMain && !recognise(bottom))
      return `${top} (${bottom.replace(/^[([]|[)\]]$/g, '')})`
    const both = `${group} ${bottom}`.trim()
    const [together, alone] = [recognise(both), recognise(bottom)]
    if (together && !together.target.startsWith('resist.')) return both
    if (isRangeEnd(bottom)) return both
    if (alone) group = ''
    const isShared = lower.indexOf(bottom) !== lower.lastIndexOf(bottom)
    return !alone && (together || isShared) ? both : bottom
  })
}

export function isTypeRow({ cells }: SheetRow): boolean {
  const texts = cells.flatMap((cell) => (cell && !isEmpty(cell) ? cell.text.trim() : []))
  return texts.length > 1 && texts.filter((text) => TYPE_NAME.test(text)).length > texts.length * 0.6
}

/** How many of the rows below a header give its types, and describe its columns before or after them. */
function noteRows(rows: readonly SheetRow[]): number {
  const firstData = rows.findIndex((row) => !isWords(row))
  const lastTypes = rows.slice(0, firstData < 0 ? MAX_NOTE_ROWS : firstData).findLastIndex(isTypeRow)
  if (lastTypes < 0 || firstData < 0) return lastTypes + 1
  const describes = ({ cells }: SheetRow): boolean =>
    rows[firstData].cells.every(
      (cell, index) => !looksNumeric(cell, 'damage') || /^[^\d]+$/.test(cells[index]?.text ?? ''),
    )
  return rows.slice(lastTypes + 1, firstData).every(describes) ? firstData : lastTypes + 1
}
