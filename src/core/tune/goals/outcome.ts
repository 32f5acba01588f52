import type { Measure } from '../../measures'
import type { Pair, PairResult, TierReport } from '../../boards/gear/detail'
import type { ArmorChoice } from '../../boards/gear/detail'
import type { LeftOut } from './left-out'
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
  /** How many of the matchups that it depends on could not be solved. */
  readonly unsolved: number
}

export interface GoalOutcome extends Verdict {
  readonly goal: Goal
  readonly leftOut: readonly LeftOut[]
  /** False too where it checks nothing, or not all that it covers. */
  readonly passed: boolean
}

/** True where an error hides part of what the goal covers. */
export function isIncomplete({ leftOut, unsolved }: Pick<GoalOutcome, 'leftOut' | 'unsolved'>): boolean {
  return leftOut.length + unsolved > 0
}

/** How far the whole goal is from passing. */
export function shortfallOf({ offenders }: Verdict): number {
  return offenders.reduce((sum, { shortfall }) => sum + shortfall, 0)
}
