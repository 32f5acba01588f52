/** What importing a game does to a project. */
import { InputError } from '../problem'
import type { Change, JsonObject, ProjectDocument } from '../project/document'
import { childOf, isJsonObject, itemsOf, sameValue } from '../project/json'
import { LIST_NAMES, type ListName } from '../project/lists/names'
import { checkRowCount } from '../tables/limits'
import type { Translation } from './game'

export interface RowName {
  readonly list: ListName
  readonly id: string
}

export interface GameImport {
  readonly changes: readonly Change[]
  readonly added: readonly RowName[]
  readonly changed: readonly RowName[]
  /** Rows that the project has in another form than the game, and keeps. */
  readonly kept: readonly RowName[]
}

/** With `force`, the game's rules and rows replace the project's. Rows that only the project has always stay. */
export function planGameImport(
  document: ProjectDocument,
  game: Translation,
  force: boolean = false,
): GameImport {
  const isEmpty = LIST_NAMES.every((list) => list === 'tiers' || itemsOf(document[list]).length === 0)
  const hasPreset = childOf(document.rules, 'preset') === game.rules.preset
  if (!isEmpty && !hasPreset && !force) {
    throw new InputError(
      `This project has rows under other rules than ${game.engine}'s. Import the game into an empty project, or force the import to replace the rules.`,
    )
  }
  const changes: Change[] = []
  if (isEmpty || force) changes.push({ op: 'set', path: ['rules'], value: game.rules })
  if (isEmpty && game.title) changes.push({ op: 'set', path: ['name'], value: game.title })

  const [added, changed, kept]: RowName[][] = [[], [], []]
  for (const [list, incoming] of game.lists) {
    const rows = [...itemsOf(document[list])]
    const positions = new Map(rows.map((row, index) => [childOf(row, 'id'), index]))
    const before = added.length + changed.length
    for (const row of incoming) {
      const name = { list, id: row.id as string }
      const position = positions.get(row.id)
      if (position === undefined) {
        rows.push(row)
        added.push(name)
      } else if (!isSameRow(row, rows[position])) {
        if (force) rows[position] = row
        ;(force ? changed : kept).push(name)
      }
    }
    checkRowCount(rows.length)
    if (added.length + changed.length > before) changes.push({ op: 'set', path: [list], value: rows })
  }
  return { changes, added, changed, kept }
}

/** Saving puts a row's fields in their usual order. */
function isSameRow(row: JsonObject, other: unknown): boolean {
  if (!isJsonObject(other)) return false
  return Object.keys({ ...row, ...other }).every((key) => sameValue(row[key], other[key]))
}
