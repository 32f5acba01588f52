import type { Path, Place } from '../problem'
import type { ProjectDocument } from './document'
import { isListName, LISTS } from './fields'
import { childOf } from './json'

/** Names a path as a designer would: by list, row, id and field. */
export function placeOf(doc: ProjectDocument, path: Path): Place {
  const [list, index] = path
  if (list === undefined) return { path }
  const inRow = typeof index === 'number'
  const id = inRow
    ? childOf(childOf(childOf(doc, list), index), isListName(list) ? LISTS[list].idKey : 'id')
    : null
  const field = path
    .slice(inRow ? 2 : 1)
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth > 0 ? `.${key}` : key))
    .join('')
  return {
    path,
    list: String(list),
    ...(inRow && { row: index + 1 }),
    ...((typeof id === 'string' || typeof id === 'number') && { id: String(id) }),
    ...(field && { field }),
  }
}
