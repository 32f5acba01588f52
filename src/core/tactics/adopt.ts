import type { Change, Json, ProjectDocument } from '../project/document'

import { rowsOf, textAt } from '../project/rows'
import type { PlacedTactics } from './play'

/** Puts tactics on the members of a party or an encounter, or on a lone hero's or enemy's own row. */
export function adoptTactics(
  document: ProjectDocument,
  { list, id }: { readonly list: string; readonly id: string },
  tactics: readonly PlacedTactics[],
): Change[] {
  const row = rowsOf(document, list).findIndex((each) => textAt(each, 'id') === id)
  if (row < 0) return []
  const isGroup = list === 'parties' || list === 'encounters'
  return [...new Map(tactics.map((own) => [own.member, own])).values()].flatMap(({ member, moves, aim }) => {
    const path = isGroup ? [list, row, 'members', member] : [list, row]
    return [
      { op: 'set', path: [...path, 'moves'], value: moves as Json },
      ...(aim === undefined ? [] : [{ op: 'set', path: [...path, 'aim'], value: aim as Json } as const]),
    ]
  })
}
