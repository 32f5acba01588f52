/** The rows of a table, each with all that could say which row it is. */
import { hashWords } from '../../combat/content-key'
import { LISTS, type ListName } from '../../project/fields'
import { readCell } from '../cells/read-cell'
import { valueText } from '../cells/write-cell'
import type { ProjectNames } from '../import/project-names'
import { asEarlier, rowReader } from '../import/read-record'
import { rowFault } from '../import/row-faults'
import { cellName, type Source } from '../import/source'
import type { Doubt } from '../import/types'
import type { Earlier } from '../mapping'
import { isEmpty, rowName, type SheetRow } from '../table'
import { targetField } from '../targets'
import type { Traits } from './pair-up'

/** What a table calls a row. */
export interface RowLabel {
  /** Empty where the table gives none. */
  readonly ownId: string
  /** Its id, where it has no name. */
  readonly name: string
}

export interface FileRow extends RowLabel {
  readonly row: SheetRow
  readonly marks: string
  traits(): Traits
}

/** Starts the name of a trait that is no field. */
const MARK = '#'

export function leftOutRow(row: SheetRow, name: string, reason: string): Doubt {
  const place = rowName(row)
  const cause = reason.replaceAll(`${place}, `, '')
  return { row: row.number, message: `${place}${name && ` "${name}"`} is left out: ${cause}.` }
}

/** "Bog Wolf" and "bog-wolf" are one name, but "Sword" and "Sword+" are two. */
export function foldName(name: string): string {
  const plain = name.normalize('NFKD').replace(/(?<=\p{Script=Latin})\p{M}+|[\s_'’.,:()/-]/gu, '')
  return plain.toLowerCase() || name
}

export function heldText(cell: Earlier | undefined): string {
  return cell && 'unread' in cell ? cell.unread : valueText(cell?.value)
}

export function labelOf(list: ListName, held: ReadonlyMap<string, Earlier>): RowLabel {
  const ownId = heldText(held.get(LISTS[list].idKey))
  return { ownId, name: heldText(held.get('name')) || ownId }
}

export function traitsOf(list: ListName, held: ReadonlyMap<string, Earlier>, marks: string = ''): Traits {
  const traits = new Map([...held].map(([target, cell]) => [target, heldText(cell)]))
  traits.delete(LISTS[list].idKey)
  traits.delete('name')
  for (const [column, hash] of (marks.match(/\S+/g) ?? []).map((mark) => mark.split(':')))
    traits.set(MARK + column, hash)
  return traits
}

export function isLabelColumn(list: ListName, column: string): boolean {
  return column.startsWith(MARK) || !['number', 'damage'].includes(targetField(list, column).kind)
}

export function fileRows(source: Source, names: ProjectNames): { rows: FileRow[]; leftOut: Doubt[] } {
  const { list } = source
  const rows: FileRow[] = []
  const leftOut: Doubt[] = []
  const readRow = rowReader(source, names)
  const marksOf = marker(source)

  function read(row: SheetRow, target: string): { text: string; fault?: string } {
    const column = source.columns.find((other) => other.target === target)
    const cell = column && row.cells[column.index]
    if (!column || !cell || isEmpty(cell)) return { text: '' }
    const reading = readCell(cell, targetField(list, target).kind, source.style)
    if ('value' in reading) return { text: valueText(reading.value) }
    return { text: '', fault: `${cellName(source, row.number, column)}: "${cell.text}" ${reading.fault}` }
  }

  for (const row of source.rows) {
    const [id, name] = [read(row, LISTS[list].idKey), read(row, 'name')]
    const label = name.text || id.text
    const fault = id.fault ?? (label ? rowFault(source, row) : (name.fault ?? 'it has no name'))
    if (fault) {
      leftOut.push(leftOutRow(row, label, fault))
      continue
    }
    const marks = marksOf(row)
    const held = (): Map<string, Earlier> =>
      new Map(readRow(row, undefined).map((cell) => [cell.column.target, asEarlier(cell)]))
    rows.push({ row, ownId: id.text, name: label, marks, traits: () => traitsOf(list, held(), marks) })
  }
  return { rows, leftOut }
}

/** Hashes keep the link small, and keep out of the project what the user chose not to import. */
function marker({ headers, columns, rows }: Source): (row: SheetRow) => string {
  const hash = (text: string): string => (hashWords(text)[3] >>> 0).toString(36).slice(-5)
  const mapped = new Set(columns.map(({ index }) => index))
  // A formula's result moves with the numbers that are tuned.
  const isTelling = (index: number): boolean =>
    rows.some(({ cells }) => !isEmpty(cells[index])) && !rows.some(({ cells }) => cells[index]?.formula)
  const others = headers.flatMap((header, index) =>
    !mapped.has(index) && isTelling(index) ? { index, key: hash(header || String(index)) } : [],
  )
  return ({ cells, file }) =>
    [
      ...others.map(({ index, key }) => `${key}:${hash(cells[index]?.text.trim() ?? '')}`),
      ...(file ? [`file:${hash(file)}`] : []),
    ].join(' ')
}
