/** Tells which row of the project each row of a table is. Import and write-back must agree on this. */
import type { JsonObject } from '../../project/document'
import { LISTS, type ListName } from '../../project/fields'
import { itemsOf } from '../../project/json'
import { rowId } from '../../project/rows'
import { slug } from '../../project/slug'
import { readCell } from '../cells/read-cell'
import { valueText } from '../cells/write-cell'
import { targetField } from '../targets'
import { earlierValues, type Earlier, type Mapping, type SavedRow } from '../mapping'
import { nameOf } from '../row-values'
import { isEmpty, type SheetRow } from '../table'
import { rowFault } from './row-faults'
import { cellName, type Source } from './source'
import type { Doubt } from './types'

export interface TableRecord {
  readonly row: SheetRow
  /** The row's id in the table, or else one made from its name. */
  readonly key: string
  readonly name: string
  /** Its position in the project's list, if it is there. */
  readonly index: number | undefined
  readonly saved: SavedRow | undefined
  readonly earlier: ReadonlyMap<string, Earlier>
}

export interface Records {
  readonly records: TableRecord[]
  readonly leftOut: Doubt[]
  readonly doubts: Doubt[]
}

type Named = Pick<TableRecord, 'row' | 'key' | 'name'> & { readonly hasId: boolean; readonly tier: string }

/** A name with no letter or digit in it is its own id. */
export function idFromName(name: string): string {
  return slug(name) || name
}

export function leftOutRow(row: SheetRow, name: string, reason: string): Doubt {
  const place = `row ${row.number}`
  const cause = reason.replaceAll(`${place}, `, '')
  return { row: row.number, message: `${place}${name && ` "${name}"`} is left out: ${cause}.` }
}

export function findRecords(source: Source, projectRows: readonly JsonObject[], mapping?: Mapping): Records {
  const { named, leftOut, doubts } = nameRows(source)
  const savedRows = new Map(mapping?.rows.map((row) => [row.key ?? row.id, row]))
  const indexes = matchRows(named, savedRows, projectRows, source.list)
  const records = named.map(({ row, key, name }, position): TableRecord => {
    const saved = savedRows.get(key)
    return {
      row,
      key,
      name,
      saved,
      index: indexes[position],
      earlier: mapping ? earlierValues(mapping, saved) : new Map(),
    }
  })
  return { records, leftOut, doubts }
}

function nameRows(source: Source): { named: Named[]; leftOut: Doubt[]; doubts: Doubt[] } {
  const named: Named[] = []
  const leftOut: Doubt[] = []
  const doubts: Doubt[] = []
  const firstRows = new Map<string, number>()
  const repeats = new Map<string, number>()

  function read(row: SheetRow, target: string): { text: string; fault?: string } {
    const column = source.columns.find((other) => other.target === target)
    const cell = column && row.cells[column.index]
    if (!column || !cell || isEmpty(cell)) return { text: '' }
    const reading = readCell(cell, targetField(source.list, target).kind, source.style)
    if ('value' in reading) return { text: valueText(reading.value) }
    return { text: '', fault: `${cellName(source, row.number, column)}: "${cell.text}" ${reading.fault}` }
  }

  for (const row of source.rows) {
    const [id, name] = [read(row, LISTS[source.list].idKey), read(row, 'name')]
    const label = name.text || id.text
    let key = id.text || idFromName(name.text)
    const first = firstRows.get(key)
    const fault =
      id.fault ??
      (label ? rowFault(source, row, label) : (name.fault ?? 'it has no name')) ??
      (id.text && first !== undefined ? `row ${first} has the same id, "${key}"` : undefined)
    if (fault) {
      leftOut.push(leftOutRow(row, label, fault))
      continue
    }
    if (first !== undefined) {
      const stem = key
      let count = repeats.get(stem) ?? 1
      while (firstRows.has(key)) key = `${stem}-${++count}`
      repeats.set(stem, count)
      doubts.push({
        row: row.number,
        message: `row ${row.number} "${label}" is named like row ${first}, so it goes by "${key}".`,
      })
    }
    firstRows.set(key, row.number)
    named.push({ row, key, name: label, hasId: id.text !== '', tier: read(row, 'tier').text })
  }
  return { named, leftOut, doubts }
}

/** Each way of matching gets its turn on all rows before a weaker one, and no project row is matched twice. */
function matchRows(
  named: readonly Named[],
  savedRows: ReadonlyMap<string, SavedRow>,
  projectRows: readonly JsonObject[],
  list: ListName,
): (number | undefined)[] {
  const indexBy = (keysOf: (row: JsonObject) => string[]): Map<string | undefined, number | undefined> => {
    const indexes = new Map<string | undefined, number | undefined>()
    projectRows.forEach((row, index) => {
      for (const key of keysOf(row)) indexes.set(key, indexes.has(key) ? undefined : index)
    })
    return indexes
  }
  const byId = new Map(
    projectRows.map((row, index): [string | undefined, number] => [rowId(row, list), index]).reverse(),
  )
  const byFormerId = indexBy(({ formerIds }) => itemsOf(formerIds).map((id) => valueText(id)))
  const byName = indexBy((row) => {
    const name = idFromName(nameOf(row, list))
    return [`${name}\n`, `${name}\n${valueText(row.tier ?? 1)}`]
  })
  const ways: ((row: Named) => number | undefined)[] = [
    ({ key }) => byId.get(savedRows.get(key)?.id),
    ({ key }) => byFormerId.get(savedRows.get(key)?.id),
    ({ key, hasId }) => (hasId ? byId.get(key) : undefined),
    ({ name, tier, hasId }) => (hasId ? undefined : byName.get(`${idFromName(name)}\n${tier}`)),
    ({ key }) => byId.get(key),
    ({ key }) => byFormerId.get(key),
    ({ name, hasId }) => (hasId ? undefined : byName.get(`${idFromName(name)}\n`)),
  ]
  const indexes = named.map((): number | undefined => undefined)
  const used = new Set<number>()
  for (const way of ways) {
    named.forEach((row, position) => {
      const index = indexes[position] === undefined ? way(row) : undefined
      if (index === undefined || used.has(index)) return
      indexes[position] = index
      used.add(index)
    })
  }
  return indexes
}
