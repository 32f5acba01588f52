import { availableParallelism } from 'node:os'
import type { SolveOptions } from '../core/combat/options'
import type { Measure } from '../core/measures'
import type { ProjectDocument } from '../core/project/document'
import type { BoardTier, Cell, Reading, Solution, Variant } from '../core/boards/cell'
import type { SweepScope } from '../ipc/commands/results'
import type { Signature } from '../ipc/define'
import type { MeasuredCell, SweepUpdate } from '../ipc/sweep'
import { cancelled, fromWireError } from '../ipc/wire'
import { DiskCache } from '../storage/disk-cache'
import { planStep } from '../worker/sweep-steps'
import { measureCells } from './measure'
import { Pool } from './pool'
import { SharedWork } from './shared-work'
import { solveAhead, type Ahead } from './solve-ahead'
import { keyedCells, laneOf, Sweep, type SweepResult } from './sweep'
import { SweepFeed, type Delivered } from './sweep-feed'
import { pack, PRIORITY } from './task'
import type { Spawn } from './transport'

export type { SweepResult }

/** Beyond this, each worker's own caches cost more memory than its core gives back. */
const MAX_DEFAULT_WORKERS = 8

export function defaultWorkers(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_WORKERS)
}

export interface RuntimeSettings {
  readonly spawn: Spawn
  readonly workers?: number
  /** Null keeps results in memory alone. */
  readonly cacheFolder: string | null
  /** A worker has died. It is replaced, and its work is redone. */
  readonly onDeath?: (reason: string) => void
}

interface Run {
  readonly options: SolveOptions
  readonly signal?: AbortSignal
}

export interface JobRun<Progress> extends Run {
  readonly onProgress?: (progress: Progress) => void
  /** For a job that takes seconds: it waits for what is on screen, and leaves a worker free. */
  readonly background?: boolean
  /** The lane of the work that will follow, whose worker has then read the documents already. */
  readonly lane?: string
}

export interface SweepRun extends Run, SweepScope {
  readonly onUpdate?: (update: SweepUpdate) => void
  /** One of `PRIORITY`. Call `reprioritise` when its answers change. */
  readonly priority?: (cell: Cell) => number
  /** For a watcher that outlives the sweep. Tiers that it holds whole are skipped, and absent from the result. */
  readonly delivered?: Delivered
  /** The key that `solveAhead` set out to solve, which counts as this sweep's work. */
  readonly solvedAhead?: string
}

export interface MeasureRun extends Run, BoardTier {
  readonly measure: Measure
  readonly variant: Variant
  readonly priority?: (cell: Cell) => number
  /** Someone looks on, so a slow cell is sent roughly first. */
  readonly isWatched?: boolean
  readonly onCells: (cells: readonly MeasuredCell[]) => void
}

/** The workers and the result cache, as the app and the command line both use them. */
export class Runtime {
  private readonly workers: number
  private readonly pool: Pool
  private readonly disk: DiskCache<Solution> | null
  private readonly results: SharedWork<Solution>
  private readonly sketches: SharedWork<Solution>
  private readonly measures: SharedWork<Reading | null>

  constructor({ spawn, workers = defaultWorkers(), cacheFolder, onDeath }: RuntimeSettings) {
    this.workers = workers
    this.pool = new Pool(spawn, workers, onDeath)
    this.disk = cacheFolder === null ? null : new DiskCache(cacheFolder)
    this.results = new SharedWork(this.pool, this.disk)
    this.sketches = new SharedWork(this.pool, null)
    this.measures = new SharedWork(this.pool, null)
  }

  /** Starts the workers now. Otherwise each starts when there is work for it. */
  warmUp(): void {
    this.pool.warmUp()
  }

  /** While one worker plans a sweep, has others read the document, which they would else do after it. */
  shareAround(
    document: ProjectDocument,
    options: SolveOptions,
    most: number = Infinity,
    signal?: AbortSignal,
  ): void {
    for (let others = Math.min(most, this.workers - 1); others > 0; others--)
      this.runJob(planStep, [document], { tiers: [] }, { options, signal }).catch(() => {})
  }

