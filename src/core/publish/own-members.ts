/** A hidden dungeon would be given away by its new encounters, and those by their new enemies. */
import { itemKey, type Diff } from '../compare/diff'
import { LIST_NAMES, type ListName } from '../project/lists'
import { mentionsIn } from '../project/mentions'
import { rowFinder, rowId, rowsOf } from '../project/rows'
import type { LeftOut } from './left-out'

/** Adds the new rows that hidden ones hold as steps or members, and that no public row does. */
export function withOwnMembers({ before, after }: Diff, leftOut: LeftOut): LeftOut {
  const hidden = new Set(leftOut)
  const earlier = rowFinder(before)
  // Where there are weapons, an enemy fights duels of its own.
  const hasDuels = rowsOf(after, 'weapons').length > 0
  const members: ListName[] = hasDuels ? ['encounters', 'heroes'] : ['encounters', 'heroes', 'enemies']
  for (const list of members.filter((each) => rowsOf(after, each).length > 0)) {
    const [ofHidden, ofPublic] = [new Set<string>(), new Set<string>()]
    for (const { name } of mentionsIn('rules', after.rules, list)) ofPublic.add(name)
    for (const owner of LIST_NAMES) {
      for (const row of rowsOf(after, owner)) {
        const names = hidden.has(itemKey({ list: owner, id: rowId(row, owner) })) ? ofHidden : ofPublic
        for (const { name } of mentionsIn(owner, row, list)) names.add(name)
      }
    }
    for (const id of ofHidden) {
      if (!ofPublic.has(id) && earlier(list, id) === undefined) hidden.add(itemKey({ list, id }))
    }
  }
  return hidden
}
