import type { ListName } from '../../project/fields'
import type { NumberStyle } from '../cells/numbers'
import type { ColumnStyle } from '../cells/write-cell'
import { columnLetters, type Sheet, type SheetRow } from '../table'
import type { SkippedRow, TableColumn } from './reading-types'

/** A sheet split into its header and the rows below it. */
export interface Layout {
  readonly sheet: Sheet
  /** 0 where there is none. */
  readonly headerRow: number
  /** All empty where the table has no header. */
  readonly headers: readonly string[]
  readonly rows: readonly SheetRow[]
}

/** Two share an `index` where cells of damage give the damage type too. */
export type MappedColumn = TableColumn & { readonly target: string; readonly style: ColumnStyle }

/** A table that is ready to be read into a list. Its `rows` are the records alone. */
export interface Source extends Layout {
  readonly list: ListName
  readonly columns: readonly MappedColumn[]
  readonly targets: ReadonlySet<string>
  /** For cells that tell rows apart. Values are read and written in the style of their own column. */
  readonly style: NumberStyle
  readonly skipped: readonly SkippedRow[]
  /** The row at which another table starts, with other columns. */
  readonly secondHeader?: number
}

const LONGEST_QUOTE = 40

/** `row 7, cell C7 (HP)`, or `row 7, hp` in a table that has keys, or `wolf.tres, hp` in a folder. */
export function cellName({ sheet }: Layout, row: number, { index, header }: TableColumn): string {
  if (sheet.keys) return `${sheet.rows.at(row - 1)?.file ?? `row ${row}`}, ${header}`
  return `row ${row}, cell ${columnLetters(index)}${row}${header && ` (${header})`}`
}

export function columnName({ index, header }: TableColumn): string {
  return header ? `"${header}"` : columnLetters(index)
}

export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text)
}

/** `row 7, cell C7 (HP): "1.200"`. */
export function quoteCell(layout: Layout, row: number, column: TableColumn): string {
  const text = layout.rows.find(({ number }) => number === row)?.cells[column.index]?.text ?? ''
  return `${cellName(layout, row, column)}: ${quote(text.trim())}`
}
