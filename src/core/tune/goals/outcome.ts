import type { Measure } from '../../combat/options'
import type { ArmorChoice, Pair, PairResult, TierReport } from '../../sweep/results'
import type { Goal } from './plan'

export interface JudgedTier {
  readonly report: TierReport
  readonly pairs: readonly PairResult[]
}

/** The results of one version of a game. They are asked for piecemeal, so that only what is needed is solved. */
export interface Results {
  /** In the order asked. Null where the armor choice does not apply, or the pair cannot be solved. */
  measure(pairs: readonly Pair[], measure: Measure, armor: ArmorChoice): Promise<(number | null)[]>
  verdicts(tier: number): Promise<JudgedTier | null>
}

/** A matchup outside its band, or an item with the wrong verdict. */
export interface Offender {
  readonly tier: number
  readonly fault: 'tooLow' | 'tooHigh' | 'dominant' | 'almostNever' | 'neverBest'
  /** Absent where a band is held for the weapons' average. */
  readonly weapon?: string
  readonly enemy?: string
  readonly armorClass?: string
  /** The measure; for a verdict, the share of real-choice enemies against which it is among the best. */
  readonly value: number
  /** How far it is from passing, roughly in win chance. It shrinks as a fix gets nearer, which guides a search. */
  readonly shortfall: number
}

export interface Verdict {
  /** How many matchups or items were held against the goal. */
  readonly checked: number
  readonly offenders: readonly Offender[]
}

export interface GoalOutcome extends Verdict {
  readonly goal: Goal
  /** False too where it checks nothing. */
  readonly passed: boolean
}
