import { setTimeout as pause } from 'node:timers/promises'
import type { SolveOptions } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { ProjectDocument } from '../core/project/document'
import { cellId, type BoardId, type Cell } from '../core/boards/cell'
import { excerptFor } from '../core/boards/excerpt'
import type { Focus, Inspection, LiveSide, LiveUpdate } from '../ipc/commands/results'
import { inspectJob } from '../ipc/jobs/project'
import { EMPTY_SWEEP, type SweepProgress, type SweepUpdate } from '../ipc/sweep'
import { isCancelled } from '../ipc/wire'
import type { Runtime, SweepResult } from './runtime'
import { Delivered } from './sweep-feed'
import { PRIORITY } from './task'

/** How long a slow selected cell may keep the rest of its sweep waiting. */
const HEAD_START_MS = 150
/** About how long the window takes to draw the selected cell's answer, which it does sooner on idle cores. */
const DRAWING_MS = 40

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
  /** Settles once the selected cell has had the cores to itself, after the last change. */
  headStart: Promise<unknown> | undefined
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

  /**
   * Gives the selected cell its first result, and the window time to draw it, before the sweep takes every core.
   * Returns the key that it set out to solve. Any fault is the sweep's to report.
   */
  private async answerFirst(cell: Cell, subject: Subject, signal: AbortSignal): Promise<string | undefined> {
    const { document, options, revision } = subject
    const excerpt = excerptFor(document, cell)
    const ahead = await this.runtime
      .solveAhead(excerpt ?? document, cell, { options, signal })
      .catch(() => null)
    if (!ahead) return
    const shown = ahead.result.then(async (result) => {
      if (!result || signal.aborted || this.sides.working.hasPlan) return
      const { progress } = EMPTY_SWEEP
      const update = { results: [result], failures: [], verdicts: [], progress }
      this.listener.onResults({ ...update, side: 'working', revision, isEarly: true })
      if (ahead.solving) await pause(DRAWING_MS)
    })
    // The sweep must not join work on an excerpt, where a fault would name the wrong row.
    await (excerpt ? shown : Promise.race([shown, pause(HEAD_START_MS)]))
    return ahead.solving
  }

  private async follow(
    side: LiveSide,
    subject: Subject,
    signal: AbortSignal,
    onUpdate: (update: SweepUpdate) => void,
  ): Promise<void> {
    const { document, options, revision } = subject
    const run = {
      options,
      signal,
      onUpdate,
      delivered: this.sides[side].delivered,
      alsoBoard: this.alsoBoard,
    }
    if (side === 'baseline')
      return void (await this.runtime.sweep(document, { ...run, priority: () => PRIORITY.baseline }))
    const { selected } = this.focus
    const solvedAhead = await (this.headStart = selected
      ? this.answerFirst(selected, subject, signal)
      : undefined)
    // Nothing interrupts a worker that is reading a document. They take turns, so one is free for the next edit.
    const inspection = await this.runtime.runJob(inspectJob, [document], undefined, { options, signal })
    this.listener.onInspection({ ...inspection, revision })
    const sweeping = this.runtime.sweep(document, { ...run, solvedAhead, priority: this.priorityOf })
    this.runtime.shareAround(document, options, 1, signal)
    const met = problemsMet(await sweeping)
    if (met.length > 0)
      this.listener.onInspection({ ...inspection, problems: [...inspection.problems, ...met], revision })
  }
}
