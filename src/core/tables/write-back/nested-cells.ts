/** What sets the cells of nested data apart in a write-back: not every place can hold every value, and rows may share one. */
import { unlessFaulty } from '../../problem'
import type { Json } from '../../project/document'
import type { TableRecord } from '../import/records'
import { cellName, type MappedColumn, type Source } from '../import/source'
import { columnLetters, rowName, type NewCell, type SheetEdits } from '../table'
import type { Stake } from './shared-values'

/** A cell as a report names it. */
export function address(source: Source, row: number, column: MappedColumn): string {
  const { name, keys } = source.sheet
  return keys
    ? `${name} ${cellName(source, row, column)}`.trimStart()
    : `${name && `${name}!`}${columnLetters(column.index)}${row}`
}

/** The cell to write, or why the place cannot take it. Where a value cannot be taken out, `fallback` goes in. */
export function fitted(
  { sheet: { nested } }: Source,
  row: number,
  column: number,
  cell: NewCell,
  fallback: Json | undefined,
): NewCell | string {
  let reason = ''
  const fits = ({ value }: NewCell): boolean =>
    !nested ||
    unlessFaulty(
      () => nested.writing(row, column, value),
      (why) => (reason ||= why),
    ) !== null
  const others = cell.value === null && fallback !== undefined ? [{ ...cell, value: fallback }] : []
  return [cell, ...others].find(fits) ?? reason
}

/** Rows that the project does not have count too, since the game would change under them. */
export function stakesIn(
  source: Source,
  link: string,
  records: readonly TableRecord[],
  cells: SheetEdits['cells'],
): Stake[] {
  const { nested } = source.sheet
  if (!nested) return []
  const names = new Map(records.map(({ row, name }) => [row.number, name]))
  return source.rows.flatMap((row) =>
    source.columns.map((column): Stake => {
      const written = cells.get(row.number)?.get(column.index)
      return {
        link,
        cell: address(source, row.number, column),
        who: `${names.get(row.number) ?? rowName(row)} (${column.target})`,
        reads: nested.slotsAt(row.number, column.index, column.target === 'moves'),
        writes: written ? nested.writing(row.number, column.index, written.value) : new Map(),
      }
    }),
  )
}
