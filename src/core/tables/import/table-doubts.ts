/** What is worth saying about a table as a whole, once for each column rather than for each cell. */
import { formatCount } from '../../charts/format'
import { valueText } from '../cells/write-cell'
import { columnLetters, isEmpty } from '../table'
import { targetField } from '../targets'
import { surplusCells } from './row-faults'
import { columnName, type MappedColumn, type Source } from './source'
import type { Doubt, TableColumn } from './reading-types'

const NAMED_CELLS = 5

export function tableDoubts(source: Source, columns: readonly TableColumn[]): Doubt[] {
  const ignored = columns.filter(
    ({ index, target, isChosen }) =>
      target === null && !isChosen && source.rows.some(({ cells }) => !isEmpty(cells[index])),
  )
  const notes = [
    !source.headers.some(Boolean) && 'There is no header row, so check what each column holds.',
    ignored.length > 0 &&
      `Not imported: ${ignored.length > 1 ? 'columns' : 'column'} ${ignored.map(columnName).join(', ')}.`,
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
  const { kind, required, default: fallback } = targetField(source.list, column.target)
  const name = (rows: Source['rows']): string => {
    const names = rows
      .slice(0, NAMED_CELLS)
      .map(({ number }) => (source.sheet.keys ? 'row ' : columnLetters(column.index)) + number)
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
