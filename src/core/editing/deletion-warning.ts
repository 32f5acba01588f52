/** What a designer is told before rows are deleted. */
import { errorsAmong, type Path, type Place } from '../problem'
import type { ProjectDocument } from '../project/document'
import { applyChanges } from '../project/edits'
import { followPath } from '../project/identity'
import { placeOf } from '../project/place'
import { resolveProject } from '../project/resolve'
import { knownNames } from '../project/vocabulary'
import { deleteRows, goalsAfterDeleting, usesOfRows } from './row-edits'
import { sheetOf, type SheetList } from './sheet'

/** Names that exist only while some row holds them, and that it is an error to read once none does. */
const HELD_NAMES = ['supplies', 'stats'] as const

export interface DeletionWarning {
  /** What names or takes the rows, or needs something that only they have. With none, there is nothing to ask. */
  readonly uses: readonly Place[]
  /** What is sound now and will be in error, by its present place. No guess at a mend would be safe. */
  readonly errors: readonly Place[]
}

function errorPaths(doc: ProjectDocument): Path[] {
  return errorsAmong(resolveProject(doc).problems).map(({ path }) => path)
}

function newErrors(before: ProjectDocument, after: ProjectDocument): Place[] {
  const traced = (path: Path): Path => followPath(after, before, path) ?? traced(path.slice(0, -1))
  const errors = errorPaths(after).map(traced)
  const known = new Set(errors.length > 0 ? errorPaths(before).map((path) => JSON.stringify(path)) : [])
  return errors.filter((path) => !known.has(JSON.stringify(path))).map((path) => placeOf(before, path))
}

export function deletionWarning(
  doc: ProjectDocument,
  list: SheetList,
  positions: readonly number[],
): DeletionWarning {
  const after = applyChanges(doc, deleteRows(doc, sheetOf(doc, list), positions).changes)
  const named = usesOfRows(doc, list, positions)
  const inGoals = goalsAfterDeleting(doc, list, positions).mentions.map((path) => placeOf(doc, path))
  const losesName = HELD_NAMES.some((kind) => knownNames(after, kind).length < knownNames(doc, kind).length)
  // Checking a large game takes a moment, which rows that nothing can need are spared.
  const errors = named.length > 0 || losesName ? newErrors(doc, after) : []
  const places = [...named, ...inGoals, ...(losesName ? errors : [])]
  return { uses: [...new Map(places.map((place) => [JSON.stringify(place.path), place])).values()], errors }
}
