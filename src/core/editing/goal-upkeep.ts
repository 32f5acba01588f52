/** Keeps goals from naming what a deletion takes away. */
import { memoize } from '../memo'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import type { Referent } from '../project/fields'
import { itemsOf } from '../project/json'
import { removalsOf, type Mention } from '../project/mentions'
import { goalMentions } from '../project/uses'
import { knownNames } from '../project/vocabulary'

export interface GoalUpkeep {
  /** Where goals name something that is gone. */
  readonly mentions: readonly Path[]
  /** The positions of the goals that are left with nothing to be about, and so go too. */
  readonly emptied: readonly number[]
  readonly changes: readonly Change[]
}

/** The supply whose remainder a goal measures, as a choice of its own. */
function measuredSupply(doc: ProjectDocument, index: number): Mention[] {
  const path = ['goals', index, 'measure']
  const name = /^supplies\.(.+)/s.exec(String(valueAt(doc, path)))?.[1]
  return name === undefined ? [] : [{ referent: 'supplies', name, path, form: 'value' }]
}

/** A tag, a class or a supply goes with the last row that has it. */
export function goalUpkeep(before: ProjectDocument, after: ProjectDocument): GoalUpkeep {
  const known = new Map<Referent, Set<string>[]>()
  const isGone = ({ referent, name }: Mention): boolean => {
    const [old, now] = memoize(known, referent, () =>
      [before, after].map((doc) => new Set(knownNames(doc, referent))),
    )
    return old.has(name) && !now.has(name)
  }
  const upkeep = { mentions: [] as Path[], emptied: [] as number[], changes: [] as Change[] }
  itemsOf(before.goals).forEach((_, index) => {
    const choices = [...goalMentions(before, index), measuredSupply(before, index)]
    const gone = choices.flat().filter(isGone)
    upkeep.mentions.push(...gone.map(({ path }) => path))
    const isEmptied = choices.some((choice) => choice.length > 0 && choice.every(isGone))
    if (isEmptied) upkeep.emptied.push(index)
    const keptFields = new Set(choices.flat().flatMap((mention) => (isGone(mention) ? [] : mention.path[2])))
    const holderOf = ({ path }: Mention): Path =>
      path.slice(0, isEmptied ? 2 : keptFields.has(path[2]) ? undefined : 3)
    upkeep.changes.unshift(...removalsOf(gone.map((mention) => ({ ...mention, holder: holderOf(mention) }))))
  })
  return upkeep
}
