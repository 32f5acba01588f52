/** Folds the main process's updates into whole, immutable states for the window's stores. */
import { cellId } from '../core/boards/cell'
import type { ProjectDocument } from '../core/project/document'
import { applyChanges } from '../core/project/edits'
import { listen } from './client'
import { projectUpdated, type ProjectStatus } from './commands/project'
import { resultsUpdated, type LiveSide } from './commands/results'
import { applySweepUpdate, EMPTY_SWEEP, type SweepView } from './sweep'

export interface ProjectView extends ProjectStatus {
  /** Rows that a change did not touch keep their identity. */
  readonly document: ProjectDocument
  readonly baseline: ProjectDocument
}

export interface LiveView extends SweepView {
  /** The revision of the document that this sweep is of. */
  readonly revision: number
  /** A cell whose result is already that of a later revision. */
  readonly early?: { readonly id: string; readonly revision: number }
}

/** Null means that no project is open. Call `resendProject` once every listener is in place. */
export function watchProject(listener: (project: ProjectView | null) => void): () => void {
  let view: ProjectView | null = null
  return listen(projectUpdated, ({ status, changes = [], document: whole, baseline = view?.baseline }) => {
    if (!status) return listener((view = null))
    const document = whole ?? (view && applyChanges(view.document, changes))
    if (document && baseline) listener((view = { ...status, document, baseline }))
  })
}

export function watchResults(side: LiveSide, listener: (results: LiveView) => void): () => void {
  let session: number | undefined
  let view = EMPTY_SWEEP
  let revision = -1
  return listen(resultsUpdated, (update) => {
    if (update.side !== side) return
    if (update.isEarly) {
      if (update.session !== session) return
      view = applySweepUpdate(view, { ...update, progress: view.progress })
      return listener({
        ...view,
        revision,
        early: { id: cellId(update.results[0]), revision: update.revision },
      })
    }
    view = applySweepUpdate(update.session === session ? view : EMPTY_SWEEP, update)
    session = update.session
    revision = update.revision
    listener({ ...view, revision })
  })
}
