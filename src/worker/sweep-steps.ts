/** The jobs that a sweep is made of. The window cannot call them, so they need no schemas. */
import type { Cell, CellResult, Reading, Solution, Variant } from '../core/boards/cell'
import type { Measure } from '../core/measures'
import type { Problem } from '../core/problem'
import type { Thresholds } from '../core/project/resolved'
import type { SweepScope } from '../ipc/commands/results'
import type { Signature } from '../ipc/define'
import type { TierPlan } from '../ipc/sweep'

export interface KeyedTier {
  readonly plan: TierPlan
  /** Each cell's content key, in the order of `cellsOf`. Empty where the tier is refused. */
  readonly keys: readonly string[]
}

export interface SweepPlan {
  readonly tiers: readonly KeyedTier[]
  readonly thresholds: Thresholds
  readonly problems: readonly Problem[]
}

export interface MeasureInput {
  readonly result: CellResult
  readonly measure: Measure
  readonly variant: Variant
}

export const planStep: Signature<SweepScope, SweepPlan> = { name: 'sweep.plan' }
export const solveStep: Signature<Cell, Solution> = { name: 'sweep.solve' }
export const playStep: Signature<Cell & { readonly variant: Variant }, Solution> = { name: 'sweep.play' }
export const lookCloserStep: Signature<CellResult, Solution> = { name: 'sweep.lookCloser' }
export const measureStep: Signature<MeasureInput, Reading | null> = { name: 'sweep.measure' }
