import { formatCount } from '../wording/numbers'
import type { Path, Place } from '../problem'
import type { Change, Edit, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { fieldAt } from '../project/fields'
import { entriesOf, holdsNothing, isJsonObject } from '../project/json'
import { hasRole, LISTS, TAKINGS } from '../project/lists'
import { removalsOf, type Mention } from '../project/mentions'
import { placeOf } from '../project/place'
import { takesInTier, writtenTier } from '../project/placement'
import { rowId, rowName, rowsOf } from '../project/rows'
import { slug } from '../project/slug'
import { findUses } from '../project/uses'
import { goalUpkeep, type GoalUpkeep } from './goal-upkeep'
import { FreshIds, idFor } from './ids'
import type { Sheet, SheetList } from './sheet'

export function placeholderId(sheet: Sheet): string {
  return `new-${slug(sheet.noun)}`
}

/** Gives each row that it is handed an id (for tiers, a number) of its own, as its first field. */
function identifier(rows: readonly Json[], sheet: Sheet): (row: JsonObject) => JsonObject {
  if (sheet.list === 'tiers') {
    const taken = new Set(rows.map((row) => Number(rowId(row, 'tiers'))).filter(Number.isInteger))
    return ({ tier: wish, ...rest }) => {
      const free = Number.isInteger(Number(wish)) && !taken.has(Number(wish))
      const tier = free ? Number(wish) : Math.max(0, ...taken) + 1
      taken.add(tier)
      return { tier, ...rest }
    }
  }
  const fresh = FreshIds.beside(rows)
  return ({ id, ...rest }) => {
    const wish =
      typeof id === 'string' ? id : idFor(sheet.list, typeof rest.name === 'string' ? rest.name : '')
    return { id: fresh.take(wish || placeholderId(sheet)), ...rest }
  }
}

/** Appends rows, each with a fresh id and whatever else it needs to be valid. A field given as undefined stays empty. */
export function newRowChanges(doc: ProjectDocument, sheet: Sheet, given: readonly JsonObject[]): Change[] {
  if (given.length === 0) return []
  const rows = rowsOf(doc, sheet.list)
  const identify = identifier(rows, sheet)
  const { takes } = LISTS[sheet.list]
  return given.map((row, offset) => {
    const needed = Object.entries(sheet.starter).filter(
      ([key]) => !Object.hasOwn(row, key) && !(key === takes?.gives && row[takes.by]),
    )
    const value = identify(Object.fromEntries([...entriesOf(row), ...needed]))
    return { op: 'insert', path: [sheet.list, rows.length + offset], value }
  })
}

/** "Knife", or "3 weapons". */
export function describeRows(doc: ProjectDocument, sheet: Sheet, positions: readonly number[]): string {
  if (positions.length !== 1) return formatCount(positions.length, sheet.noun, sheet.plural)
  return rowName(rowsOf(doc, sheet.list)[positions[0]], sheet.list) || sheet.noun
}

export function addRow(doc: ProjectDocument, sheet: Sheet): Edit {
  return { label: `Add ${sheet.noun}`, changes: newRowChanges(doc, sheet, [{}]) }
}

/** The copies follow the last of their originals. */
export function duplicateRows(doc: ProjectDocument, sheet: Sheet, positions: readonly number[]): Edit {
  const rows = rowsOf(doc, sheet.list)
  const identify = identifier(rows, sheet)
  const first = Math.max(...positions) + 1
  const originals = positions.map((position) => rows[position]).filter(isJsonObject)
  const changes = originals.map((row, offset): Change => {
    const copy = Object.fromEntries(Object.entries(row).filter(([key]) => key !== 'formerIds'))
    if (typeof copy.name === 'string') copy.name = `${copy.name} copy`
    return { op: 'insert', path: [sheet.list, first + offset], value: identify(copy) }
  })
  return { label: `Duplicate ${describeRows(doc, sheet, positions)}`, changes }
}

/** Leaves no `"stats": {}` or `"perks": []` behind in a row. */
export function emptiedParents(doc: ProjectDocument, changes: readonly Change[]): Change[] {
  const parents = new Map<string, Path>()
  for (const { op, path } of changes) {
    if (op === 'remove' && path.length > 3) parents.set(JSON.stringify(path.slice(0, -1)), path.slice(0, -1))
  }
  const after = applyChanges(doc, changes)
  return [...parents.values()]
    .filter((path) => holdsNothing(valueAt(after, path)) && !fieldAt(path)?.countsEmpty)
    .map((path) => ({ op: 'remove', path }))
}

/** Where other rows take these without naming them, as a weapon takes ammunition by its caliber. */
function takersOf(doc: ProjectDocument, list: SheetList, positions: readonly number[]): Place[] {
  const rows = positions.map((position) => rowsOf(doc, list)[position])
  return TAKINGS.filter((taking) => taking.list === list).flatMap((taking) =>
    rowsOf(doc, taking.taker).flatMap((taker, index) => {
      const lastTier = writtenTier(taker, taking.taker) ?? Infinity
      const takesOne = rows.some((row) => takesInTier(taking, taker, row, lastTier))
      return takesOne ? placeOf(doc, [taking.taker, index, taking.by]) : []
    }),
  )
}

function mentionsOfRows(doc: ProjectDocument, list: SheetList, positions: readonly number[]): Mention[] {
  const ids = rowsOf(doc, list).map((row) => rowId(row, list))
  const chosen = new Set(positions)
  // While a row that stays has the same id, references to it still hold.
  const remaining = new Set(ids.filter((_, position) => !chosen.has(position)))
  const own = new Set(positions.map((position) => ids[position]).filter((id) => !remaining.has(id)))
  return findUses(doc, list, own).filter(({ path }) => path[0] !== list || !chosen.has(Number(path[1])))
}

export function usesOfRows(doc: ProjectDocument, list: SheetList, positions: readonly number[]): Place[] {
  const named = mentionsOfRows(doc, list, positions).map(({ path }) => placeOf(doc, path))
  return [...takersOf(doc, list, positions), ...named]
}

/** An entry that is defined by a map, as a step is by the encounters that it draws from, goes with the last of its keys. */
function withEmptiedEntries(doc: ProjectDocument, mentions: readonly Mention[]): Mention[] {
  const gone = new Set(mentions.map(({ name }) => name))
  return mentions.map((mention) => {
    const map = mention.path.slice(0, -1)
    const isEmptied =
      mention.form === 'key' &&
      fieldAt(map)?.definesEntry &&
      entriesOf(valueAt(doc, map)).every(([name]) => gone.has(name))
    return isEmptied ? { ...mention, holder: map.slice(0, -1) } : mention
  })
}

/** Takes rows off all that name them, where a name without a row would be an error. */
export function referenceRemovals(
  doc: ProjectDocument,
  list: SheetList,
  positions: readonly number[],
): Change[] {
  if (hasRole(list, 'class') || list === 'tiers') return []
  return removalsOf(withEmptiedEntries(doc, mentionsOfRows(doc, list, positions)))
}

function removals(list: SheetList, positions: readonly number[]): Change[] {
  return positions.toSorted((a, b) => b - a).map((row) => ({ op: 'remove', path: [list, row] }))
}

export function goalsAfterDeleting(
  doc: ProjectDocument,
  list: SheetList,
  positions: readonly number[],
): GoalUpkeep {
  return goalUpkeep(doc, applyChanges(doc, removals(list, positions)))
}

export function deleteRows(doc: ProjectDocument, sheet: Sheet, positions: readonly number[]): Edit {
  const references = referenceRemovals(doc, sheet.list, positions)
  return {
    label: `Delete ${describeRows(doc, sheet, positions)}`,
    changes: [
      ...references,
      ...emptiedParents(doc, references),
      ...goalsAfterDeleting(doc, sheet.list, positions).changes,
      ...removals(sheet.list, positions),
    ],
  }
}
