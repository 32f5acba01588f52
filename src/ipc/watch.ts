/** Folds the main process's updates into whole, immutable states for the window's stores. */
import { cellId, type CellResult } from '../core/boards/cell'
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
}

/** The selected cell's result, from before its sweep was planned. */
export interface EarlyResult {
  readonly result: CellResult
  readonly revision: number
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

/** An early result is kept out of the view, which is too large to redraw for one cell. The next plan ends it. */
export function watchResults(
  side: LiveSide,
  listener: (results: LiveView) => void,
  onEarly?: (early: EarlyResult | null) => void,
): () => void {
  let session: number | undefined
  let view = EMPTY_SWEEP
  let early: EarlyResult | null = null
  return listen(resultsUpdated, (update) => {
    const { revision, plan, pending = [] } = update
    if (update.side !== side) return
    if (update.isEarly) {
      if (update.session === session) onEarly?.((early = { result: update.results[0], revision }))
      return
    }
    if (update.session !== session) [view, early] = [EMPTY_SWEEP, null]
    // Until the cell's result comes again, the early one is a better stand-in than the one before it.
    const standIn = early?.revision === revision && early.result
    if (standIn && pending.some((cell) => cellId(cell) === cellId(standIn)))
      view = { ...view, results: new Map(view.results).set(cellId(standIn), standIn) }
    view = applySweepUpdate(view, update)
    session = update.session
    listener({ ...view, revision })
    if (plan) onEarly?.((early = null))
  })
}
