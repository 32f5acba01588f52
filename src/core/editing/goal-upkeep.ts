/** Keeps goals from naming what a deletion takes away. */
import { memoize } from '../memo'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { childOf, itemsOf, visitLeaves } from '../project/json'
import { idsOf, knownNames } from '../project/vocabulary'

/** The keys of a goal that together make one choice. With all of them empty, the goal is about everything. */
const CHOICES = [
  ['tiers'],
  ['weapons', 'weaponClasses', 'weaponTags'],
  ['enemies', 'enemyTags'],
  ['armorClass'],
]

export interface GoalUpkeep {
  /** Where goals name something that is gone. */
  readonly mentions: readonly Path[]
  /** The positions of the goals that are left with nothing to be about, and so go too. */
  readonly emptied: readonly number[]
  readonly changes: readonly Change[]
}

function namesIn(doc: ProjectDocument, key: string): Set<string> {
  if (key === 'weapons' || key === 'enemies') return new Set(idsOf(doc, key))
  if (key === 'tiers' || key === 'weaponClasses') return new Set(knownNames(doc, key))
  return new Set(knownNames(doc, key === 'armorClass' ? 'armorClasses' : 'tags'))
}

/** A tag or a class goes with the last row that has it. */
export function goalUpkeep(before: ProjectDocument, after: ProjectDocument): GoalUpkeep {
  const known = new Map<string, readonly Set<string>[]>()
  const isGone = (key: string, name: string): boolean => {
    const [old, now] = memoize(known, key, () => [namesIn(before, key), namesIn(after, key)])
    return old.has(name) && !now.has(name)
  }
  const upkeep = { mentions: [] as Path[], emptied: [] as number[], changes: [] as Change[] }
  itemsOf(before.goals).forEach((goal, index) => {
    const removals: Change[] = []
    const isEmptied = CHOICES.map((keys) => {
      let [lost, left] = [0, 0]
      for (const key of keys) {
        const gone: Path[] = []
        let kept = 0
        visitLeaves(childOf(goal, key) ?? null, ['goals', index, key], (name, path) => {
          if (isGone(key, String(name))) gone.push(path)
          else kept++
        })
        upkeep.mentions.push(...gone)
        const paths = gone.length > 0 && kept === 0 ? [['goals', index, key]] : gone.toReversed()
        removals.push(...paths.map((path): Change => ({ op: 'remove', path })))
        lost += gone.length
        left += kept
      }
      return lost > 0 && left === 0
    }).includes(true)
    if (isEmptied) upkeep.emptied.push(index)
    upkeep.changes.unshift(...(isEmptied ? [{ op: 'remove', path: ['goals', index] } as const] : removals))
  })
  return upkeep
}
