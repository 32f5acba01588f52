import { HEADER_SEARCH_ROWS } from '../limits'
import type { TableFile } from '../table'
import type { ProjectNames } from './project-names'
import type { TableColumn, TableView } from './reading-types'
import type { Source } from './source'

const SAMPLE_ROWS = 50
const SAMPLE_CHARACTERS = 80

type SheetView = Omit<TableView, 'fillable' | 'usesSavedMapping'>

export function sheetView(
  file: TableFile,
  source: Source,
  columns: readonly TableColumn[],
  names: ProjectNames,
): SheetView {
  const { list, sheet, headerRow, rows } = source
  const top = sheet.keys
    ? []
    : sheet.rows.filter(({ number }, index) => index < HEADER_SEARCH_ROWS || number === headerRow)
  return {
    list,
    headerRow,
    sheetNames: file.sheetNames,
    sheet: sheet.name,
    rowCount: rows.length,
    topRows: top.map(({ number, cells }) => ({
      number,
      text: cells
        .flatMap((cell) => cell?.text.trim() || [])
        .join(', ')
        .slice(0, SAMPLE_CHARACTERS),
    })),
    columns: columns.map((column) => ({
      ...column,
      stat: column.target?.startsWith('stats.')
        ? column.target
        : names.statTarget(column.header, column.index),
    })),
    sample: rows.slice(0, SAMPLE_ROWS).map(({ number, cells }) => ({
      number,
      cells: columns.map(({ index }) => cells[index]?.text.slice(0, SAMPLE_CHARACTERS) ?? ''),
    })),
  }
}
