/** The rows of a game and of a project, side by side. */
import type { Change, JsonObject, ProjectDocument } from '../../project/document'
import { applyChanges, setOrRemove } from '../../project/edits'
import { childOf, isJsonObject, itemsOf } from '../../project/json'
import type { ListName } from '../../project/lists/names'
import { renameChanges } from '../../project/references'
import { rowId, rowName, rowsOf } from '../../project/rows'
import { heldKey, type GameLink, type HeldRow } from '../../tables/link'
import type { Translation } from '../game'
import { isAlike } from './parts'

/** By `heldKey`. The rules count as one row. */
export type Rows = ReadonlyMap<string, HeldRow>

export function byKey(rows: readonly HeldRow[]): Rows {
  return new Map(rows.map((held) => [heldKey(held), held]))
}

export function gameRows({ rules, lists }: Translation): Rows {
  const rows = [...lists].flatMap(([list, all]) => all.map((row) => ({ list, row })))
  return byKey([{ list: 'rules', row: rules }, ...rows])
}

/** Of the lists that the game has. Of two rows with one id, the first counts. */
export function projectRows(document: ProjectDocument, { lists }: Translation): Rows {
  const rows = [...lists.keys()].flatMap((list) =>
    rowsOf(document, list).flatMap((row) => (isJsonObject(row) ? { list, row } : [])),
  )
  const rules = isJsonObject(document.rules) ? document.rules : {}
  return byKey([...rows.toReversed(), { list: 'rules', row: rules }])
}

export function nameOf({ list, row }: HeldRow): string {
  return list === 'rules' ? 'Rules' : rowName(row, list)
}

export function isKnown(held: HeldRow | undefined, row: JsonObject): boolean {
  return held !== undefined && isAlike(held.seen ?? held.row, row)
}

/** Whether the game's files hold anything that the project has not yet taken in or turned down. */
export function hasGameChanged({ rows }: GameLink, game: Rows): boolean {
  return rows.length !== game.size || rows.some((held) => !isKnown(held, game.get(heldKey(held))?.row ?? {}))
}

export interface UnderGameIds {
  readonly document: ProjectDocument
  /** Gives the designer's ids back to a later version of `document`, whose rows have kept their places. */
  readonly restore: (later: ProjectDocument) => ProjectDocument
}

/** The project as it would be had no row of the game been given another id. */
export function underGameIds(document: ProjectDocument, { lists }: Translation): UnderGameIds {
  const renamed = [...lists].flatMap(([list, rows]) => {
    const free = new Set(rows.map((row) => rowId(row, list)))
    const own = rowsOf(document, list)
    const others = own.map((row) => !free.delete(rowId(row, list)))
    return own.flatMap((row, index) => {
      const formerIds = childOf(row, 'formerIds')
      const gameId =
        others[index] && itemsOf(formerIds).find((id) => typeof id === 'string' && free.delete(id))
      return typeof gameId === 'string' ? { list, index, gameId, id: rowId(row, list), formerIds } : []
    })
  })
  const rename = (
    doc: ProjectDocument,
    list: ListName,
    index: number,
    id: string,
    last: Change,
  ): ProjectDocument => applyChanges(doc, [...renameChanges(doc, list, index, id), last])
  return {
    document: renamed.reduce(
      (doc, { list, index, gameId }) =>
        rename(doc, list, index, gameId, { op: 'remove', path: [list, index, 'formerIds'] }),
      document,
    ),
    restore: (later) =>
      renamed.reduce(
        (doc, { list, index, id, formerIds }) =>
          rename(doc, list, index, id, setOrRemove([list, index, 'formerIds'], formerIds)),
        later,
      ),
  }
}
