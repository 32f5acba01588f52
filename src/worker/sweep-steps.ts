/** The jobs that a sweep is made of. The window cannot call them, so they need no schemas. */
import type { Measure } from '../core/combat/options'
import type { Problem } from '../core/problem'
import type { Thresholds } from '../core/project/resolved'
import type { ArmorChoice, CellMeasure, Pair, PairResult } from '../core/sweep/results'
import type { SweepScope } from '../ipc/commands/results'
import type { Signature } from '../ipc/define'
import type { TierPlan } from '../ipc/sweep'

export interface KeyedTier {
  readonly plan: TierPlan
  /** Each pair's content key, enemy by enemy. Empty where the tier is refused. */
  readonly keys: readonly string[]
}

export interface SweepPlan {
  readonly tiers: readonly KeyedTier[]
  readonly thresholds: Thresholds
  readonly problems: readonly Problem[]
}

export interface MeasureInput {
  readonly result: PairResult
  readonly measure: Measure
  readonly armor: ArmorChoice
}

export const planStep: Signature<SweepScope, SweepPlan> = { name: 'sweep.plan' }
export const solveStep: Signature<Pair, PairResult> = { name: 'sweep.solve' }
export const lookCloserStep: Signature<PairResult, PairResult> = { name: 'sweep.lookCloser' }
export const measureStep: Signature<MeasureInput, CellMeasure | null> = { name: 'sweep.measure' }
