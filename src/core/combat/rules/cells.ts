/** Where each number of a battle's state lies in its one array. */

/** The cells that belong to no fighter. */
export const PHASE = 0
/** How many of the set-up's steps have begun. */
export const STEP = 1
export const BATTLES_WON = 2
export const LINEUP = 3
/** 0 while the battle goes on. */
export const RESULT = 4
export const TURN = 5
/** The side that won the battle's coin. */
export const COIN = 6
export const ROUND = 7
/** The position, in the acting or listed order, that the phase has come to. */
export const CURSOR = 8
/** From 1, the position of the next fighter to follow a foe's turn; in turn 0, whether anyone chose a move. */
export const FOLLOWER = 9
/** Two cells: how many stand on each side. */
export const STANDING = 10
/** The attack under way: its move from 1, or 0 for none. The cells up to `ORDER` are 0 when there is none. */
export const MOVE = 12
export const ACTOR = 13
export const TARGET = 14
export const SHOTS_FIRED = 15
/** The side that a confused actor attacks, from 1. */
export const BLIND_SIDE = 16
/** The damage that was rolled once for all targets. */
export const ROLLED = 17
/** What the move's `extraShots` came to. */
export const EXTRA_SHOTS = 18
/** The acting order: a cell for each fighter. */
export const ORDER = 19

/** The cells that every fighter has, counted from its first. */
export const HEALTH = 0
/** How many different statuses it bears. */
export const BORNE = 1
export const PLACE = 2
export const ROUNDS = 3
export const ACTIONS = 4
export const OWN_TURN = 5
export const HITS_TAKEN = 6
export const TURNS_FIRING = 7
export const INITIATIVE_ROLL = 8
/** 1 while it is among the targets of an attack on several. */
export const TARGETED = 9
/** 1 while its `fall` triggers run. */
export const FALLING = 10
export const COUNTERS = 11

/** The cells of one status on one fighter. */
export const STACKS = 0
export const TURNS_LEFT = 1
export const AMOUNT = 2
/** The fighter who applied it, from 1, where it ends with its source. */
export const SOURCE = 3
export const STATUS_CELLS = 4

/** What `OWN_TURN` holds. */
export const NO_TURN = 0
export const TURN_TO_COME = 1
export const TURN_OPEN = 2

/** What `RESULT` holds. */
export const WON = 1
export const LOST = 2
export const DRAWN = 3

/** What `PHASE` holds, in the order that they come. */
export const NEXT_STEP = 0
export const BETWEEN_MOVES = 1
export const START_TRIGGERS = 2
export const NEW_TURN = 3
export const PICKS = 4
export const ACTING_ORDER = 5
export const TURN_TRIGGERS = 6
export const ACTION = 7
export const ATTACK = 8
export const AFTER_MOVES = 9
export const TURN_END_TRIGGERS = 10
export const OVER = 11