  reprioritise(): void {
    this.pool.review()
  }

  runJob<Input, Output, Progress>(
    job: Signature<Input, Output, Progress>,
    documents: readonly ProjectDocument[],
    input: NoInfer<Input>,
    { options, signal, onProgress, background = false, lane }: JobRun<Progress>,
  ): Promise<Output> {
    const priority = background ? PRIORITY.requested : PRIORITY.interactive
    const start = (): Promise<Output> =>
      new Promise((resolve, reject) =>
        this.pool.add({
          request: { job: job.name, documents: documents.map(pack), options, isLong: background },
          input,
          lane: background ? 'long jobs' : (lane ?? null),
          priority: () => (signal?.aborted ? PRIORITY.unwanted : priority),
          settle: (reply) =>
            'error' in reply ? reject(fromWireError(reply.error)) : resolve(reply.value as Output),
          progress: (progress) => {
            if (!signal?.aborted) onProgress?.(progress as Progress)
          },
        }),
      )
    return this.untilAborted(signal, start)
  }

  async sweep(document: ProjectDocument, run: SweepRun): Promise<SweepResult> {
    const { options, signal, boards, alsoBoard, tiers, rows, columns, solvedAhead } = run
    const plan = await this.runJob(
      planStep,
      [document],
      { boards, alsoBoard, tiers, rows, columns },
      { options, signal },
    )
    const feed = new SweepFeed(run.onUpdate, run.delivered)
    const { pool, results } = this
    const sketches = run.delivered && this.sketches
    const sweep = new Sweep(
      {
        pool,
        results,
        sketches,
        feed,
        document: pack(document),
        options,
        priority: ranking(run),
        solvedAhead,
      },
      plan,
    )
    return this.untilAborted(
      signal,
      () => sweep.run(signal),
      () => feed.close('cancelled'),
    )
  }

  /** Starts on one cell, ahead of all others. Null where the document has no such cell. */
  async solveAhead(document: ProjectDocument, cell: Cell, { options, signal }: Run): Promise<Ahead | null> {
    const scope = { boards: [cell.board], tiers: [cell.tier], rows: [cell.row], columns: [cell.column] }
    const plan = await this.runJob(planStep, [document], scope, { options, signal, lane: laneOf(cell) })
    const keyed = plan.tiers.flatMap(keyedCells).at(0)
    if (!keyed) return null
    const { pool, results, sketches } = this
    await results.recall([keyed.key])
    const priority = ranking({ signal, priority: () => PRIORITY.first })
    const ahead = solveAhead(keyed, { pool, results, sketches, document: pack(document), options, priority })
    return { ...ahead, result: this.untilAborted(signal, () => ahead.result).catch(() => null) }
  }

  /** One measure for every cell of a tier. It joins any sweep of the same cells that is under way. */
  async measure(document: ProjectDocument, run: MeasureRun): Promise<void> {
    const { options, signal, board, tier } = run
    const plan = await this.runJob(
      planStep,
      [document],
      { boards: [board], tiers: [tier] },
      { options, signal },
    )
    const { pool, results, measures } = this
    const sketches = run.isWatched ? this.sketches : undefined
    const setup = {
      ...run,
      pool,
      results,
      sketches,
      measures,
      document: pack(document),
      priority: ranking(run),
    }
    await this.untilAborted(signal, () => measureCells(plan.tiers, setup))
  }

  /** Writes the cache and ends the workers. */
  async close(): Promise<void> {
    this.pool.close()
    await this.disk?.flush()
  }

  private untilAborted<T>(
    signal: AbortSignal | undefined,
    start: () => Promise<T>,
    onAbort?: () => void,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(cancelled())
      const abort = (): void => {
        onAbort?.()
        reject(cancelled())
        this.pool.review()
      }
      signal?.addEventListener('abort', abort)
      void start()
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', abort))
    })
  }
}

function ranking({ signal, priority }: Pick<SweepRun, 'signal' | 'priority'>): (cell: Cell) => number {
  return (cell) => (signal?.aborted ? PRIORITY.unwanted : (priority?.(cell) ?? PRIORITY.requested))
}
