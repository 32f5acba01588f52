/** A sweep as its watchers see it: a stream of updates, and the view that they add up to. */
import type { Problem } from '../core/problem'
import { cellId, tierId, type Cell, type CellResult, type Grid, type Reading } from '../core/boards/cell'
import type { Verdicts } from '../core/boards/verdicts'

/** Rows in error are absent from it. */
export interface TierPlan extends Grid {
  readonly name: string
  /** Why the tier is not swept at all, such as a limit that it passes. */
  readonly refusal: string | null
}

export interface CellFailure extends Cell {
  readonly message: string
  readonly problems: readonly Problem[]
}

/** Counts of cells. `done` is `solved + cached + failed`. */
export interface SweepProgress {
  readonly state: 'running' | 'done' | 'cancelled'
  readonly total: number
  readonly done: number
  readonly solved: number
  readonly cached: number
  readonly failed: number
}

export interface SweepUpdate {
  /** Present in a sweep's first update. Results for cells outside it no longer hold. */
  readonly plan?: readonly TierPlan[]
  /** With `plan`: the cells that are still to come. A result held for one of them is out of date. */
  readonly pending?: readonly Cell[]
  /** With `plan`: the `tierId`s whose verdicts are still to come. */
  readonly pendingTiers?: readonly string[]
  readonly results: readonly CellResult[]
  readonly failures: readonly CellFailure[]
  /** Verdicts leave out the row or the column of each failed cell. */
  readonly verdicts: readonly Verdicts[]
  /** Judged on sketches. They stand in for a tier that has no verdicts yet, which stays pending. */
  readonly roughVerdicts?: readonly Verdicts[]
  readonly progress: SweepProgress
}

export interface SweepView {
  readonly plan: readonly TierPlan[]
  /** These three go by `cellId`. */
  readonly results: ReadonlyMap<string, CellResult>
  readonly pending: ReadonlySet<string>
  readonly failures: ReadonlyMap<string, CellFailure>
  /** These two go by `tierId`. */
  readonly verdicts: ReadonlyMap<string, Verdicts>
  readonly pendingTiers: ReadonlySet<string>
  readonly progress: SweepProgress
}

export interface MeasuredCell extends Cell {
  /** Null where the variant does not apply, or the cell failed. */
  readonly reading: Reading | null
  /** The cell's own reading is still to come. */
  readonly isSketch?: true
}

export const EMPTY_SWEEP: SweepView = {
  plan: [],
  results: new Map(),
  pending: new Set(),
  failures: new Map(),
  verdicts: new Map(),
  pendingTiers: new Set(),
  progress: { state: 'running', total: 0, done: 0, solved: 0, cached: 0, failed: 0 },
}

function replan(view: SweepView, { plan = [], pending = [], pendingTiers }: SweepUpdate): SweepView {
  const swept = plan.filter(({ refusal }) => refusal === null)
  const grids = new Map(swept.map((tier) => [tierId(tier), [new Set(tier.rows), new Set(tier.columns)]]))
  const isPlanned = (cell: Cell): boolean => {
    const [rows, columns] = grids.get(tierId(cell)) ?? []
    return Boolean(rows?.has(cell.row) && columns.has(cell.column))
  }
  return {
    ...view,
    plan,
    results: new Map([...view.results].filter(([, result]) => isPlanned(result))),
    pending: new Set(pending.map(cellId)),
    failures: new Map(),
    verdicts: new Map([...view.verdicts].filter(([tier]) => grids.has(tier))),
    pendingTiers: new Set(pendingTiers),
  }
}

/** A new view. The results that the update does not mention keep their identity. */
export function applySweepUpdate(before: SweepView, update: SweepUpdate): SweepView {
  const view = update.plan ? replan(before, update) : before
  const results = new Map(view.results)
  const pending = new Set(view.pending)
  const failures = new Map(view.failures)
  const verdicts = new Map(view.verdicts)
  const pendingTiers = new Set(view.pendingTiers)
  for (const result of update.results) {
    results.set(cellId(result), result)
    pending.delete(cellId(result))
  }
  for (const failure of update.failures) {
    failures.set(cellId(failure), failure)
    results.delete(cellId(failure))
    pending.delete(cellId(failure))
  }
  for (const rough of update.roughVerdicts ?? [])
    if (!verdicts.has(tierId(rough))) verdicts.set(tierId(rough), rough)
  for (const judged of update.verdicts) {
    verdicts.set(tierId(judged), judged)
    pendingTiers.delete(tierId(judged))
  }
  return { plan: view.plan, results, pending, failures, verdicts, pendingTiers, progress: update.progress }
}
