import type { Json, JsonObject } from '../../project/document'
import { fieldsOf, LISTS } from '../../project/fields'
import { valueText } from '../cells/write-cell'
import { asObject, asRange, canonical, isSame, valueFor, withValue } from '../row-values'
import { describeCell, type ReadCell } from './read-record'
import type { TableRecord } from './records'
import type { Source } from './source'
import type { Doubt } from './types'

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
  /** Why the whole row must be left out. */
  readonly fault?: string
}

export interface MergeRules {
  readonly source: Source
  readonly fill: ReadonlyMap<string, Json>
  readonly force: boolean
}

/** A three-way merge: a cell that has not changed since the last import leaves a tuned value alone. */
export function mergeRow(
  { record, cells, current, resolved }: RowMerge,
  { source, fill, force }: MergeRules,
): MergedRow {
  const { idKey } = LISTS[source.list]
  const number = record.row.number
  const taken: ReadCell[] = []
  const doubts: Doubt[] = []
  const faults: string[] = []
  let row = current ?? { [idKey]: idKey === 'tier' ? Number(record.key) : record.key }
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
      side ? canonical(valueFor(side, column.target, source.targets), field.kind) : null,
    )
    const implied = column.target === 'name' && current ? valueText(current[idKey]) : (field.default ?? null)
    if (isSame(theirs, ours) || isSame(theirs, worked ?? ours)) continue
    if (current && ours === null && isSame(theirs, implied)) continue
    const earlier = current && record.earlier.get(column.target)
    if (earlier && 'value' in earlier) {
      const shown = ours === null ? 'empty value' : valueText(ours, field.kind)
      if (isSame(theirs, earlier.value) && !force) {
        doubt(`is as it was at the last import, so the project's newer ${shown} stays`)
        continue
      }
      if (!isSame(ours ?? implied, earlier.value ?? implied) && !isSame(worked, earlier.value)) {
        doubt(`replaces ${shown}, which was changed in the project since the last import`)
      }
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
