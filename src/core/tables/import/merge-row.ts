import type { Json, JsonObject } from '../../project/document'
import { fieldsOf, LISTS } from '../../project/fields'
import { valueText } from '../cells/write-cell'
import { asObject, asRange, canonicalIn, isSame, nameOf, valueFor, withValue } from '../row-values'
import { settled, type Sides } from './conflicts'
import { describeCell, type ReadCell } from './read-record'
import type { TableRecord } from './records'
import type { Source } from './source'
import type { Conflict, Doubt } from './types'

export interface RowMerge {
  readonly record: TableRecord
  readonly cells: readonly ReadCell[]
  /** The project's row as typed, and with its formulas worked out. Neither for a new row. */
  readonly current?: JsonObject
  readonly resolved?: JsonObject
}

export interface MergedRow {
  readonly row: JsonObject
  /** The cells whose values went into it. */
  readonly taken: readonly ReadCell[]
  readonly doubts: readonly Doubt[]
  readonly conflicts: readonly Conflict[]
  /** Why the whole row must be left out. */
  readonly fault?: string
}

export interface MergeRules {
  readonly source: Source
  readonly fill: ReadonlyMap<string, Json>
  readonly choices: Sides
  /** What the file last held is lost, so any value that differs may be a tuned one. */
  readonly isWary: boolean
}

/** A three-way merge: the file's value is taken only where the project's has not changed since the last import. */
export function mergeRow(
  { record, cells, current, resolved }: RowMerge,
  { source, fill, choices, isWary }: MergeRules,
): MergedRow {
  const { idKey } = LISTS[source.list]
  const number = record.row.number
  const taken: ReadCell[] = []
  const doubts: Doubt[] = []
  const conflicts: Conflict[] = []
  const faults: string[] = []
  let row = current ?? { [idKey]: idKey === 'tier' ? Number(record.id) : record.id }
  if (!current && isOwnCaliber(source, fill)) row = { ...row, caliber: record.name }
  for (const [target, value] of current ? [] : fill) row = withValue(row, target, value)

  for (const read of cells) {
    const { column, field, reading } = read
    const doubt = (remark: string): void =>
      void doubts.push({
        row: number,
        column: column.index,
        message: `${describeCell(source, number, read, remark)}.`,
      })
    if (column.target === idKey) continue
    if ('fault' in reading) {
      if (field.required) faults.push(describeCell(source, number, read, reading.fault))
      else doubt(`${reading.fault}. The cell is not imported`)
      continue
    }
    if (reading.doubt) doubt(reading.doubt)

    const theirs = reading.value
    const [ours, worked] = [current, resolved].map((side) =>
      side ? canonicalIn(valueFor(side, column.target, source.targets), field) : null,
    )
    const implied = column.target === 'name' && current ? valueText(current[idKey]) : (field.default ?? null)
    if (isSame(theirs, ours) || isSame(theirs, worked ?? ours)) continue
    if (current && ours === null && isSame(theirs, implied)) continue
    const earlier = record.earlier.get(column.target)
    const held = earlier && 'value' in earlier ? earlier : undefined
    // A formula counts as the project's own even where it gives the value that the file held.
    const isTuned = held
      ? !isSame(ours ?? implied, held.value ?? implied)
      : ours !== null && (isWary || record.saved !== undefined)
    if (current && isTuned) {
      const shown = ours === null ? 'empty value' : valueText(ours, field.kind)
      const remark = `is in conflict with the project's ${shown}, which stays`
      const conflict = settled(
        {
          list: source.list,
          id: record.id,
          name: nameOf(current, source.list),
          field: column.target,
          before: ours,
          after: theirs,
          message: `${describeCell(source, number, read, remark)}.`,
        },
        choices,
      )
      if (!held || !isSame(theirs, held.value)) conflicts.push(conflict)
      else if (conflict.side !== 'file')
        doubt(`is as it was at the last import, so the project's newer ${shown} stays`)
      if (conflict.side !== 'file') continue
    }
    row = withValue(row, column.target, theirs)
    taken.push(read)
  }

  const ends = asObject(row.damage)
  const tookEnds = taken.some(({ column }) => column.target.startsWith('damage.'))
  if (ends && tookEnds && !source.targets.has('damage') && !asObject(current?.damage))
    row = { ...row, damage: asRange(ends) }
  return {
    row: current ? row : inUsualOrder(row, source),
    taken,
    doubts,
    conflicts,
    fault: faults.join('; ') || undefined,
  }
}

/** A table of ammunition with no calibers is one whose weapons name the ammunition itself. */
export function isOwnCaliber({ list, targets }: Source, fill: MergeRules['fill']): boolean {
  return list === 'ammo' && !targets.has('caliber') && !fill.has('caliber')
}

function inUsualOrder(row: JsonObject, { list }: Source): JsonObject {
  return Object.fromEntries(fieldsOf(list).flatMap(({ key }) => (key in row ? [[key, row[key]]] : [])))
}
