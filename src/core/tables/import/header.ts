import { looksNumeric } from '../cells/read-cell'
import { HEADER_SEARCH_ROWS } from '../limits'
import { filledCells, type SheetRow } from '../table'
import { isTypeRow } from './header-rows'
import { isComment } from './not-data'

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
  if (best > 1) {
    // A header may itself be written as a comment, as `##var` is. A comment about the columns must not take its place.
    const marked = top.find((row, index) => scores[index] > 1 && /^##var\b/.test(filledCells(row)[0].text))
    const tied = top.filter((_, index) => scores[index] === best)
    const first = tied.find((row) => !isComment(row)) ?? tied[0]
    // A second table further down may have more known names, but the first is the one to read.
    const earlier = top.find((row, index) => {
      const next = top.at(index + 1)
      return (
        scores[index] > 1 && !isComment(row) && !hasNumbers(row) && next !== undefined && hasNumbers(next)
      )
    })
    return (
      marked ??
      (earlier && earlier.number < first.number && filledCells(earlier).length > 2 ? earlier : first)
    ).number
  }

  // With no names to go by, it is the last full row of words before the numbers begin.
  const isFull = (row: SheetRow): boolean => filledCells(row).length > width * 0.6
  const firstData = top.findIndex((row) => isFull(row) && hasNumbers(row) && !isComment(row))
  if (firstData < 0) return best === 1 ? top[scores.indexOf(1)].number : 0
  const above = top.slice(0, firstData).filter((row) => isFull(row) && !hasNumbers(row) && !isTypeRow(row))
  return (above.findLast((row) => !isComment(row)) ?? above.at(0))?.number ?? 0
}

/** The rows from the first that is more than a title. */
export function rowsWithoutHeader(rows: readonly SheetRow[]): readonly SheetRow[] {
  const first = rows.findIndex((row) => filledCells(row).length > 1)
  return rows.slice(Math.max(0, first))
}

function hasNumbers({ cells }: SheetRow): boolean {
  return cells.some((cell) => looksNumeric(cell, 'damage'))
}

function usualWidth(rows: readonly SheetRow[]): number {
  const widths = rows.slice(0, 3 * HEADER_SEARCH_ROWS).map((row) => filledCells(row).length)
  return widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0
}
