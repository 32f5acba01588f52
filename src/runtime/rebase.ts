import { InputError } from '../core/problem'
import type { Change, ProjectDocument } from '../core/project/document'
import { applyChanges, valueAt } from '../core/project/edits'
import { followPath } from '../core/project/identity'
import { sameValue } from '../core/project/json'
import { changesBetween } from './changes-between'
import { mergeDocuments } from './merge'

export function overtaken(): InputError {
  return new InputError(
    'The project changed while this edit was on its way, so it was not made. Try it again.',
  )
}

/** Null where a row is gone, or where one change moves the entries that the next ones count. */
function followed(base: ProjectDocument, now: ProjectDocument, changes: readonly Change[]): Change[] | null {
  const shifts = ({ op, path }: Change): boolean => op !== 'set' && typeof path.at(-1) === 'number'
  if (changes.slice(0, -1).some(shifts)) return null
  const moved = changes.flatMap((change) => {
    const path = followPath(base, now, change.path)
    return path ? [{ ...change, path }] : []
  })
  return moved.length === changes.length ? moved : null
}

/** Turns changes made for `base` into those that do the same to the same rows of `now`, or refuses. */
export function rebase(
  base: ProjectDocument,
  now: ProjectDocument,
  changes: readonly Change[],
): readonly Change[] {
  if (base === now) return changes
  const moved = followed(base, now, changes)
  const coversNews = ({ op, path }: Change, at: number): boolean => {
    const held = op === 'insert' ? undefined : valueAt(now, path)
    return typeof held === 'object' && !sameValue(held, valueAt(base, changes[at].path))
  }
  if (moved && !moved.some(coversNews)) return moved
  const merged = mergeDocuments(base, applyChanges(base, changes), now)
  if (merged) return changesBetween(now, merged)
  if (moved) return moved
  throw overtaken()
}
