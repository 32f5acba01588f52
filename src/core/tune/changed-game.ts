import { errorsAmong, InputError, type Problem } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { applyChanges } from '../project/edits'
import { resolveProject } from '../project/resolve'
import type { Project } from '../project/resolved'

/** A document together with what `resolveProject` made of it. */
export interface Game {
  readonly document: ProjectDocument
  readonly project: Project
  readonly problems: readonly Problem[]
}

/** The game with these changes made. Throws an `InputError` for the first error that they bring in. */
export function resolveChanged(
  game: Pick<Game, 'document' | 'problems'>,
  changes: readonly Change[],
): Project {
  const known = new Set(errorsAmong(game.problems).map(({ path }) => JSON.stringify(path)))
  const { project, problems } = resolveProject(applyChanges(game.document, changes))
  const fault = errorsAmong(problems).find(({ path }) => !known.has(JSON.stringify(path)))
  if (fault) throw InputError.at(fault, fault.message)
  return project
}
