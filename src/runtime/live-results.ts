import type { SolveOptions } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { cellId, type BoardId, type Cell } from '../core/boards/cell'
import { boardOf } from '../core/boards/boards'
import { excerptFor } from '../core/boards/excerpt'
import type { Focus, Inspection, LiveSide, LiveUpdate } from '../ipc/commands/results'
import { inspectJob } from '../ipc/jobs/project'
import { EMPTY_SWEEP, type SweepProgress, type SweepUpdate } from '../ipc/sweep'
import { isCancelled } from '../ipc/wire'
import type { Runtime, SweepResult } from './runtime'
import { Delivered } from './sweep-feed'
import { PRIORITY } from './task'

export interface Subject {
  readonly document: ProjectDocument
  readonly options: SolveOptions
  readonly revision: number
}

export interface LiveListener {
  onResults(update: Omit<LiveUpdate, 'session'>): void
  onInspection(inspection: Inspection & { readonly revision: number }): void
  onError(error: Error): void
}

interface Side {
  delivered: Delivered
  subject?: Subject
  controller?: AbortController
  /** Whether the watcher has this sweep's plan, and so knows which of its results are out of date. */
  hasPlan?: boolean
  isStopping?: boolean
  /** Those of its last plan. */
  boards?: readonly BoardId[]
}

/** What the sweep met and the resolver could not have: each fault once, however many cells it stopped. */
function problemsMet({ plan, failures }: SweepResult): Problem[] {
  const error = (message: string): Problem => ({ path: [], severity: 'error', message })
  const unplaced = failures.filter(({ problems }) => problems.length === 0)
  const firstOfEach = new Map(unplaced.toReversed().map((failure) => [failure.message, failure]))
  const problems = [
    ...plan.flatMap(({ refusal }) => (refusal === null ? [] : error(refusal))),
    ...failures.flatMap(({ problems }) => problems),
    ...[...firstOfEach.values()].map(({ message, row, column }) =>
      error(`${message} (${row} against ${column})`),
    ),
  ]
  return [
    ...new Map(
      problems.map((problem) => [JSON.stringify([problem.path, problem.message]), problem]),
    ).values(),
  ]
}

/** Keeps one watcher's results for the working data and the baseline in step with their documents. */
export class LiveResults {
  private readonly sides: Record<LiveSide, Side> = {
    working: { delivered: new Delivered() },
    baseline: { delivered: new Delivered() },
  }
  private focus: Focus = {}
  /** A board that the user chose to see, though the game is not swept on it by default. */
  private alsoBoard: BoardId | undefined
  private isClosed = false
  private visible = { rows: new Set<string>(), columns: new Set<string>() }

  constructor(
    private readonly runtime: Runtime,
    private readonly listener: LiveListener,
  ) {}

  /** Drops the side's earlier work, and sweeps what the change touched. */
  show(side: LiveSide, subject: Subject): void {
    const state = this.sides[side]
    if (state.subject?.document === subject.document && state.subject.options === subject.options) return
    state.subject = subject
    this.start(side, subject)
  }

  setFocus(focus: Focus): void {
    this.focus = { ...this.focus, ...focus }
    const { rows, columns } = this.focus.visible ?? {}
    this.visible = { rows: new Set(rows), columns: new Set(columns) }
    this.sweepShownBoard()
    this.runtime.reprioritise()
  }

  /** A board that the game is not usually swept on is swept for as long as it is on screen. */
  private sweepShownBoard(): void {
    const [board, { boards, hasPlan }] = [this.focus.shown?.board, this.sides.working]
    if (board === undefined || board === this.alsoBoard || !hasPlan || !boards) return
    const wanted = boards.includes(board) ? undefined : board
    if (wanted === this.alsoBoard) return
    this.alsoBoard = wanted
    this.resume()
  }

  readonly priorityOf = (cell: Cell): number => {
    const { selected, shown = cell } = this.focus
    if (selected?.row === cell.row && cellId(selected) === cellId(cell)) return PRIORITY.selected
    if (shown.tier !== cell.tier || shown.board !== cell.board) return PRIORITY.otherTier
    return this.visible.rows.has(cell.row) && this.visible.columns.has(cell.column)
      ? PRIORITY.visibleCell
      : PRIORITY.visibleTier
  }

  /** A sweep that is still planning stops just after, so that what it leaves unsolved is marked. */
  cancel(): void {
    for (const side of Object.values(this.sides)) {
      side.isStopping = true
      if (side.hasPlan) side.controller?.abort()
    }
  }

