/** A sweep as its watchers see it: a stream of updates, and the view that they add up to. */
import type { Problem } from '../core/problem'
import type { CellMeasure, Pair, PairResult, TierReport } from '../core/sweep/results'

export interface TierPlan {
  readonly tier: number
  readonly name: string
  /** The ids that fight, in the project's order. Rows in error are absent. */
  readonly weapons: readonly string[]
  readonly enemies: readonly string[]
  /** Why the tier is not swept at all, such as a limit that it passes. */
  readonly refusal: string | null
}

export interface PairFailure extends Pair {
  readonly message: string
  readonly problems: readonly Problem[]
}

/** Counts of pairs. `done` is `solved + cached + failed`. */
export interface SweepProgress {
  readonly state: 'running' | 'done' | 'cancelled'
  readonly total: number
  readonly done: number
  readonly solved: number
  readonly cached: number
  readonly failed: number
}

export interface SweepUpdate {
  /** Present in a sweep's first update. Results for pairs outside it no longer hold. */
  readonly plan?: readonly TierPlan[]
  /** With `plan`: the pairs that are still to come. A result held for one of them is out of date. */
  readonly pending?: readonly Pair[]
  /** With `plan`: the tiers whose verdicts are still to come. */
  readonly pendingTiers?: readonly number[]
  readonly pairs: readonly PairResult[]
  readonly failures: readonly PairFailure[]
  /** Verdicts leave out the weapon or the enemy of each failed pair. */
  readonly reports: readonly TierReport[]
  readonly progress: SweepProgress
}

export interface SweepView {
  readonly plan: readonly TierPlan[]
  /** These three go by `cellId`. */
  readonly pairs: ReadonlyMap<string, PairResult>
  readonly pending: ReadonlySet<string>
  readonly failures: ReadonlyMap<string, PairFailure>
  readonly reports: ReadonlyMap<number, TierReport>
  /** Tiers whose report is missing or out of date. */
  readonly pendingTiers: ReadonlySet<number>
  readonly progress: SweepProgress
}

export interface MeasuredCell extends Pair {
  /** Null where the armor choice does not apply, or the pair failed. */
  readonly measure: CellMeasure | null
}

export const EMPTY_SWEEP: SweepView = {
  plan: [],
  pairs: new Map(),
  pending: new Set(),
  failures: new Map(),
  reports: new Map(),
  pendingTiers: new Set(),
  progress: { state: 'running', total: 0, done: 0, solved: 0, cached: 0, failed: 0 },
}

export function cellId({ tier, weapon, enemy }: Pair): string {
  return `${tier}:${weapon.length}:${weapon}:${enemy}`
}

function replan(view: SweepView, { plan = [], pending = [], pendingTiers }: SweepUpdate): SweepView {
  const swept = plan.filter(({ refusal }) => refusal === null)
  const rows = new Map(swept.map((tier) => [tier.tier, [new Set(tier.weapons), new Set(tier.enemies)]]))
  const isPlanned = ({ tier, weapon, enemy }: Pair): boolean => {
    const [weapons, enemies] = rows.get(tier) ?? []
    return Boolean(weapons?.has(weapon) && enemies.has(enemy))
  }
  return {
    ...view,
    plan,
    pairs: new Map([...view.pairs].filter(([, pair]) => isPlanned(pair))),
    pending: new Set(pending.map(cellId)),
    failures: new Map(),
    reports: new Map([...view.reports].filter(([tier]) => rows.has(tier))),
    pendingTiers: new Set(pendingTiers),
  }
}

/** A new view. The results that the update does not mention keep their identity. */
export function applySweepUpdate(before: SweepView, update: SweepUpdate): SweepView {
  const view = update.plan ? replan(before, update) : before
  const pairs = new Map(view.pairs)
  const pending = new Set(view.pending)
  const failures = new Map(view.failures)
  const reports = new Map(view.reports)
  const pendingTiers = new Set(view.pendingTiers)
  for (const pair of update.pairs) {
    pairs.set(cellId(pair), pair)
    pending.delete(cellId(pair))
  }
  for (const failure of update.failures) {
    failures.set(cellId(failure), failure)
    pairs.delete(cellId(failure))
    pending.delete(cellId(failure))
  }
  for (const report of update.reports) {
    reports.set(report.tier, report)
    pendingTiers.delete(report.tier)
  }
  return { plan: view.plan, pairs, pending, failures, reports, pendingTiers, progress: update.progress }
}
