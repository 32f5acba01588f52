import type { ProjectDocument } from '../project/document'
import { childOf, itemsOf } from '../project/json'

export type NameOf = (list: string, id: string | number) => string

/** Looks up rows' names. An id without a row, such as a class that needs none, is its own name. */
export function namesOf(doc: ProjectDocument): NameOf {
  const lists = new Map<string, Map<string, unknown>>()
  return (list, id) => {
    if (!lists.has(list)) {
      const idKey = list === 'tiers' ? 'tier' : 'id'
      const names = itemsOf(doc[list]).map(
        (row) => [JSON.stringify(childOf(row, idKey)), childOf(row, 'name')] as const,
      )
      lists.set(list, new Map(names))
    }
    const name = lists.get(list)!.get(JSON.stringify(id))
    if (typeof name === 'string' && name !== '') return name
    return list === 'tiers' ? `Tier ${id}` : String(id)
  }
}

/** "a, b and c", or "a, b and 4 more". */
export function inWords(words: readonly string[], most: number = 3): string {
  const shown = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} more`] : words
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}
