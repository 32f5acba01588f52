/** What is worth saying about a table as a whole, once for each column rather than for each cell. */
import { LIST_COLUMN } from '../csv/csv-file'
import { firstFew } from '../../wording/lists'
import { formatCount } from '../../wording/numbers'
import { valueText } from '../cells/write-cell'
import { columnLetters, isEmpty, NAMED_BY_FILE, rowName } from '../table'
import { targetField } from '../targets'
import { surplusCells } from './row-faults'
import { columnName, quote, type MappedColumn, type Source } from './source'
import type { Doubt, TableColumn } from './reading-types'

const NAMED_CELLS = 5
const SKIPPED_AS = { comment: 'a comment', title: 'a title', total: 'a total' }

/** `said` is what has been said of single columns already. */
export function tableDoubts(
  source: Source,
  columns: readonly TableColumn[],
  said: readonly Doubt[],
): Doubt[] {
  const filled = columns.filter(({ index }) => source.rows.some(({ cells }) => !isEmpty(cells[index])))
  const ignored = filled.filter(
    ({ index, header, target, isChosen }) =>
      target === null &&
      header !== NAMED_BY_FILE &&
      !isChosen &&
      !(index === 0 && source.headers[0] === LIST_COLUMN && source.sheet.name === source.list) &&
      !said.some(({ column }) => column === index),
  )
  const [hidden, unknown] = [true, false].map((wanted) =>
    ignored.filter(({ isHidden }) => Boolean(isHidden) === wanted),
  )
  const hiddenInUse = filled.filter(({ isHidden, target }) => isHidden && target !== null)
  const hiddenRows = source.skipped.filter(({ kind }) => kind === 'hidden')
  const followed = source.rows.filter(({ hidden }) => hidden)
  const notData = source.skipped.flatMap(({ row, kind, text }) =>
    kind === 'comment' || kind === 'title' || kind === 'total'
      ? `row ${row} ${quote(text)} (${SKIPPED_AS[kind]})`
      : [],
  )
  const lettered = (column: TableColumn): string => `${columnLetters(column.index)} ${quote(column.header)}`
  const nameColumns = (some: readonly TableColumn[], name: (column: TableColumn) => string): string =>
    `${some.length > 1 ? 'columns' : 'column'} ${some.map(name).join(', ')}`
  const notes = [
    !source.headers.some(Boolean) && 'There is no header row, so check what each column holds.',
    unknown.length > 0 && `Not imported: ${nameColumns(unknown, columnName)}.`,
    hidden.length > 0 && `Hidden in the spreadsheet, and not imported: ${nameColumns(hidden, lettered)}.`,
    hiddenInUse.length > 0 &&
      `Hidden in the spreadsheet, but imported: ${nameColumns(hiddenInUse, lettered)}.`,
    hiddenRows.length > 0 &&
      `Hidden in the spreadsheet, and not imported: ${firstFew(hiddenRows.map(({ row, text }) => `row ${row} ${quote(text)}`))}.`,
    followed.length > 0 &&
      `Hidden in the spreadsheet, but imported: ${firstFew(followed.map(({ number }) => `row ${number}`))}.`,
    notData.length > 0 && `Not data: ${firstFew(notData)}.`,
  ]
  const longRows = source.rows.filter((row) => surplusCells(source, row).length > 0)
  return [
    ...notes.flatMap((message) => (message ? { message } : [])),
    ...source.columns.flatMap((column) => columnDoubts(source, column)),
    ...longRows.map(({ number }) => ({
      row: number,
      message: `row ${number} has more cells than the header. Check that none has shifted.`,
    })),
  ]
}

function columnDoubts(source: Source, column: MappedColumn): Doubt[] {
  if (column.style.inDamage) return []
  const { kind, required, default: fallback } = targetField(source.list, column.target)
  const name = (rows: Source['rows']): string => {
    const names = rows
      .slice(0, NAMED_CELLS)
      .map((row) => (source.sheet.keys ? rowName(row) : columnLetters(column.index) + row.number))
    return `(${names.join(', ')}${rows.length > NAMED_CELLS ? ', …' : ''})`
  }
  const formulas = source.rows.filter(({ cells }) => cells[column.index]?.formula)
  const isNumber = (kind === 'number' || kind === 'tier') && !required
  const empty = isNumber ? source.rows.filter(({ cells }) => isEmpty(cells[column.index])) : []
  const outcome =
    fallback === undefined ? 'left unset' : `left unset, where the default is ${valueText(fallback)}`
  const remarks = [
    formulas.length > 0 &&
      `${formatCount(formulas.length, 'spreadsheet formula')} ${name(formulas)}, taken at the saved value`,
    empty.length > 0 &&
      empty.length < source.rows.length &&
      `${formatCount(empty.length, 'empty cell')} ${name(empty)}, ${outcome}`,
  ]
  return remarks.flatMap((remark) =>
    remark ? { column: column.index, message: `Column ${columnName(column)} has ${remark}.` } : [],
  )
}
