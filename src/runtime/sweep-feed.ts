import { cellId, tierId, type Cell, type CellResult } from '../core/boards/cell'
import type { Verdicts } from '../core/boards/verdicts'
import type { CellFailure, SweepProgress, SweepUpdate, TierPlan } from '../ipc/sweep'

export const UPDATE_EVERY_MS = 50

/** Small enough that taking in one update never stalls the window. */
const RESULTS_PER_UPDATE = 400

export interface KeyedCell {
  readonly cell: Cell
  readonly key: string
}

export interface FeedTier {
  readonly plan: TierPlan
  readonly cells: readonly KeyedCell[]
  /** Equal signatures mean equal results and verdicts. */
  readonly signature: string
}

/** What a watcher already holds from earlier sweeps, and so need not be sent again. */
export class Delivered {
  /** By `tierId`, the content key of each cell by `cellId`. */
  keys = new Map<string, Map<string, string>>()
  /** The signature of each tier that it holds whole, with its verdicts. */
  signatures = new Map<string, string>()
}

/** Counts a sweep's results, and passes them on in batches. */
export class SweepFeed {
  private readonly counts = { total: 0, done: 0, solved: 0, cached: 0, failed: 0 }
  private opening: Pick<SweepUpdate, 'plan' | 'pending' | 'pendingTiers'> = {}
  private results: CellResult[] = []
  private failures: CellFailure[] = []
  private verdicts: Verdicts[] = []
  private roughVerdicts: Verdicts[] = []
  private state: SweepProgress['state'] = 'running'
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly onUpdate: ((update: SweepUpdate) => void) | undefined,
    private readonly delivered: Delivered = new Delivered(),
  ) {}

  get progress(): SweepProgress {
    return { ...this.counts, state: this.state }
  }

  /** Gives the tiers that the watcher does not already hold. */
  open(tiers: readonly FeedTier[]): FeedTier[] {
    const { keys, signatures } = this.delivered
    this.delivered.keys = new Map()
    this.delivered.signatures = new Map()
    const pending: Cell[] = []
    const changed: FeedTier[] = []
    for (const tier of tiers) {
      const { plan, cells, signature } = tier
      if (plan.refusal !== null) continue
      this.counts.total += cells.length
      const held = keys.get(tierId(plan)) ?? new Map<string, string>()
      if (signatures.get(tierId(plan)) === signature) {
        this.delivered.keys.set(tierId(plan), held)
        this.delivered.signatures.set(tierId(plan), signature)
        this.count('cached', cells.length)
        continue
      }
      const stillGood = new Map<string, string>()
      for (const { cell, key } of cells) {
        const id = cellId(cell)
        if (held.get(id) === key) stillGood.set(id, key)
        else pending.push(cell)
      }
      this.delivered.keys.set(tierId(plan), stillGood)
      changed.push(tier)
    }
    this.opening = {
      plan: tiers.map(({ plan }) => plan),
      pending,
      pendingTiers: changed.map(({ plan }) => tierId(plan)),
    }
    return changed
  }

  addResult(result: CellResult, key: string, isFresh: boolean): void {
    if (this.state !== 'running') return
    this.count(isFresh ? 'solved' : 'cached', 1)
    const keys = this.delivered.keys.get(tierId(result))!
    const id = cellId(result)
    if (keys.has(id)) return
    keys.set(id, key)
    this.results.push(result)
  }

  /** A rough result, to show until the cell's own comes. It counts for nothing. */
  addSketch(result: CellResult): void {
    if (this.state !== 'running') return
    this.results.push(result)
    if (!this.timer) this.flushWithin(UPDATE_EVERY_MS)
  }

  addRoughVerdicts(verdicts: Verdicts): void {
    if (this.state !== 'running') return
    this.roughVerdicts.push(verdicts)
    this.hurry()
  }

  addFailure(failure: CellFailure): void {
    if (this.state !== 'running') return
    this.count('failed', 1)
    this.delivered.keys.get(tierId(failure))!.delete(cellId(failure))
    this.failures.push(failure)
  }

  /** Without a signature the tier is swept again next time, which retries its failures. */
  addVerdicts(verdicts: Verdicts, signature: string | null): void {
    if (this.state !== 'running') return
    if (signature !== null) this.delivered.signatures.set(tierId(verdicts), signature)
    this.verdicts.push(verdicts)
    this.hurry()
  }

  /** Sends what there is without waiting for a batch to fill. */
  hurry(): void {
    if (this.state === 'running') this.flushWithin(0)
  }

  flush(): void {
    if (this.state === 'running') this.send()
  }

  /** Whatever has been counted as delivered still goes out. Nothing does afterwards. */
  close(state: 'done' | 'cancelled'): void {
    if (this.state !== 'running') return
    this.state = state
    this.send()
  }

  private count(kind: 'solved' | 'cached' | 'failed', cells: number): void {
    this.counts[kind] += cells
    this.counts.done += cells
    if (!this.timer) this.flushWithin(UPDATE_EVERY_MS)
  }

  private flushWithin(ms: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(), ms)
  }

  private send(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    const { results, failures, verdicts, progress } = this
    const rough = this.roughVerdicts.length > 0 && { roughVerdicts: this.roughVerdicts.splice(0) }
    let { opening } = this
    this.opening = {}
    this.results = []
    this.failures = []
    this.verdicts = []
    for (; results.length > RESULTS_PER_UPDATE; opening = {}) {
      const part = { results: results.splice(0, RESULTS_PER_UPDATE), failures: [], verdicts: [] }
      this.onUpdate?.({ ...opening, ...part, progress: { ...progress, state: 'running' } })
    }
    this.onUpdate?.({ ...opening, ...rough, results, failures, verdicts, progress })
  }
}