  /** For a watcher that is gone. It hears nothing more. */
  close(): void {
    this.isClosed = true
    for (const { controller } of Object.values(this.sides)) controller?.abort()
  }

  resume(): void {
    for (const side of ['working', 'baseline'] as const) {
      const { subject } = this.sides[side]
      if (subject) this.start(side, subject)
    }
  }

  private start(side: LiveSide, subject: Subject): void {
    const state = this.sides[side]
    const superseded = state.controller
    const controller = (state.controller = new AbortController())
    superseded?.abort()
    state.hasPlan = state.isStopping = false
    const onUpdate = (update: SweepUpdate): void => {
      if (this.isClosed) return
      const isCurrent = controller === state.controller
      // To the watcher, a sweep that gave way to a newer one is still running.
      const progress: SweepProgress = isCurrent ? update.progress : { ...update.progress, state: 'running' }
      this.listener.onResults({ ...update, progress, side, revision: subject.revision })
      if (!isCurrent) return
      state.hasPlan = true
      state.boards = update.plan?.map(({ board }) => board) ?? state.boards
      if (state.isStopping) queueMicrotask(() => controller.abort())
      else if (update.plan) queueMicrotask(() => this.isClosed || this.sweepShownBoard())
    }
    this.follow(side, subject, controller.signal, onUpdate).catch((error: Error) => {
      if (isCancelled(error) || controller.signal.aborted) return
      controller.abort()
      this.listener.onError(error)
      // Nothing that the watcher holds can be vouched for now.
      state.delivered = new Delivered()
      onUpdate({
        plan: [],
        results: [],
        failures: [],
        verdicts: [],
        progress: { ...EMPTY_SWEEP.progress, state: 'cancelled' },
      })
    })
  }

  /** Gives the selected cell its first result before the whole sweep is planned. `document` may be an excerpt. */
  private async solveEarly(
    document: ProjectDocument,
    cell: Cell,
    { options, revision }: Subject,
    signal: AbortSignal,
  ): Promise<void> {
    const answered = new AbortController()
    const onUpdate = ({ results, progress }: SweepUpdate): void => {
      if (results.length === 0 || signal.aborted || answered.signal.aborted || this.isClosed) return
      this.sides.working.delivered.forget(cell)
      this.listener.onResults({
        results,
        failures: [],
        verdicts: [],
        progress,
        side: 'working',
        revision,
        isEarly: true,
      })
      answered.abort()
    }
    const stop = (): void => answered.abort()
    signal.addEventListener('abort', stop, { once: true })
    const scope = { boards: [cell.board], tiers: [cell.tier], rows: [cell.row], columns: [cell.column] }
    // With a record of its own, so that a battle is sketched first.
    const run = {
      options,
      onUpdate,
      signal: answered.signal,
      priority: () => PRIORITY.selected,
      delivered: new Delivered(),
    }
    // Any fault is the whole sweep's to report.
    await this.runtime.sweep(document, { ...scope, ...run }).catch(() => {})
  }

  private async follow(
    side: LiveSide,
    subject: Subject,
    signal: AbortSignal,
    onUpdate: (update: SweepUpdate) => void,
  ): Promise<void> {
    const { document, options, revision } = subject
    const { selected } = this.focus
    if (side === 'working' && selected) {
      // Planning takes a while in a large game, and in any game of battles.
      const early = excerptFor(document, selected) ?? (boardOf(selected.board).isSketchedFirst && document)
      if (early) await this.solveEarly(early, selected, subject, signal)
    }
    const { delivered } = this.sides[side]
    const priority = side === 'working' ? this.priorityOf : (): number => PRIORITY.baseline
    const sweeping = this.runtime.sweep(document, {
      options,
      signal,
      delivered,
      priority,
      onUpdate,
      alsoBoard: this.alsoBoard,
    })
    if (side === 'baseline') return void (await sweeping)
    // Run beside the plan, this also has a second worker resolve the document before its cells arrive.
    const inspecting = this.runtime
      .runJob(inspectJob, [document], undefined, { options, signal })
      .then((inspection) => {
        this.listener.onInspection({ ...inspection, revision })
        return inspection
      })
    const [result, inspection] = await Promise.all([sweeping, inspecting])
    const met = problemsMet(result)
    if (met.length > 0)
      this.listener.onInspection({ ...inspection, problems: [...inspection.problems, ...met], revision })
  }
}
