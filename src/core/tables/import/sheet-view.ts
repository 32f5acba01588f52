import type { Json } from '../../project/document'
import { childOf } from '../../project/json'
import { shifted } from '../cells/numbers'
import { valueText } from '../cells/write-cell'
import { HEADER_SEARCH_ROWS } from '../limits'
import type { Cell, TableFile } from '../table'
import { targetField } from '../targets'
import type { ProjectNames } from './project-names'
import type { TableColumn, TableView } from './reading-types'
import type { Layout, Source } from './source'

const SAMPLE_ROWS = 50
const SAMPLE_CHARACTERS = 80

type SheetView = Omit<TableView, 'fillable' | 'usesSavedMapping' | 'questions'>

export function sheetView(
  file: TableFile,
  layout: Layout,
  source: Source,
  columns: readonly TableColumn[],
  names: ProjectNames,
): SheetView {
  const { list, sheet, headerRow, rows } = source
  const top = sheet.keys
    ? []
    : sheet.rows.filter(({ number }, index) => index < HEADER_SEARCH_ROWS || number === headerRow)
  const skipped = new Map(source.skipped.map(({ row, kind }) => [row, kind]))
  const shown = sheet.nested ? rows : layout.rows.filter(({ number }) => skipped.get(number) !== 'blank')
  const offers = sheet.nested?.offers() ?? []
  const hasFurtherPaths = offers.some(({ path }) => /[.[]/.test(path))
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
      takesScale: column.target !== null && targetField(list, column.target).kind === 'number',
      stat: column.target?.startsWith('stats.')
        ? column.target
        : names.statTarget(column.header, column.index),
    })),
    paths: hasFurtherPaths
      ? offers.map(({ path, samples }, index) => ({
          path,
          samples: samples.map(shownText),
          stat: names.statTarget(path, index),
        }))
      : undefined,
    sample: shown.slice(0, SAMPLE_ROWS).map(({ number, file, cells }) => ({
      number,
      file,
      skipped: skipped.get(number),
      cells: columns.map(({ index }) => shownText(cells[index])),
    })),
  }
}

function shownText(cell: Cell | undefined): string {
  if (cell?.fault) return `(${cell.fault.cause})`
  if (cell?.type === 'json') return listText(JSON.parse(cell.text) as Json).slice(0, SAMPLE_CHARACTERS)
  if (cell?.percent) return `${shifted(Number(cell.text), 2)}%`
  return cell?.text.slice(0, SAMPLE_CHARACTERS) ?? ''
}

/** A list shows its items, and an item that has a name shows that. */
function listText(value: Json): string {
  if (!Array.isArray(value)) return valueText(value)
  return value.map((item) => valueText(childOf(item, 'name') ?? item)).join(', ')
}
