import type { SolveOptions } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { Thresholds } from '../core/project/resolved'
import { boardOf } from '../core/boards/boards'
import { cellId, cellsOf, resultAt, type Cell, type CellResult, type Solution } from '../core/boards/cell'
import { judge, judgeClosely } from '../core/boards/judge'
import type { Judged } from '../core/boards/verdicts'
import type { CellFailure, SweepProgress, TierPlan } from '../ipc/sweep'
import { cancelled, type Reply } from '../ipc/wire'
import { digest } from '../storage/digest'
import { lookCloserStep, solveStep, type KeyedTier, type SweepPlan } from '../worker/sweep-steps'
import type { Pool } from './pool'
import type { SharedWork } from './shared-work'
import type { FeedTier, KeyedCell, SweepFeed } from './sweep-feed'
import { PRIORITY, sketchOptions, sketchPriority, type PackedDocument, type Request } from './task'

export interface SweepResult {
  readonly plan: readonly TierPlan[]
  /** Tier by tier, then column by column, however many workers solved them. */
  readonly results: readonly CellResult[]
  readonly failures: readonly CellFailure[]
  readonly tiers: readonly Judged[]
  /** The document's own. Rows in error were left out. */
  readonly problems: readonly Problem[]
  readonly progress: SweepProgress
}

export interface SweepSetup {
  readonly pool: Pool
  readonly results: SharedWork<Solution>
  /** Given for a sweep that someone watches. */
  readonly sketches?: SharedWork<Solution>
  readonly feed: SweepFeed
  readonly document: PackedDocument
  readonly options: SolveOptions
  readonly priority: (cell: Cell) => number
  readonly solvedAhead?: string
}

interface TierOutcome extends Pick<SweepResult, 'results' | 'failures'> {
  readonly judged: Judged
}

/** Made once: thousands of tasks are dropped on each edit, and a stack trace for each would be felt. */
const STOPPED = cancelled()

/** The cells of one column share most of their work, so they go to one worker. */
export function laneOf({ board, column }: Cell): string {
  return `${board} ${column}`
}

export function keyedCells({ plan, keys }: KeyedTier): KeyedCell[] {
  return plan.refusal === null ? cellsOf(plan).map((cell, index) => ({ cell, key: keys[index] })) : []
}

/** Verdicts need a whole grid. A column that fails against most rows goes; otherwise the row does. */
function withoutFailures(results: CellResult[], failures: readonly Cell[], plan: TierPlan): CellResult[] {
  const failed = new Map<string, number>()
  for (const { column } of failures) failed.set(column, (failed.get(column) ?? 0) + 1)
  const isLeftOut = (column: string): boolean => (failed.get(column) ?? 0) * 2 > plan.rows.length
  const rows = new Set(failures.filter(({ column }) => !isLeftOut(column)).map(({ row }) => row))
  return results.filter(({ row, column }) => !rows.has(row) && !isLeftOut(column))
}

/** One sweep of one document, from its plan to its verdicts. */
export class Sweep {
  private isReviewDue = false

  constructor(
    private readonly setup: SweepSetup,
    private readonly plan: SweepPlan,
  ) {}

  async run(signal: AbortSignal | undefined): Promise<SweepResult> {
    const { feed, results } = this.setup
    const { tiers, thresholds, problems } = this.plan
    await results.recall(tiers.flatMap(({ keys }) => keys))
    if (signal?.aborted) throw cancelled()
    const changed = feed.open(tiers.map((tier) => this.describe(tier, thresholds)))
    const running = Promise.all(changed.map((tier) => this.sweepTier(tier)))
    // Only now, so that what the cache knew goes out with the plan and never looks out of date.
    feed.flush()
    const outcomes = await running
    feed.close('done')
    return {
      plan: tiers.map(({ plan }) => plan),
      results: outcomes.flatMap(({ results }) => results),
      failures: outcomes.flatMap(({ failures }) => failures),
      tiers: outcomes.map(({ judged }) => judged),
      problems,
      progress: feed.progress,
    }
  }

  private describe(tier: KeyedTier, thresholds: Thresholds): FeedTier {
    return { plan: tier.plan, cells: keyedCells(tier), signature: digest(JSON.stringify([tier, thresholds])) }
  }

