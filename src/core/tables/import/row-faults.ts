/** Rows that look like data and are not. */
import { looksNumeric } from '../cells/read-cell'
import { isEmpty, type Cell, type SheetRow } from '../table'
import type { Source } from './source'

const SUMMARY_NAME = /^(?:(?:grand |sub-?)?totals?|sum|average|avg|mean|median):?$/i
const SUMMARY_ROWS = 5

export function rowFault(source: Source, row: SheetRow, name: string): string | undefined {
  const { columns, rows } = source
  if (
    source.headerRow > 0 &&
    columns.every(({ index, header }) => row.cells[index]?.text.trim() === header)
  ) {
    return 'it repeats the header'
  }
  const isAtFoot = rows.slice(-SUMMARY_ROWS).includes(row)
  if (isAtFoot && !source.sheet.keys && !source.targets.has('id') && SUMMARY_NAME.test(name)) {
    return 'it sums up the other rows'
  }
  if (surplusCells(source, row).some((cell) => looksNumeric(cell, 'damage')) && hasSplitNumber(row)) {
    return 'it has more cells than the header, as when a number such as 1,200 lacks its quotes'
  }
  return undefined
}

/** The filled cells to the right of the last header, where most rows have none. */
export function surplusCells({ headers, headerRow, rows }: Source, { cells }: SheetRow): Cell[] {
  const width = headers.findLastIndex(Boolean) + 1
  const surplus = headerRow > 0 ? cells.slice(width).filter((cell): cell is Cell => !isEmpty(cell)) : []
  const isUsual = (): boolean =>
    rows.length > 1 && rows.slice(0, 20).every((row) => !isEmpty(row.cells[width]))
  return surplus.length > 0 && isUsual() ? [] : surplus
}

function hasSplitNumber({ cells }: SheetRow): boolean {
  const fits = (cell: Cell | undefined, shape: RegExp): boolean =>
    cell?.type === 'text' && shape.test(cell.text)
  return cells.some(
    (cell, index) => fits(cell, /^ *[+-]?\d{1,3}$/) && fits(cells[index + 1], /^\d+(\.\d+)?%?$/),
  )
}
