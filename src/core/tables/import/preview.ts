import type { JsonObject } from '../../project/document'
import { rowId } from '../../project/rows'
import { nameOf, valueFor } from '../row-values'
import type { Merged } from './merge-list'
import { leftOutRow } from './records'
import type { Source } from './source'
import type { Doubt, ImportOutcome, NamedRow } from './types'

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
