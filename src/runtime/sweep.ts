import type { SolveOptions } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { Thresholds } from '../core/project/resolved'
import { pairsInDoubt } from '../core/sweep/doubt'
import type { Pair, PairResult, TierReport } from '../core/sweep/results'
import { judgeTier } from '../core/sweep/verdicts'
import { cellId, type PairFailure, type SweepProgress, type TierPlan } from '../ipc/sweep'
import { cancelled, type Reply } from '../ipc/wire'
import { digest } from '../storage/digest'
import { lookCloserStep, solveStep, type KeyedTier, type SweepPlan } from '../worker/sweep-steps'
import type { Pool } from './pool'
import type { SharedWork } from './shared-work'
import type { Cell, FeedTier, SweepFeed } from './sweep-feed'
import { PRIORITY, type PackedDocument, type Request } from './task'

export interface SweepResult {
  readonly plan: readonly TierPlan[]
  /** Tier by tier, then enemy by enemy, however many workers solved them. */
  readonly pairs: readonly PairResult[]
  readonly failures: readonly PairFailure[]
  readonly reports: readonly TierReport[]
  /** The document's own. Rows in error were left out. */
  readonly problems: readonly Problem[]
  readonly progress: SweepProgress
}

export interface SweepSetup {
  readonly pool: Pool
  readonly results: SharedWork<PairResult>
  readonly feed: SweepFeed
  readonly document: PackedDocument
  readonly options: SolveOptions
  readonly priority: (pair: Pair) => number
}

interface TierOutcome {
  readonly pairs: readonly PairResult[]
  readonly failures: readonly PairFailure[]
  readonly report: TierReport
}

/** Made once: thousands of tasks are dropped on each edit, and a stack trace for each would be felt. */
const STOPPED = cancelled()

export function laneOf({ enemy }: Pair): string {
  return `enemy ${enemy}`
}

export function cellsOf({ plan: { tier, weapons, enemies }, keys }: KeyedTier): Cell[] {
  return keys.map((key, index) => ({
    pair: {
      tier,
      weapon: weapons[index % weapons.length],
      enemy: enemies[Math.floor(index / weapons.length)],
    },
    key,
  }))
}

/** Verdicts need a whole grid. An enemy that fails against most weapons goes; otherwise the weapon does. */
function withoutFailures(
  pairs: readonly PairResult[],
  failures: readonly Pair[],
  plan: TierPlan,
): PairResult[] {
  const failed = new Map<string, number>()
  for (const { enemy } of failures) failed.set(enemy, (failed.get(enemy) ?? 0) + 1)
  const isLeftOut = (enemy: string): boolean => (failed.get(enemy) ?? 0) * 2 > plan.weapons.length
  const weapons = new Set(failures.filter(({ enemy }) => !isLeftOut(enemy)).map(({ weapon }) => weapon))
  return pairs.filter(({ weapon, enemy }) => !weapons.has(weapon) && !isLeftOut(enemy))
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
      pairs: outcomes.flatMap(({ pairs }) => pairs),
      failures: outcomes.flatMap(({ failures }) => failures),
      reports: outcomes.map(({ report }) => report),
      problems,
      progress: feed.progress,
    }
  }

  private describe(tier: KeyedTier, thresholds: Thresholds): FeedTier {
    return { plan: tier.plan, cells: cellsOf(tier), signature: digest(JSON.stringify([tier, thresholds])) }
  }

  private async sweepTier({ plan, cells, signature }: FeedTier): Promise<TierOutcome> {
    const { feed, priority } = this.setup
    const solved = new Array<PairResult | undefined>(cells.length)
    const failed = new Array<PairFailure | undefined>(cells.length)
    await this.askAll(solveStep.name, cells, (index, reply, isFresh) => {
      const { pair, key } = cells[index]
      if ('value' in reply)
        feed.addPair((solved[index] = { ...(reply.value as PairResult), ...pair }), key, isFresh)
      else
        feed.addFailure(
          (failed[index] = { ...pair, message: reply.error.message, problems: reply.error.problems }),
        )
      if (isFresh && priority(pair) === PRIORITY.selected) feed.flush()
    })
    const failures = failed.filter((failure) => failure !== undefined)
    const rough = solved.filter((result) => result !== undefined)
    const closer = await this.lookCloser(withoutFailures(rough, failures, plan), cells)
    const pairs = closer.size === 0 ? rough : rough.map((result) => closer.get(cellId(result)) ?? result)
    const report = judgeTier(plan.tier, withoutFailures(pairs, failures, plan), this.plan.thresholds)
    feed.addReport(report, failures.length === 0 ? signature : null)
    return { pairs, failures, report }
  }

  /** Finer results, by `cellId`, for the pairs whose sampling error could flip a verdict. */
  private async lookCloser(pairs: PairResult[], cells: readonly Cell[]): Promise<Map<string, PairResult>> {
    const closer = new Map<string, PairResult>()
    const doubtful = pairsInDoubt(pairs, this.plan.thresholds, this.setup.options)
    if (doubtful.length === 0) return closer
    const keys = new Map(cells.map(({ pair, key }) => [cellId(pair), `${key} closer`]))
    const looks = doubtful.map((pair) => ({ pair, key: keys.get(cellId(pair))! }))
    await this.setup.results.recall(looks.map(({ key }) => key))
    await this.askAll(lookCloserStep.name, looks, (index, reply) => {
      const { tier, weapon, enemy } = doubtful[index]
      if ('value' in reply)
        closer.set(cellId(doubtful[index]), { ...(reply.value as PairResult), tier, weapon, enemy })
    })
    return closer
  }

  private askAll(
    job: string,
    cells: readonly Cell[],
    onReply: (index: number, reply: Reply, isFresh: boolean) => void,
  ): Promise<void> {
    const { results, document, options, priority } = this.setup
    const request: Request = { job, documents: [document], options }
    return new Promise((resolve, reject) => {
      let left = cells.length
      if (left === 0) resolve()
      cells.forEach(({ pair, key }, index) => {
        const settle = (reply: Reply, isFresh: boolean): void => {
          if ('error' in reply && reply.error.kind === 'cancelled') return reject(STOPPED)
          onReply(index, reply, isFresh)
          if (--left === 0) resolve()
        }
        const work = { request, input: pair, lane: laneOf(pair) }
        if (results.ask(key, work, { priority: () => priority(pair), settle }) === 'joined') this.reviewSoon()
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
