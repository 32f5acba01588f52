import type { Distribution } from '../shots/distribution'

/** The chance that a fighter falls at each time, a time being turn × MOMENTS + moment. `times` may run on past `chances`. */
export interface FallCurve {
  readonly times: readonly number[]
  readonly chances: readonly number[]
  /** The chance of never falling. */
  readonly standing: number
}

/** How the solver keeps track of one fighter's health: as an index along one direction of its blocks. */
export type Axis =
  | { readonly by: 'nothing' }
  | { readonly by: 'health'; readonly full: number; readonly isFloored: boolean }
  /** Counts of one or two kinds of wound. */
  | { readonly by: 'wounds'; readonly full: number; readonly kinds: readonly Distribution[] }
  /** A count of the shots at it, hit or miss, with the chance that each fells one that stood until then. */
  | { readonly by: 'shots'; readonly falls: readonly number[] }

export const IGNORED_HEALTH: Axis = { by: 'nothing' }

/** The most values of one fighter's health that are ever followed at once, for the sake of memory. */
export const MOST_HEALTHS = 4_000_000
