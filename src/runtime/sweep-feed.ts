import type { Pair, PairResult, TierReport } from '../core/sweep/results'
import { cellId, type PairFailure, type SweepProgress, type SweepUpdate, type TierPlan } from '../ipc/sweep'

export const UPDATE_EVERY_MS = 50

/** Small enough that taking in one update never stalls the window. */
const PAIRS_PER_UPDATE = 400

export interface Cell {
  readonly pair: Pair
  readonly key: string
}

export interface FeedTier {
  readonly plan: TierPlan
  readonly cells: readonly Cell[]
  /** Equal signatures mean equal results and verdicts. */
  readonly signature: string
}

/** What a watcher already holds from earlier sweeps, and so need not be sent again. */
export class Delivered {
  /** For each tier, the content key of each cell by `cellId`. */
  keys = new Map<number, Map<string, string>>()
  /** The signature of each tier that it holds whole, with its verdicts. */
  signatures = new Map<number, string>()
}

/** Counts a sweep's results, and passes them on in batches. */
export class SweepFeed {
  private readonly counts = { total: 0, done: 0, solved: 0, cached: 0, failed: 0 }
  private opening: Pick<SweepUpdate, 'plan' | 'pending' | 'pendingTiers'> = {}
  private pairs: PairResult[] = []
  private failures: PairFailure[] = []
  private reports: TierReport[] = []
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
    const pending: Pair[] = []
    const changed: FeedTier[] = []
    for (const tier of tiers) {
      const { plan, cells, signature } = tier
      if (plan.refusal !== null) continue
      this.counts.total += cells.length
      const held = keys.get(plan.tier) ?? new Map<string, string>()
      if (signatures.get(plan.tier) === signature) {
        this.delivered.keys.set(plan.tier, held)
        this.delivered.signatures.set(plan.tier, signature)
        this.count('cached', cells.length)
        continue
      }
      const stillGood = new Map<string, string>()
      for (const { pair, key } of cells) {
        const id = cellId(pair)
        if (held.get(id) === key) stillGood.set(id, key)
        else pending.push(pair)
      }
      this.delivered.keys.set(plan.tier, stillGood)
      changed.push(tier)
    }
    this.opening = {
      plan: tiers.map(({ plan }) => plan),
      pending,
      pendingTiers: changed.map(({ plan }) => plan.tier),
    }
    return changed
  }

  addPair(result: PairResult, key: string, isFresh: boolean): void {
    if (this.state !== 'running') return
    this.count(isFresh ? 'solved' : 'cached', 1)
    const keys = this.delivered.keys.get(result.tier)!
    const id = cellId(result)
    if (keys.has(id)) return
    keys.set(id, key)
    this.pairs.push(result)
  }

  addFailure(failure: PairFailure): void {
    if (this.state !== 'running') return
    this.count('failed', 1)
    this.delivered.keys.get(failure.tier)!.delete(cellId(failure))
    this.failures.push(failure)
  }

  /** Without a signature the tier is swept again next time, which retries its failures. */
  addReport(report: TierReport, signature: string | null): void {
    if (this.state !== 'running') return
    if (signature !== null) this.delivered.signatures.set(report.tier, signature)
    this.reports.push(report)
    this.flushWithin(0)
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

  private count(kind: 'solved' | 'cached' | 'failed', pairs: number): void {
    this.counts[kind] += pairs
    this.counts.done += pairs
    if (!this.timer) this.flushWithin(UPDATE_EVERY_MS)
  }

  private flushWithin(ms: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(), ms)
  }

  private send(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    const { pairs, failures, reports, progress } = this
    let { opening } = this
    this.opening = {}
    this.pairs = []
    this.failures = []
    this.reports = []
    for (; pairs.length > PAIRS_PER_UPDATE; opening = {}) {
      const part = { pairs: pairs.splice(0, PAIRS_PER_UPDATE), failures: [], reports: [] }
      this.onUpdate?.({ ...opening, ...part, progress: { ...progress, state: 'running' } })
    }
    this.onUpdate?.({ ...opening, pairs, failures, reports, progress })
  }
}
