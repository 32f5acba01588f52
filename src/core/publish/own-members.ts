/** A hidden dungeon would be given away by its encounters, and those by their enemies, their gear and their statuses. */
import { boardsIn, DEFAULT_BOARD, listsRated } from '../boards/boards'
import { groupBy } from '../collections'
import { itemKey, type Diff } from '../compare/diff'
import { holderAt, holdingsOf } from '../compare/sides'
import type { ProjectDocument } from '../project/document'
import { hasRole, LIST_NAMES, type ListName } from '../project/lists'
import { placeOf } from '../project/place'
import { resolveProject } from '../project/resolve'
import { rowFinder } from '../project/rows'
import type { LeftOut } from './left-out'

const RULES = itemKey({ list: 'rules', id: null })

interface Member {
  readonly list: ListName
  readonly key: string
  readonly isNew: boolean
  /** The keys of all that bring it into a fight, in either version. */
  readonly holders: readonly string[]
}

/** The keys of each row's holders, by its id. */
function holdersIn(doc: ProjectDocument, list: ListName): Map<string, string[]> {
  return new Map(
    Array.from(
      groupBy(holdingsOf(doc, list), ({ name }) => name),
      ([id, own]) => [id, own.map(({ path }) => itemKey(holderAt(placeOf(doc, path))))],
    ),
  )
}

/** The rows that are hidden once all their holders are. */
function membersOf({ before, after }: Diff): Member[] {
  const versions = [before, after]
  const finders = versions.map((doc) => rowFinder(doc))
  return LIST_NAMES.filter((list) => !hasRole(list, 'implied')).flatMap((list) => {
    const held = versions.map((doc) => holdersIn(doc, list))
    return [...new Set(held.flatMap((byId) => [...byId.keys()]))].flatMap((id): Member[] => {
      // Hidden rules stay as they were, so what they held is still public.
      if (held[0].get(id)?.includes(RULES)) return []
      // A fighter, a group or a piece of gear that nothing held in one version stood on its own there.
      const isLoose = finders.some((find, side) => find(list, id) !== undefined && !held[side].has(id))
      if (isLoose && hasRole(list, 'subject')) return []
      const holders = held.flatMap((byId) => byId.get(id) ?? [])
      return [{ list, key: itemKey({ list, id }), isNew: finders[0](list, id) === undefined, holders }]
    })
  })
}

/** Rows with results of their own stay public, whoever holds them. Of new rows, only those that fight duels do. */
function publicLists(doc: ProjectDocument): Record<'ofNew' | 'ofOld', string[]> {
  const boards = boardsIn(resolveProject(doc).project)
  return {
    ofNew: boards.includes(DEFAULT_BOARD) ? listsRated(DEFAULT_BOARD) : [],
    ofOld: boards.flatMap(listsRated),
  }
}

/** Adds the rows that only hidden ones bring into a fight. */
export function withOwnMembers(whole: Diff, leftOut: LeftOut): LeftOut {
  const hidden = new Set(leftOut)
  const members = membersOf(whole)
  let lists: ReturnType<typeof publicLists> | undefined
  const staysPublic = ({ list, isNew }: Member): boolean =>
    (lists ??= publicLists(whole.after))[isNew ? 'ofNew' : 'ofOld'].includes(list)
  for (let count = 0; count < hidden.size;) {
    count = hidden.size
    for (const member of members)
      if (member.holders.every((key) => hidden.has(key)) && !staysPublic(member)) hidden.add(member.key)
  }
  return hidden
}
