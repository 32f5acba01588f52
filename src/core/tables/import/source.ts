import type { ListName } from '../../project/fields'
import { InputError } from '../../problem'
import { numberStyle, type NumberStyle } from '../cells/numbers'
import { cleanText } from '../cells/read-cell'
import { targetField } from '../targets'
import { checkRowCount, checkSheetSize } from '../limits'
import type { Mapping } from '../mapping'
import { columnLetters, isEmpty, type Sheet, type SheetRow, type TableFile } from '../table'
import { plainName } from './aliases'
import { dataRows, findHeaderRow } from './header'
import { headerRecogniser } from './recognise'
import type { ReadingChoices, TableColumn } from './reading-types'

/** A sheet split into its header and its data. */
export interface Layout {
  readonly sheet: Sheet
  /** 0 where there is none. */
  readonly headerRow: number
  readonly headers: readonly string[]
  readonly rows: readonly SheetRow[]
}

export type MappedColumn = TableColumn & { readonly target: string }

/** A table that is ready to be read into a list. */
export interface Source extends Layout {
  readonly list: ListName
  readonly columns: readonly MappedColumn[]
  readonly targets: ReadonlySet<string>
  readonly style: NumberStyle
}

export function readLayout(
  sheet: Sheet,
  list: ListName,
  chosenRow: number | undefined,
  saved?: Mapping,
): Layout {
  const headerRow = sheet.keys ? 0 : (chosenRow ?? findHeader(sheet, list, saved))
  const rows = sheet.keys ? sheet.rows : dataRows(sheet.rows, headerRow)
  checkRowCount(rows.length)
  const headerCells = sheet.rows.find(({ number }) => number === headerRow)?.cells
  if (headerRow > 0 && !headerCells)
    throw new InputError(`Row ${headerRow} is empty, so it cannot be the header.`)

  const titles = sheet.keys ?? Array.from(headerCells ?? [], (cell) => cell?.text ?? '')
  const widths = rows.map(({ cells }) => cells.findLastIndex((cell) => !isEmpty(cell)) + 1)
  const width = widths.reduce(
    (a, b) => Math.max(a, b),
    titles.findLastIndex((title) => title.trim() !== '') + 1,
  )
  const headers = Array.from({ length: width }, (_, index) => cleanText(titles[index] ?? ''))
  return { sheet, headerRow, headers, rows }
}

function findHeader(sheet: Sheet, list: ListName, saved: Mapping | undefined): number {
  const recognise = headerRecogniser(list)
  const savedNames = new Set(saved?.columns.map(({ header }) => plainName(header)).filter(Boolean))
  const isSavedName = (text: string): boolean => savedNames.has(plainName(text))
  const hinted = sheet.rows.find(({ number }) => number === saved?.headerRow)
  if (hinted && hinted.cells.filter((cell) => cell && isSavedName(cell.text)).length * 2 > savedNames.size) {
    return hinted.number
  }
  return findHeaderRow(sheet.rows, (text) => isSavedName(text) || recognise(text) !== undefined)
}

export function toSource(
  file: TableFile,
  layout: Layout,
  list: ListName,
  allColumns: readonly TableColumn[],
  decimal: ReadingChoices['decimal'],
): Source {
  const columns = allColumns.filter((column): column is MappedColumn => column.target !== null)
  checkSheetSize(layout.rows.length, layout.rows.length * columns.length)
  const numeric = columns.filter(({ target }) =>
    ['number', 'damage'].includes(targetField(list, target).kind),
  )
  const texts = layout.rows.flatMap(({ cells }) =>
    numeric.flatMap(({ index }) => (cells[index]?.type === 'text' ? cells[index].text.trim() : [])),
  )
  const style: NumberStyle = decimal ? { decimal, certainty: 'known' } : numberStyle(texts, file.delimiter)
  return { ...layout, list, columns, style, targets: new Set(columns.map(({ target }) => target)) }
}

/** `C7 (HP)`, or `row 7, hp` in a table that has keys. */
export function cellName({ sheet }: Layout, row: number, { index, header }: TableColumn): string {
  if (sheet.keys) return `row ${row}, ${header}`
  return `row ${row}, cell ${columnLetters(index)}${row}${header && ` (${header})`}`
}

export function columnName({ index, header }: TableColumn): string {
  return header ? `"${header}"` : columnLetters(index)
}
