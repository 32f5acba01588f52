import type { Path, Place } from '../problem'
import type { ProjectDocument } from './document'
import { childOf } from './json'
import { idKeyOf } from './rows'

/** "damage", "stats.speed", "effects[0].chance". */
export function fieldText(steps: Path): string {
  return steps
    .map((key, depth) => (typeof key === 'number' ? `[${key}]` : depth > 0 ? `.${key}` : key))
    .join('')
}

/** Names a path as a designer would: by list, row, id and field. */
export function placeOf(doc: ProjectDocument, path: Path): Place {
  const [list, index] = path
  if (list === undefined) return { path }
  const inRow = typeof index === 'number'
  const id = inRow ? childOf(childOf(childOf(doc, list), index), idKeyOf(String(list))) : null
  const field = fieldText(path.slice(inRow ? 2 : 1))
  return {
    path,
    list: String(list),
    ...(inRow && { row: index + 1 }),
    ...((typeof id === 'string' || typeof id === 'number') && { id: String(id) }),
    ...(field && { field }),
  }
}
