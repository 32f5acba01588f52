/** Rows of data whose cells may not be under the right headers. */
import type { ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import { isEmpty, type Cell, type SheetRow } from '../table'
import { headerRecogniser } from './recognise'
import type { Layout, Source } from './source'

export function rowFault(source: Source, row: SheetRow): string | undefined {
  if (source.secondHeader !== undefined && row.number >= source.secondHeader) {
    return `another table, with other columns, starts in row ${source.secondHeader}. Give it a sheet or a file of its own`
  }
  if (surplusCells(source, row).some((cell) => looksNumeric(cell, 'damage')) && hasSplitNumber(row)) {
    return 'it has more cells than the header, as when a number such as 1,200 lacks its quotes'
  }
  return undefined
}

/** The first of the rows that is itself a header. One that only repeats the table's own is no longer among them. */
export function secondHeader(
  { headerRow }: Layout,
  rows: readonly SheetRow[],
  list: ListName,
): number | undefined {
  const recognise = headerRecogniser(list)
  const isHeader = ({ cells }: SheetRow): boolean => {
    if (cells.some((cell) => cell && /^[+-]?\d/.test(cell.text))) return false
    const texts = cells.flatMap((cell) => cell?.text.trim() || [])
    const fields = new Set(texts.flatMap((text) => recognise(text)?.target ?? []))
    return (fields.has('name') || fields.has('id')) && fields.size > Math.max(1, texts.length / 2)
  }
  return headerRow > 0 ? rows.slice(1).find(isHeader)?.number : undefined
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
