/** Rows that are no records: comments, titles, totals and what the spreadsheet hides. None counts as left out. */
import { LISTS, type ListName } from '../../project/fields'
import { looksNumeric } from '../cells/read-cell'
import { filledCells, isEmpty, type Cell, type SheetRow } from '../table'
import { targetField } from '../targets'
import { plainName } from './aliases'
import type { ProjectNames } from './project-names'
import type { SkippedRow, TableColumn } from './reading-types'
import type { Layout } from './source'
import { headingFinder, isDecorated } from './titles'

/** `#12` is a number, `#ff8800` a colour and `#REF!` an error. */
const COMMENT = /^\s*(?:\/\/|#(?!\d|[\da-f]{6}$|[A-Z/0]+[!?]$|N\/A$|NV$))/
const TOTAL = /^(?:(?:grand |sub[- ]?)?totals?|summe|gesamt|итого|合計|合计|总计)\s*(?:[:(].*)?$/i
const STATISTIC = /^(?:sum|average|avg\.?|mean|median|minimum|maximum|count|std ?dev)\s*(?:[:(].*)?$/i
const LOOSE_SUMMARY =
  /^(?:min|max)$|^(?:(?:sub[- ]?)?totals?|average|avg)\b|\b(?:(?:sub[- ]?)?totals?|average|avg):?$/i
const FOOT_ROWS = 8

export function isComment({ cells }: SheetRow): boolean {
  const first = cells.find((cell) => !isEmpty(cell))
  return first?.type === 'text' && COMMENT.test(first.text)
}

export interface SortedRows {
  readonly rows: readonly SheetRow[]
  readonly skipped: readonly SkippedRow[]
}

export function sortRows(
  { sheet, rows, headers, headerRow }: Layout,
  list: ListName,
  columns: readonly (TableColumn & { target: string })[],
  names: ProjectNames,
  withHidden: boolean,
): SortedRows {
  const naming = columns.filter(({ target }) => target === LISTS[list].idKey || target === 'name')
  const labelsOf = ({ cells }: SheetRow): string[] =>
    naming.flatMap(({ index }) => cells[index]?.text.trim() || [])
  const needed = columns.filter(
    (column) => !naming.includes(column) && targetField(list, column.target).required,
  )
  const visible = new Set(rows.filter(({ hidden }) => !hidden).map((row) => labelsOf(row).join()))
  const headerNames = headers.map(plainName)
  const isHeading = headingFinder(rows, (row) => labelsOf(row).at(-1) ?? '')
  const foot = new Set(rows.slice(-FOOT_ROWS))

  function repeatsHeader({ cells }: SheetRow): boolean {
    const own = sheet.rows.find(({ number }) => number === headerRow)?.cells ?? []
    return columns.every(({ index }) => {
      const text = cells[index]?.text.trim() ?? ''
      return text === (own[index]?.text.trim() ?? '') || plainName(text) === headerNames[index]
    })
  }

  function isTotal(row: SheetRow, filled: readonly Cell[]): boolean {
    const labels = labelsOf(row)
    const text = labels[0] ?? filled[0].text.trim()
    const hasFormulas = filled.some(({ formula }) => formula)
    if (labels.length > 1) return false
    // A vampire may be called Count, but has more health than the table has rows.
    if (/^count$/i.test(text) && filled.some((cell) => Number(cell.text) > rows.length)) return false
    if (TOTAL.test(text) || (STATISTIC.test(text) && (foot.has(row) || hasFormulas))) return true
    const isPartial = needed.some(({ index }) => isEmpty(row.cells[index]))
    return LOOSE_SUMMARY.test(text) && (isPartial || filled.slice(1).every(({ formula }) => formula))
  }

  /** One text across a row that would need several more to be a record. */
  function isTitle(row: SheetRow, filled: readonly Cell[]): boolean {
    const text = filled[0].text.trim()
    if (filled.some((cell) => cell.text.trim() !== text) || looksNumeric(filled[0], 'damage')) return false
    if (labelsOf(row).length === 0) return true
    if (filled.length > 2) return true
    const isId = naming.some(({ target }) => target !== 'name') && /^[a-z\d_.-]+$/.test(text)
    return (
      filled.length === 1 &&
      columns.length > 1 &&
      (isDecorated(text) || (needed.length > 0 && !isId && isHeading(row)))
    )
  }

  function kindOf(row: SheetRow): SkippedRow['kind'] | undefined {
    const [filled, labels] = [filledCells(row), labelsOf(row)]
    const isKnown = labels.some((label) => names.hasRow(label))
    // A row that was imported goes on being followed while a filter hides it.
    if (row.hidden && !withHidden && (!isKnown || visible.has(labels.join()))) return 'hidden'
    if (filled.length === 0) return 'blank'
    if (isComment(row) && !names.hasRow(filled[0].text.trim())) return 'comment'
    if (isKnown || naming.length === 0) return undefined
    if (headerRow > 0 && headerNames[naming[0].index] === plainName(labels[0] ?? '') && repeatsHeader(row))
      return 'header'
    if (isTotal(row, filled)) return 'total'
    // Formulas and tick boxes dragged down past the last record, and remarks beside the table.
    const isFiller = (cell: Cell | undefined): boolean =>
      isEmpty(cell) || cell?.formula === true || cell?.text === 'FALSE'
    if (labels.length === 0 && columns.every(({ index }) => isFiller(row.cells[index]))) return 'blank'
    return isTitle(row, filled) ? 'title' : undefined
  }

  const kinds = rows.map(kindOf)
  return {
    rows: rows.filter((_, index) => !kinds[index]),
    skipped: rows.flatMap((row, index) => {
      const kind = kinds[index]
      return kind
        ? { row: row.number, kind, text: labelsOf(row).at(-1) ?? filledCells(row)[0]?.text.trim() ?? '' }
        : []
    }),
  }
}
