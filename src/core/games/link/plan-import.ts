/** What importing a game does to a project: a three-way merge against what the link holds. */
import { InputError } from '../../problem'
import type { Change, Json, JsonObject, ProjectDocument } from '../../project/document'
import { applyChanges } from '../../project/edits'
import { childOf, isJsonObject, itemsOf, sameValue } from '../../project/json'
import { LIST_NAMES } from '../../project/lists/names'
import { rowId, rowsOf } from '../../project/rows'
import { valueText } from '../../tables/cells/write-cell'
import { settled, type Sides } from '../../tables/import/conflicts'
import type { Conflict, FieldChange, NamedRow } from '../../tables/import/types'
import { checkRowCount } from '../../tables/limits'
import { heldKey, type HeldRow } from '../../tables/link'
import type { Translation } from '../game'
import { byKey, gameRows, isKnown, nameOf, projectRows, underGameIds } from './game-rows'
import { merge } from './merge'
import { differences, partAt } from './parts'
import { renamedSupplies, withSuppliesRenamed } from './renamed-supplies'

export interface GameOutcome {
  added: NamedRow[]
  changed: FieldChange[]
  conflicts: Conflict[]
  /** Deleted from the project, and unchanged in the game. */
  deleted: Conflict[]
  /** No longer in the game. They stay. */
  missing: NamedRow[]
}

export interface GameImport extends Readonly<GameOutcome> {
  readonly changes: readonly Change[]
  /** For the link to hold, once the changes are saved. */
  readonly held: HeldRow[]
}

export function hasNoRows(document: ProjectDocument): boolean {
  return LIST_NAMES.every((list) => list === 'tiers' || itemsOf(document[list]).length === 0)
}

/** With `force`, the game's rules and rows replace the project's. Rows that only the project has always stay. */
export function planGameImport(
  original: ProjectDocument,
  game: Translation,
  linked: readonly HeldRow[] = [],
  sides: Sides = {},
): GameImport {
  const isEmpty = hasNoRows(original)
  if (
    !isEmpty &&
    linked.length === 0 &&
    !sides.force &&
    childOf(original.rules, 'preset') !== game.rules.preset
  ) {
    throw new InputError(
      `This project has rows under other rules than ${game.engine}'s. Import the game into an empty project, or force the import to replace the rules.`,
    )
  }
  const [earlier, theirs] = [isEmpty ? [] : linked, gameRows(game)]
  const renames = renamedSupplies(original, byKey(earlier), theirs)
  const { document, restore } = underGameIds(withSuppliesRenamed(original, renames), game)
  const base = byKey(
    earlier.map(({ list, row, seen }) => ({
      list,
      row: withSuppliesRenamed(row, renames),
      ...(seen && { seen: withSuppliesRenamed(seen, renames) }),
    })),
  )
  const ours = projectRows(document, game)
  const outcome: GameOutcome = { added: [], changed: [], conflicts: [], deleted: [], missing: [] }
  const taken = new Map<string, JsonObject>()
  const held = [...theirs].map(([key, incoming]) => {
    const own = ours.get(key)?.row
    const next =
      isEmpty && incoming.list === 'rules'
        ? { row: incoming.row, held: incoming }
        : own
          ? mergeRow(base.get(key), own, incoming, sides, outcome)
          : addRow(base.get(key), incoming, sides, outcome)
    if (next.row && next.row !== own) taken.set(key, next.row)
    return next.held
  })
  for (const key of base.keys()) {
    const own = theirs.has(key) ? undefined : ours.get(key)
    if (own) outcome.missing.push(named(own))
  }

  const changes: Change[] = isEmpty && game.title ? [{ op: 'set', path: ['name'], value: game.title }] : []
  const rules = taken.get(heldKey({ list: 'rules', row: {} }))
  if (rules) changes.push({ op: 'set', path: ['rules'], value: rules })
  for (const [list, incoming] of game.lists) {
    const take = (row: Json): JsonObject | undefined => {
      const key = isJsonObject(row) ? heldKey({ list, row }) : ''
      const next = taken.get(key)
      taken.delete(key)
      return next
    }
    const before = taken.size
    const rows = [
      ...rowsOf(document, list).map((row) => take(row) ?? row),
      ...incoming.map(take).filter((row) => row !== undefined),
    ]
    checkRowCount(rows.length)
    if (taken.size < before) changes.push({ op: 'set', path: [list], value: rows })
  }
  if (document === original) return { ...outcome, changes, held }
  const after = Object.entries(restore(applyChanges(document, changes)))
  const renamed = after.flatMap(([key, value]): Change[] =>
    value === undefined || sameValue(value, original[key]) ? [] : [{ op: 'set', path: [key], value }],
  )
  return { ...outcome, changes: renamed, held }
}

interface NextRow {
  readonly row?: JsonObject
  readonly held: HeldRow
}

function named(held: HeldRow): NamedRow {
  const { list, row } = held
  return list === 'rules'
    ? { id: list, name: nameOf(held) }
    : { list, id: rowId(row, list), name: nameOf(held) }
}

function addRow(base: HeldRow | undefined, incoming: HeldRow, sides: Sides, outcome: GameOutcome): NextRow {
  if (base) {
    const isChanged = !isKnown(base, incoming.row)
    const message = `${nameOf(incoming)} was deleted from the project, and ${isChanged ? 'has changed' : 'is still'} in the game.`
    const conflict = settled({ ...named(incoming), before: null, after: null, message }, sides)
    outcome[isChanged ? 'conflicts' : 'deleted'].push(conflict)
    if (conflict.side !== 'file') return { held: conflict.side ? incoming : base }
  }
  outcome.added.push(named(incoming))
  return { row: incoming.row, held: incoming }
}

function mergeRow(
  base: HeldRow | undefined,
  own: JsonObject,
  incoming: HeldRow,
  sides: Sides,
  outcome: GameOutcome,
): NextRow {
  if (base && !sides.force && isKnown(base, incoming.row)) return { held: base }
  const name = named({ ...incoming, row: own })
  const merged = sides.force
    ? {
        project: { ...incoming.row, ...(own.note !== undefined && { note: own.note }) },
        held: incoming.row,
      }
    : merge(
        { held: base?.row, project: own, game: incoming.row },
        (address, { project = null, game = null }) => {
          const field = address.join('.')
          const text = (value: Json): string => valueText(value, 'list') || 'nothing'
          const message = `${name.name}, ${field}: the project has ${text(project)}, and the game ${text(game)}.`
          const conflict = settled({ ...name, field, before: project, after: game, message }, sides)
          outcome.conflicts.push(conflict)
          return conflict.side
        },
      )
  const row = merged.project as JsonObject
  const changed = differences(own, row).map((address) => ({
    ...name,
    field: address.join('.'),
    before: partAt(own, address) ?? null,
    after: partAt(row, address) ?? null,
  }))
  for (const change of changed) outcome.changed.push(change)
  return {
    row: changed.length > 0 ? row : own,
    held: { list: incoming.list, row: (merged.held ?? {}) as JsonObject },
  }
}
