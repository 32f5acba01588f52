import type { Distribution } from '../../shots/distribution'

/** The chance that a fighter falls at each time, a time being turn × MOMENTS + moment. `times` and `healths` may run on past `chances`. */
export interface FallCurve {
  readonly times: readonly number[]
  readonly chances: Float64Array
  /** The chance of never falling. */
  readonly standing: number
  /** The mean health from each time on, a fall counting 0. Only the player's curves need have it. */
  readonly healths: Float64Array
}

/** How the solver keeps track of one fighter's health: as an index along one direction of its blocks. */
export type Axis =
  | { readonly by: 'nothing' }
  | { readonly by: 'health'; readonly full: number; readonly isFloored: boolean }
  /** Counts of one or two kinds of wound. */
  | { readonly by: 'wounds'; readonly full: number; readonly kinds: readonly Distribution[] }
  /**
   * Counts the shots fired at the fighter, hit or miss. If it stands after n shots, `healths[n]` is its mean health,
   * and `falls[n]` the chance that the next one fells it.
   */
  | { readonly by: 'shots'; readonly falls: readonly number[]; readonly healths: readonly number[] }

export const IGNORED_HEALTH: Axis = { by: 'nothing' }

/** The most values of one fighter's health that are ever followed at once, for the sake of memory. */
export const MAX_HEALTHS = 4_000_000
