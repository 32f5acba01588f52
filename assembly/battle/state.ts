/** A battle in progress. Between two steps, `now` and the cells from 0 up are all of it: to copy them is to copy the battle. */
import { Battle, Field, Fighter } from './shapes'

/** In the order that they come. */
export enum Phase {
  NextStep,
  BetweenMoves,
  StartTriggers,
  NewTurn,
  Picks,
  ActingOrder,
  TurnTriggers,
  Action,
  Attack,
  AfterMoves,
  TurnEndTriggers,
  Over,
}

export enum Result {
  Open,
  Won,
  Lost,
  Drawn,
}

/** What belongs to no fighter. It fills the cells before `ORDER`. */
@unmanaged
class Moment {
  phase: Phase
  result: Result
  /** How many of the set-up's steps have begun. */
  step: i32
  battlesWon: i32
  lineup: i32
  turn: i32
  /** The side that won the battle's coin. */
  coin: i32
  round: i32
  /** The position, in the acting or listed order, that the phase has come to. */
  cursor: i32
  /** From 1, the position of the next fighter to follow a foe's turn; in turn 0, whether anyone chose a move. */
  follower: i32
  oursStanding: i32
  theirsStanding: i32
  /** The attack under way: its move from 1. This and all that follow are 0 when there is none. */
  move: i32
  actor: i32
  target: i32
  shotsFired: i32
  /** What the move's `extraShots` came to. */
  extraShots: i32
  /** The side that a confused actor attacks, from 1. */
  blindSide: i32
  /** The damage that was rolled once for all targets. */
  rolled: f64
}

/** The rules' working space. They only add to `figures`, and never read them. */
@unmanaged
class State {
  battle: Battle
  field: Field
  figures: StaticArray<f64>
  isLogged: bool
  /** The other fighter of the formula being worked out. Null: the nearest foe. */
  other: Fighter | null
  /** A move's candidates, and then its targets: the first `targetCount` of these. */
  targets: StaticArray<Fighter>
  targetCount: i32
  /** Room for each fighter. */
  recipients: StaticArray<Fighter>
  /** Room for a number for each fighter. */
  scores: StaticArray<f64>
  /** Room for a number for each move, cost or outcome. */
  weights: StaticArray<f64>
  /** How many fighters' `fall` triggers are running. */
  falling: i32
  /** 1 while the triggers of a final blow run. */
  leastHealth: f64
  /** The first free byte of the stack. */
  top: usize
}

/** These lie at fixed addresses, so that reading them costs one load. Working cells grow down from `CELLS_ADDRESS`. */
export const CELLS_ADDRESS: usize = 1 << 23
export const cells = changetype<StaticArray<f64>>(CELLS_ADDRESS)
export const now = changetype<Moment>(CELLS_ADDRESS)
export const state = changetype<State>(memory.data(offsetof<State>(), 8))

/** Takes room on the stack. To give it back, set `state.top` to what it was. It has no `length`. */
export function room<T>(count: i32): StaticArray<T> {
  const start = state.top
  state.top += (<usize>count * sizeof<T>() + 7) & ~7
  return changetype<StaticArray<T>>(start)
}

export function hasEnded(): bool {
  return now.result !== Result.Open
}

export function standingOn(side: i32): i32 {
  return side === 0 ? now.oursStanding : now.theirsStanding
}

export function addStanding(side: i32, count: i32): void {
  if (side === 0) now.oursStanding += count
  else now.theirsStanding += count
}
