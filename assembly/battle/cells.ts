/** Where each number of a battle lies in its one array of cells. The host reads this file too. */

/** Below 0 is working space, which no step leaves to the next. Formulas read these by name. */
export const ROLL = -1
export const STACKS_READ = -2
export const AMOUNT_READ = -3
export const SHOT_DEALT = -4
/** How the latest shot came out. */
export const SHOT_OUTCOME = -5
export const SHOT_MULTIPLIER = -6
export const SHOT_DAMAGE = -7
/** How many of ours stand, and in the next cell how many of theirs. */
export const STANDING = -9
/** The set-up's own working cells lie below this one. */
export const LOWEST_FIXED = STANDING

/** Cell 0 always holds 0, so what a fighter lacks can be read there without a test. The `Moment` follows. */
export const MOMENT = 1
/** The acting order and then the targets of the move under way, each with half a cell for every fighter. */
export const ORDER = 12

/** The cells that every fighter has, counted from its first. */
export const HEALTH = 0
/** Not a double, but the bits of the statuses that it bears. */
export const BORNE = 1
export const PLACE = 2
export const ROUNDS = 3
export const ACTIONS = 4
export const OWN_TURN = 5
export const HITS_TAKEN = 6
export const TURNS_FIRING = 7
export const INITIATIVE_ROLL = 8
/** 1 while its `fall` triggers run. */
export const FALLING = 9
export const COUNTERS = 10

/** The cells of one status on one fighter. */
export const STACKS = 0
export const TURNS_LEFT = 1
export const AMOUNT = 2
/** The fighter who applied it, from 1, where it ends with its source. */
export const SOURCE = 3
export const STATUS_CELLS = 4

/** A status's bit is its position modulo this. Statuses may share one, so a bit only says where to look. */
export const STATUS_BITS = 31
/** Among such bits, it stands for what needs no status. */
export const ALWAYS = 1 << STATUS_BITS

/** What `OWN_TURN` holds. */
export const NO_TURN = 0
export const TURN_TO_COME = 1
export const TURN_OPEN = 2

/** What `SHOT_OUTCOME` holds after a miss. */
export const MISS = -1

/** The bits at which the step and the turn begin, in a state's progress. */
export const STEP_SHIFT = 36
export const TURN_SHIFT = 20
