import type { JsonObject } from '../../project/document'
import { rowId } from '../../project/rows'
import { leftOutRow } from '../identity/file-rows'
import { nameOf, valueFor } from '../row-values'
import type { DeletedRow } from './held-rows'
import type { Merged } from './merge-list'
import type { Records } from './records'
import type { Source } from './source'
import type { Doubt, ImportOutcome, NamedRow } from './types'

export function refused(refusal: string, doubts: readonly Doubt[]): ImportOutcome {
  return { added: [], changed: [], conflicts: [], deleted: [], missing: [], leftOut: [], doubts, refusal }
}

export function outcomeOf(
  { list, targets, rows }: Source,
  projectRows: readonly JsonObject[],
  merged: readonly Merged[],
  deleted: readonly DeletedRow[],
  found: Records,
  notes: readonly Doubt[],
): ImportOutcome {
  const named = (row: JsonObject): NamedRow => ({ list, id: rowId(row, list), name: nameOf(row, list) })
  const inRowOrder = (doubts: Doubt[]): Doubt[] => doubts.sort((a, b) => (a.row ?? 0) - (b.row ?? 0))
  const sound = merged.filter(({ fault }) => !fault)
  const matched = new Set([
    ...merged.map(({ record }) => record.index),
    ...found.unmatched.flatMap(({ index, isLost }) => (isLost ? [] : [index])),
  ])
  const faulty = merged.flatMap(({ record, fault }) =>
    fault ? leftOutRow(record.row, record.name, fault) : [],
  )
  const isHopeless = sound.length + deleted.length + found.inDoubt.length === 0 && rows.length > 0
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
    conflicts: [
      ...sound.flatMap(({ conflicts }) => conflicts),
      ...deleted.flatMap(({ conflict, isEdited }) => (isEdited ? conflict : [])),
    ],
    deleted: deleted.flatMap(({ conflict, isEdited }) => (isEdited ? [] : conflict)),
    missing: projectRows.filter((_, index) => !matched.has(index)).map(named),
    leftOut: inRowOrder([...found.leftOut, ...found.inDoubt, ...faulty]),
    doubts: inRowOrder([
      ...notes,
      ...found.doubts,
      ...merged.flatMap(({ doubts }) => doubts),
      ...(rows.length === 0 ? [{ message: 'The table has no rows.' }] : []),
    ]),
    refusal: isHopeless ? 'No row can be imported.' : null,
  }
}
