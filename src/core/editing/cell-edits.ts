/** Turns values for cells into changes to the document. Every gesture of the grid ends here. */
import { memoize } from '../memo'
import type { Path } from '../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import { fieldAt, LISTS } from '../project/fields'
import { applyChanges, setOrRemove, valueAt } from '../project/edits'
import { entriesOf, sameValue } from '../project/json'
import { renameChanges } from '../project/references'
import { rowId, rowName, rowsOf } from '../project/rows'
import { slug } from '../project/slug'
import { type Column, columnOf } from './column'
import { FreshIds, idFor } from './ids'
import { readNumber } from './number-text'
import { emptiedParents, newRowChanges, placeholderId } from './row-edits'
import { isSheetList, sheetOf, type Sheet } from './sheet'
import { idWriter } from './typed-names'

export interface CellWrite {
  /** The row's position in the document. Positions past the end make new rows. */
  readonly row: number
  readonly column: Column
  /** Undefined empties the cell. */
  readonly value: Json | undefined
}

/** Sets one field or takes it out. Nothing where it already is so. */
export function fieldChanges(doc: ProjectDocument, path: Path, value: Json | undefined): Change[] {
  if (sameValue(valueAt(doc, path), value)) return []
  return [setOrRemove(path, value)]
}

/** A row that was just added takes its id from its first name. */
function idsFromNames(doc: ProjectDocument, sheet: Sheet, writes: readonly CellWrite[]): Map<number, string> {
  const rows = rowsOf(doc, sheet.list)
  const named = writes.flatMap(({ row, column, value }) => {
    const isFirstName =
      column.key === 'name' && isPlaceholder(rows[row], sheet) && !valueAt(rows[row], ['name'])
    return isFirstName && typeof value === 'string' && slug(value)
      ? [{ row, wish: idFor(sheet.list, value) }]
      : []
  })
  const fresh = FreshIds.beside(named.length > 0 ? rows : [])
  return new Map(named.map(({ row, wish }) => [row, fresh.take(wish)]))
}

function isPlaceholder(row: Json | undefined, sheet: Sheet): boolean {
  return rowId(row, sheet.list).replace(/-\d+$/, '') === placeholderId(sheet)
}

/** Ids stay unique. References follow a new id, but stay put where rows only trade ids among themselves. */
function idChanges(doc: ProjectDocument, sheet: Sheet, wishes: ReadonlyMap<number, string>): Change[] {
  if (wishes.size === 0) return []
  const { list } = sheet
  const rows = rowsOf(doc, list)
  const before = rows.map((row) => rowId(row, list))
  const changing = [...wishes].filter(([row, id]) => id !== before[row])
  const kept = new Set(before.filter((id, row) => (wishes.get(row) ?? id) === id))
  const fresh = new FreshIds(kept)
  const granted = changing.map(([row, id]) => [row, list === 'tiers' ? id : fresh.take(id)] as const)
  const oldIds = new Set(before)
  const newIds = new Set([...kept, ...granted.map(([, id]) => id)])

  let current = doc
  return granted.flatMap(([row, id]): Change[] => {
    if (oldIds.has(id) || newIds.has(before[row])) {
      return fieldChanges(doc, [list, row, LISTS[list].idKey], list === 'tiers' ? (readNumber(id) ?? id) : id)
    }
    const changes = renameChanges(current, list, row, id).filter(
      ({ path }) => !(path.includes('formerIds') && isPlaceholder(rows[row], sheet)),
    )
    current = applyChanges(current, changes)
    return changes
  })
}

/** An empty cell is stated as undefined, so that it gets no starting value: a status with no turns never ends. */
function grownRows(writes: readonly CellWrite[]): JsonObject[] {
  const rows = new Map<number, JsonObject>()
  for (const { row, column, value } of writes) {
    const fields = rows.get(row) ?? {}
    if (value !== undefined) rows.set(row, applyChanges(fields, [{ op: 'set', path: column.path, value }]))
    else if (column.path.length === 1) rows.set(row, { ...fields, [column.key]: undefined })
  }
  return [...rows.values()].filter((fields) => entriesOf(fields).length > 0)
}

function withIds(doc: ProjectDocument, { list }: Sheet, writes: readonly CellWrite[]): CellWrite[] {
  const writers = new Map<string, ReturnType<typeof idWriter>>()
  return writes.map((write) => {
    const { key, path } = write.column
    return { ...write, value: memoize(writers, key, () => idWriter(doc, [list, 0, ...path]))(write.value) }
  })
}

/** Stores a value typed into a form. A row's own field is written as its cell would be, so references follow an id. */
export function writeField(doc: ProjectDocument, path: Path, value: Json | undefined): Change[] {
  const [list, row, key] = path
  const field = path.length === 3 ? fieldAt(path) : undefined
  if (!field || typeof row !== 'number') return fieldChanges(doc, path, value)
  if (isSheetList(list)) return writeCells(doc, sheetOf(doc, list), [{ row, column: columnOf(field), value }])
  if (list === 'curves' && key === 'id') return renameChanges(doc, list, row, String(value ?? ''))
  return fieldChanges(doc, path, value)
}

export function writeCells(doc: ProjectDocument, sheet: Sheet, given: readonly CellWrite[]): Change[] {
  const writes = withIds(doc, sheet, given)
  const rows = rowsOf(doc, sheet.list)
  const count = rows.length
  // A row with no name shows its id, which pasting it back must not turn into a name.
  const existing = writes.filter(
    ({ row, column, value }) =>
      row < count && !(column.key === 'name' && value === rowName(rows[row], sheet.list)),
  )
  const ids = idsFromNames(doc, sheet, existing)
  const values: Change[] = []
  for (const { row, column, value } of existing) {
    if (column.kind !== 'id') values.push(...fieldChanges(doc, [sheet.list, row, ...column.path], value))
    else if (value !== undefined) ids.set(row, String(value))
  }
  const renames = idChanges(doc, sheet, ids)
  const added = grownRows(writes.filter(({ row }) => row >= count))
  return [
    ...renames,
    ...values,
    ...emptiedParents(doc, values),
    ...newRowChanges(applyChanges(doc, renames), sheet, added),
  ]
}
