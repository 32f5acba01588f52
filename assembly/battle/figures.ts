/** What is measured of one battle, as positions in one array. The host reads this file too. */

export const WIN = 0
export const LOSS = 1
export const DRAW = 2
export const TURNS = 3
/** The turns if it was won, and else 0. */
export const WINNING_TURNS = 4
export const HEALTH_LEFT = 5
export const ALL_STANDING = 6
/** The figures before this one are in the same place in every battle. */
export const FIRST_FIGHTER = 7

/** Counted from a fighter's first figure. Its counters follow, and then its uses. */
export const DEALT = 0
export const TAKEN = 1
export const STANDS = 2
export const COUNTERS_LEFT = 3

/** Theirs are not measured, and write to this many figures past the end. */
export const SPARE_FIGURES = 2
