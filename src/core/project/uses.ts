/** Finds the spots that refer to a row by its id. */
import type { ProjectDocument } from './document'
import { childOf, itemsOf, visitLeaves } from './json'
import { isTiered, LIST_NAMES, LISTS, type ListName } from './lists'
import { mentionsOf, type Mention } from './mentions'
import { quietStrays } from './resolve/strays'
import { idKeyOf } from './rows'
import { GOAL_CHOICES } from './schema/goals'

/** What the goal at a position names, choice by choice. */
export function goalMentions(doc: ProjectDocument, index: number): Mention[][] {
  return GOAL_CHOICES.map((choice) => {
    const mentions: Mention[] = []
    for (const [key, referent] of Object.entries(choice))
      visitLeaves(childOf(childOf(doc.goals, index), key) ?? null, ['goals', index, key], (name, path) =>
        mentions.push({ referent, name: String(name), path, form: path.length > 3 ? 'item' : 'value' }),
      )
    return mentions
  })
}

/** A row that names no tier is in tier 1. */
function unstatedTiers(doc: ProjectDocument): Mention[] {
  return LIST_NAMES.filter(isTiered).flatMap((list) =>
    itemsOf(doc[list]).flatMap((row, index): Mention[] =>
      (childOf(row, 'tier') ?? null) === null
        ? [{ referent: 'tiers', name: '1', path: [list, index, 'tier'], form: 'value' }]
        : [],
    ),
  )
}

/** The dismissed findings about a row. They follow its id, but lose nothing when it is deleted. */
export function dismissalsOf(doc: ProjectDocument, list: ListName, id: string): Mention[] {
  const key = idKeyOf(list)
  return itemsOf(doc.dismissed).flatMap((entry, index): Mention[] =>
    (list === 'tiers' || childOf(entry, 'list') === list) && String(childOf(entry, key)) === id
      ? [{ referent: list, name: id, path: ['dismissed', index, key], form: 'value' }]
      : [],
  )
}

/** Where rules, rows and goals name any of the ids. */
export function findUses(doc: ProjectDocument, list: ListName, ids: ReadonlySet<string>): Mention[] {
  // A list that is kept without effect is used by nothing: its "bleed" is not the one that effects apply.
  if (LISTS[list].builtIn && quietStrays(doc).some(({ path }) => path[0] === list)) return []
  return [
    ...mentionsOf(doc, list),
    ...(list === 'tiers' ? unstatedTiers(doc) : []),
    ...itemsOf(doc.goals).flatMap((_, index) => goalMentions(doc, index).flat()),
  ].filter(({ referent, name }) => referent === list && ids.has(name))
}
