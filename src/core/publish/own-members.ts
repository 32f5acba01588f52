/** A hidden dungeon would be given away by its new encounters, and those by their new enemies and their gear. */
import { boardOf, boardsIn, DEFAULT_BOARD, listsRated } from '../boards/boards'
import { groupBy } from '../collections'
import { itemKey, type Diff } from '../compare/diff'
import type { ProjectDocument } from '../project/document'
import { hasRole, LIST_NAMES } from '../project/lists'
import { mentionsOf, type Mention } from '../project/mentions'
import { placeOf } from '../project/place'
import { resolveProject } from '../project/resolve'
import { rowFinder, rowsOf } from '../project/rows'
import type { LeftOut } from './left-out'

/** In a game that has duels, the rows of these lists take part in them though no other row names them. */
function listsInDuels(doc: ProjectDocument): string[] {
  const mayHaveDuels = rowsOf(doc, boardOf(DEFAULT_BOARD).rows).length > 0
  return mayHaveDuels && boardsIn(resolveProject(doc).project).includes(DEFAULT_BOARD)
    ? listsRated(DEFAULT_BOARD)
    : []
}

/** Adds the new rows that only hidden ones name. `inPublicTiers` is the later version less its hidden tiers' rows. */
export function withOwnMembers(
  { before, after }: Diff,
  leftOut: LeftOut,
  inPublicTiers: ProjectDocument,
): LeftOut {
  const hidden = new Set(leftOut)
  const [earlier, inPublicTier] = [rowFinder(before), rowFinder(inPublicTiers)]
  const isInHiddenRow = ({ path }: Mention): boolean => {
    const { list = '', id } = placeOf(after, path)
    return id !== undefined && (hidden.has(itemKey({ list, id })) || !inPublicTier(list, id))
  }
  const newMembers = LIST_NAMES.filter((list) => hasRole(list, 'subject')).flatMap((list) =>
    [...groupBy(mentionsOf(after, list), ({ name }) => name)].flatMap(([id, mentions]) =>
      earlier(list, id) ? [] : { list, key: itemKey({ list, id }), mentions },
    ),
  )
  const inDuels = newMembers.length > 0 ? listsInDuels(after) : []
  for (let count = 0; count < hidden.size;) {
    count = hidden.size
    for (const { list, key, mentions } of newMembers)
      if (!inDuels.includes(list) && mentions.every(isInHiddenRow)) hidden.add(key)
  }
  return hidden
}
