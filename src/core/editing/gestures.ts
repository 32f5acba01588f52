/** What typing, clearing and filling do to a selected range. Each is one edit, and so one undo step. */
import { valueAt } from '../project/edits'
import { formatCount } from '../wording/numbers'
import type { Edit, Json, ProjectDocument } from '../project/document'
import { sameValue } from '../project/json'
import { idFault } from '../project/references'
import { rowId, rowName, rowsOf } from '../project/rows'
import { type Adjustment, adjustValue, describeAdjustment, readAdjustment } from './adjust'
import { baselineFinder } from './baseline'
import { type CellWrite, writeCells } from './cell-edits'
import { readCell } from './cell-text'
import { type CellKind, type Column, holdsNumber } from './column'
import type { Sheet } from './sheet'
import { withCompletedNames } from './typed-names'

/** Selected cells. Rows are positions in the document, in the order of the screen. */
export interface CellRange {
  readonly rows: readonly number[]
  readonly columns: readonly Column[]
}

type Fill = (row: Json | undefined, column: Column) => Json | undefined

function rangeEdit(
  doc: ProjectDocument,
  sheet: Sheet,
  range: CellRange,
  fill: Fill,
  verb: string | Adjustment,
): Edit {
  const rows = rowsOf(doc, sheet.list)
  const writes = range.rows.flatMap((row) =>
    range.columns.map((column): CellWrite => ({ row, column, value: fill(rows[row], column) })),
  )
  const only = writes.length === 1 ? writes[0] : null
  if (only && only.row >= rows.length)
    return { label: `Add ${sheet.noun}`, changes: writeCells(doc, sheet, writes) }
  const cells = only
    ? `${only.column.label.toLowerCase()} of ${rowName(rows[only.row], sheet.list)}`
    : formatCount(writes.length, 'cell')
  const label = typeof verb === 'string' ? `${verb} ${cells}` : describeAdjustment(verb, cells)
  return { label, changes: writeCells(doc, sheet, writes) }
}

function without(range: CellRange, ...kinds: CellKind[]): CellRange {
  return { ...range, columns: range.columns.filter(({ kind }) => !kinds.includes(kind)) }
}

/** An empty cell counts as its default, unless it follows another field or has none. */
function adjusted(row: Json | undefined, column: Column, adjustment: Adjustment): Json | undefined {
  const own = valueAt(row, column.path)
  const value = own ?? column.fallback ?? null
  const result = adjustValue(value, column.kind, adjustment)
  return sameValue(result, value) ? own : result
}

/** Reads typed text such as `*1.1` as arithmetic, but only in a number cell. */
export function adjustmentIn(text: string, active: Column): Adjustment | null {
  return holdsNumber(active.kind) ? readAdjustment(text) : null
}

/** Arithmetic changes every number of the range; any other text goes into every cell of it. */
export function typeInto(
  doc: ProjectDocument,
  sheet: Sheet,
  range: CellRange,
  active: Column,
  text: string,
): Edit {
  const adjustment = adjustmentIn(text, active)
  if (adjustment) {
    const numbers = { ...range, columns: range.columns.filter(({ kind }) => holdsNumber(kind)) }
    const fill: Fill = (row, column) => adjusted(row, column, adjustment)
    return rangeEdit(doc, sheet, numbers, fill, adjustment)
  }
  const cells = range.rows.length * range.columns.length === 1 ? range : without(range, 'id', 'rows')
  const values = new Map(
    cells.columns.map(({ key, kind, path }) => [
      key,
      withCompletedNames(doc, [sheet.list, 0, ...path], readCell(text, kind)),
    ]),
  )
  return rangeEdit(doc, sheet, cells, (_, { key }) => values.get(key), 'Change')
}

export function clearCells(doc: ProjectDocument, sheet: Sheet, range: CellRange): Edit {
  return rangeEdit(doc, sheet, without(range, 'id'), () => undefined, 'Clear')
}

/** Copies the range's first row over the others. */
export function fillDown(doc: ProjectDocument, sheet: Sheet, range: CellRange): Edit {
  const source = rowsOf(doc, sheet.list)[range.rows[0]]
  const below = without({ ...range, rows: range.rows.slice(1) }, 'id')
  return rangeEdit(doc, sheet, below, (_, { path }) => valueAt(source, path), 'Fill')
}

/** Puts back what the baseline has. Rows that are new since then stay as they are. */
export function revertCells(
  doc: ProjectDocument,
  sheet: Sheet,
  range: CellRange,
  baseline: ProjectDocument,
): Edit {
  const find = baselineFinder(baseline, sheet.list)
  const fill: Fill = (row, { path }) => valueAt(find(row) ?? row, path)
  return rangeEdit(doc, sheet, range, fill, 'Revert')
}

/** Why a typed id cannot be taken, as its references would be lost or mixed with another row's. */
export function idRefusal(doc: ProjectDocument, list: string, row: number, text: string): string | null {
  const rows = rowsOf(doc, list)
  const id = text.trim()
  const fault = idFault(list, id)
  if (fault) return fault
  const other = rows.findIndex((candidate, position) => position !== row && rowId(candidate, list) === id)
  return other < 0 ? null : `${rowName(rows[other], list)} (row ${other + 1}) already has this id.`
}
