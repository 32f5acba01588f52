import type { JsonObject } from '../../project/document'
import { rowId } from '../../project/rows'
import { HEADER_SEARCH_ROWS } from '../limits'
import { nameOf, valueFor } from '../row-values'
import type { TableFile } from '../table'
import type { Merged } from './merge-list'
import type { ProjectNames } from './project-names'
import { leftOutRow } from './records'
import type { Source } from './source'
import type { Doubt, ImportOutcome, ImportPreview, NamedRow, TableColumn } from './types'

const SAMPLE_ROWS = 50
const SAMPLE_CHARACTERS = 80

type SheetView = Omit<ImportPreview, keyof ImportOutcome | 'fillable' | 'usesSavedMapping' | 'hasChanged'>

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

export function refused(refusal: string, doubts: readonly Doubt[]): ImportOutcome {
  return { added: [], changed: [], missing: [], leftOut: [], doubts, refusal }
}

export function outcomeOf(
  { list, targets, rows }: Source,
  projectRows: readonly JsonObject[],
  merged: readonly Merged[],
  unnamed: readonly Doubt[],
  notes: readonly Doubt[],
): ImportOutcome {
  const named = (row: JsonObject): NamedRow => ({ id: rowId(row, list), name: nameOf(row, list) })
  const inRowOrder = (doubts: Doubt[]): Doubt[] => doubts.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  const sound = merged.filter(({ fault }) => !fault)
  const matched = new Set(merged.map(({ record }) => record.index))
  const faulty = merged.flatMap(({ record, fault }) =>
    fault ? leftOutRow(record.row, record.name, fault) : [],
  )
  return {
    added: sound.flatMap(({ row, current }) => (current ? [] : named(row))),
    changed: sound.flatMap(({ row, current, taken }) =>
      (current ? taken : []).map(({ column: { target } }) => ({
        ...named(row),
        field: target,
        before: valueFor(current ?? {}, target, targets),
        after: valueFor(row, target, targets),
      })),
    ),
    missing: projectRows.filter((_, index) => !matched.has(index)).map(named),
    leftOut: inRowOrder([...unnamed, ...faulty]),
    doubts: inRowOrder([
      ...notes,
      ...merged.flatMap(({ doubts }) => doubts),
      ...(rows.length === 0 ? [{ message: 'The table has no rows.' }] : []),
    ]),
    refusal: sound.length === 0 && rows.length > 0 ? 'No row can be imported.' : null,
  }
}
