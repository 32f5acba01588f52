import { formatCount } from '../wording/numbers'
import type { Path, Place } from '../problem'
import type { Change, Edit, Json, JsonObject, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { childOf, holdsNothing, isJsonObject } from '../project/json'
import { placeOf } from '../project/place'
import { usesOf } from '../project/references'
import { rowId, rowName, rowsOf } from '../project/rows'
import { slug } from '../project/slug'
import { goalUpkeep, type GoalUpkeep } from './goal-upkeep'
import { FreshIds } from './ids'
import { isSheetList, tierOf, type Sheet, type SheetList } from './sheet'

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
    const wish = typeof id === 'string' ? id : slug(typeof rest.name === 'string' ? rest.name : '')
    return { id: fresh.take(wish || placeholderId(sheet)), ...rest }
  }
}

/** Appends rows, each with a fresh id and whatever else it needs to be valid. */
export function newRowChanges(doc: ProjectDocument, sheet: Sheet, given: readonly JsonObject[]): Change[] {
  if (given.length === 0) return []
  const rows = rowsOf(doc, sheet.list)
  const identify = identifier(rows, sheet)
  return given.map((row, offset) => {
    const needed = Object.entries(sheet.starter).filter(
      ([key]) => !Object.hasOwn(row, key) && !(key === 'damage' && sheet.list === 'weapons' && row.caliber),
    )
    const value = identify({ ...row, ...Object.fromEntries(needed) })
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
    .filter((path) => holdsNothing(valueAt(after, path)))
    .map((path) => ({ op: 'remove', path }))
}

/** No field names an ammunition: a weapon takes it by caliber, from its tier up. */
function weaponsFiring(doc: ProjectDocument, ammo: readonly Json[]): Place[] {
  const accepts = (weapon: Json, round: Json): boolean =>
    childOf(round, 'caliber') === childOf(weapon, 'caliber') &&
    (tierOf(round) ?? 1) <= (tierOf(weapon) ?? Infinity)
  return rowsOf(doc, 'weapons').flatMap((weapon, row) =>
    childOf(weapon, 'caliber') && ammo.some((round) => accepts(weapon, round))
      ? placeOf(doc, ['weapons', row, 'caliber'])
      : [],
  )
}

export function usesOfRows(doc: ProjectDocument, list: SheetList, positions: readonly number[]): Place[] {
  const rows = rowsOf(doc, list)
  if (list === 'ammo')
    return weaponsFiring(
      doc,
      positions.map((position) => rows[position]),
    )
  const ids = rows.map((row) => rowId(row, list))
  const chosen = new Set(positions)
  // What names an id that another row has too is that row's as well.
  const remaining = new Set(ids.filter((_, position) => !chosen.has(position)))
  const own = new Set(positions.map((position) => ids[position]).filter((id) => !remaining.has(id)))
  return [...own].flatMap((id) => usesOf(doc, list, id))
}

/** A perk or a terrain that is gone would put its users in error, so it is taken off them. */
export function referenceRemovals(list: SheetList, uses: readonly Place[]): Change[] {
  if (list !== 'perks' && list !== 'terrains') return []
  return uses
    .filter(({ path }) => path.length > 3 && isSheetList(path[0]))
    .map(({ path }) => path.slice(0, 4))
    .sort((a, b) => (list === 'perks' ? Number(b[3]) - Number(a[3]) : 0))
    .map((path) => ({ op: 'remove', path }))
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

/** All that a deletion bears on: what names the rows, and goals on a tag or class that only they have. */
export function touchedByDeleting(
  doc: ProjectDocument,
  list: SheetList,
  positions: readonly number[],
): Place[] {
  const inGoals = goalsAfterDeleting(doc, list, positions).mentions.map((path) => placeOf(doc, path))
  const places = [...usesOfRows(doc, list, positions), ...inGoals]
  return [...new Map(places.map((place) => [JSON.stringify(place.path), place])).values()]
}

export function deleteRows(doc: ProjectDocument, sheet: Sheet, positions: readonly number[]): Edit {
  const references = referenceRemovals(sheet.list, usesOfRows(doc, sheet.list, positions))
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
