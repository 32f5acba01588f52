import { looksNumeric } from '../cells/read-cell'
import { HEADER_SEARCH_ROWS } from '../limits'
import { isEmpty, type Cell, type SheetRow } from '../table'

/** The number of the header row, below any title; 0 where the table starts with its data. */
export function findHeaderRow(rows: readonly SheetRow[], isKnownName: (text: string) => boolean): number {
  const top = rows.slice(0, HEADER_SEARCH_ROWS)
  const width = usualWidth(rows)
  const scores = top.map((row) => {
    const cells = filledCells(row)
    const known = new Set(cells.map(({ text }) => text).filter(isKnownName)).size
    const numbers = cells.filter((cell) => looksNumeric(cell, 'damage')).length
    return known > numbers || (known > 1 && numbers < cells.length / 2) ? known : 0
  })
  const best = Math.max(0, ...scores)
  if (best > 1) return top[scores.indexOf(best)].number

  // With no names to go by, it is the last full row of words before the numbers begin.
  const isFull = (row: SheetRow): boolean => filledCells(row).length > width * 0.6
  const hasNumbers = (row: SheetRow): boolean => filledCells(row).some((cell) => looksNumeric(cell, 'damage'))
  const firstData = top.findIndex((row) => isFull(row) && hasNumbers(row))
  if (firstData < 0) return best === 1 ? top[scores.indexOf(1)].number : 0
  return top.slice(0, firstData).findLast(isFull)?.number ?? 0
}

/** The rows below the header; with none, those from the first that is more than a title. */
export function dataRows(rows: readonly SheetRow[], headerRow: number): readonly SheetRow[] {
  if (headerRow > 0) return rows.filter(({ number }) => number > headerRow)
  const first = rows.findIndex((row) => filledCells(row).length > 1)
  return rows.slice(Math.max(0, first))
}

function filledCells({ cells }: SheetRow): Cell[] {
  return cells.filter((cell): cell is Cell => !isEmpty(cell))
}

function usualWidth(rows: readonly SheetRow[]): number {
  const widths = rows.slice(0, 3 * HEADER_SEARCH_ROWS).map((row) => filledCells(row).length)
  return widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0
}
