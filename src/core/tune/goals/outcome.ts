import { sumOf } from '../../arithmetic'
import type { Item } from '../../boards/board'
import type { BoardTier, Cell } from '../../boards/cell'
import type { Question } from '../../boards/solving'
import type { Judged } from '../../boards/verdicts'
import type { LeadMeasure } from '../../lead-measures'
import type { Estimate } from '../../measures'
import type { Goal } from './goal'

/** The results of one version of a game. They are asked for piecemeal, so that only what is needed is solved. */
export interface Results {
  /** In the order asked. Null where the measure has no value, the variant does not apply, or the cell cannot be solved. */
  measure(cells: readonly Cell[], question: Question): Promise<(Estimate | null)[]>
  verdicts(where: BoardTier): Promise<Judged | null>
}

/** An item in one tier of a board. */
export interface Subject extends BoardTier, Item {}

/** A matchup outside its band, or an item with the wrong verdict. Its subject is what to change: the column, or that item. */
export interface Offender extends Subject {
  /**
   * `unwon` is a fight that should be won quickly and is mostly not won. Its value is the win rate.
   * `cutShort` is a length that is within the band only because the turn limit ended fights.
   */
  readonly fault: 'tooLow' | 'tooHigh' | 'unwon' | 'cutShort' | 'dominant' | 'almostNever' | 'neverBest'
  /** Absent where a band is held for the rows' average, or a verdict is on no row. */
  readonly row?: string
  /** Absent for a verdict. */
  readonly column?: string
  /** The measure; for a verdict, the share of real-choice columns against which it is among the best. */
  readonly value: number
  /** Of `value`, where that is sampled. */
  readonly standardError?: number
  /** What a verdict went by. */
  readonly measure?: LeadMeasure
  /** Set on a length that the turn limit cut short. */
  readonly atLeast?: true
  /** How far it is from passing, roughly as a share. It shrinks as a fix gets nearer, which guides a search. */
  readonly shortfall: number
}

/** Undefined where the fault is not one matchup's. */
export function offendingCell({ board, tier, row, column }: Offender): Cell | undefined {
  return row === undefined || column === undefined ? undefined : { board, tier, row, column }
}

export interface GoalCheck {
  /** How many matchups or items were held against the goal. */
  readonly checked: number
  readonly offenders: readonly Offender[]
  /** How many of the matchups that it depends on could not be solved. */
  readonly unsolved: number
}

/** How one goal fares in one version of a game. */
export interface GoalOutcome extends GoalCheck {
  readonly goal: Goal
  /** Rows that an error keeps out of its fights. An empty id stands for a whole section, such as the rules. */
  readonly leftOut: readonly Item[]
  /** False too where it checks nothing, or not all that it covers. */
  readonly passed: boolean
  /** Why some of its battles are approximate. */
  readonly approximate?: readonly string[]
}

/** True where an error hides part of what the goal covers. */
export function isIncomplete({ leftOut, unsolved }: Pick<GoalOutcome, 'leftOut' | 'unsolved'>): boolean {
  return leftOut.length + unsolved > 0
}

/** How far the whole goal is from passing. */
export function shortfallOf({ offenders }: Pick<GoalCheck, 'offenders'>): number {
  return sumOf(offenders.map(({ shortfall }) => shortfall))
}