  private async sweepTier({ plan, cells, signature }: FeedTier): Promise<TierOutcome> {
    const { feed, priority, options, solvedAhead } = this.setup
    const solved = new Array<CellResult | undefined>(cells.length)
    const failed = new Array<CellFailure | undefined>(cells.length)
    const onSolved = (index: number, reply: Reply, isFresh: boolean): void => {
      const { cell, key } = cells[index]
      if ('value' in reply)
        feed.addResult(
          (solved[index] = resultAt(cell, reply.value as Solution)),
          key,
          isFresh || key === solvedAhead,
        )
      else
        feed.addFailure(
          (failed[index] = { ...cell, message: reply.error.message, problems: reply.error.problems }),
        )
      if (priority(cell) === PRIORITY.selected) feed.hurry()
    }
    const onSketched = (sketched: readonly (CellResult | undefined)[]): void => {
      const rough = cells.flatMap((_, index) => solved[index] ?? sketched[index] ?? [])
      if (rough.length === cells.length) feed.addRoughVerdicts(judge(plan, rough, this.plan.thresholds))
    }
    const sketching = boardOf(plan.board).isSketchedFirst && this.sketch(cells, onSketched)
    await Promise.all([sketching, this.askAll(solveStep.name, cells, onSolved)])
    const failures = failed.filter((failure) => failure !== undefined)
    const results = solved.filter((result) => result !== undefined)
    const judged = await judgeClosely(plan, withoutFailures(results, failures, plan), {
      thresholds: this.plan.thresholds,
      options,
      lookCloser: (doubtful) => this.lookCloser(doubtful, cells),
    })
    feed.addVerdicts(judged.verdicts, failures.length === 0 ? signature : null)
    return { results, failures, judged }
  }

  /** Asks for a rough result of each cell that is not known. They go ahead of every full one. */
  private async sketch(
    cells: readonly KeyedCell[],
    onAll: (sketched: readonly (CellResult | undefined)[]) => void,
  ): Promise<void> {
    const { results, sketches, feed, options, priority } = this.setup
    const roughly = sketchOptions(options)
    const unknown = cells.flatMap((each, at) => (results.has(each.key) ? [] : { ...each, at }))
    if (!sketches || !roughly || unknown.length === 0) return
    const sketched: CellResult[] = []
    const onSketched = (index: number, reply: Reply): void => {
      const { cell, key, at } = unknown[index]
      if ('value' in reply && !results.has(key))
        feed.addSketch((sketched[at] = resultAt(cell, { ...(reply.value as Solution), isSketch: true })))
      if (priority(cell) === PRIORITY.selected) feed.hurry()
    }
    await this.askAll(solveStep.name, unknown, onSketched, {
      results: sketches,
      options: roughly,
      priority: (cell) => sketchPriority(priority(cell)),
    })
    onAll(sketched)
  }

  private async lookCloser(
    doubtful: readonly CellResult[],
    cells: readonly KeyedCell[],
  ): Promise<CellResult[]> {
    const keys = new Map(cells.map(({ cell, key }) => [cellId(cell), `${key} closer`]))
    const looks = doubtful.map((cell) => ({ cell, key: keys.get(cellId(cell))! }))
    const closer = [...doubtful]
    await this.setup.results.recall(looks.map(({ key }) => key))
    await this.askAll(lookCloserStep.name, looks, (index, reply) => {
      if ('value' in reply) closer[index] = resultAt(doubtful[index], reply.value as Solution)
    })
    return closer
  }

  private askAll(
    job: string,
    cells: readonly KeyedCell[],
    onReply: (index: number, reply: Reply, isFresh: boolean) => void,
    instead: Partial<SweepSetup> = {},
  ): Promise<void> {
    const { results, document, options, priority } = { ...this.setup, ...instead }
    const request: Request = { job, documents: [document], options }
    return new Promise((resolve, reject) => {
      let left = cells.length
      if (left === 0) resolve()
      cells.forEach(({ cell, key }, index) => {
        const settle = (reply: Reply, isFresh: boolean): void => {
          if ('error' in reply && reply.error.kind === 'cancelled') return reject(STOPPED)
          onReply(index, reply, isFresh)
          if (--left === 0) resolve()
        }
        const work = { request, input: cell, lane: laneOf(cell) }
        if (results.ask(key, work, { priority: () => priority(cell), settle }) === 'joined') this.reviewSoon()
      })
    })
  }

  /** A task that this sweep has joined may have become more urgent. */
  private reviewSoon(): void {
    if (this.isReviewDue) return
    this.isReviewDue = true
    queueMicrotask(() => {
      this.isReviewDue = false
      this.setup.pool.review()
    })
  }
}
