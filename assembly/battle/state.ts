/** A battle in progress. Between two steps, `now` and the cells from 0 up are all of it: to copy them is to copy the battle. */
import { MOMENT } from './cells'
import { Battle, Field, Fighter, Move } from './shapes'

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
  /** How many fighters' own turns are open or still to come. */
  ownTurns: i32
  /** How many of `state.targets` there are. */
  targetCount: i32
  /** The attack under way. This and all that follow are null or 0 when there is none. */
  move: Move | null
  actor: Fighter | null
  /** Of an attack on one. */
  target: Fighter | null
  /** Of an attack on several: the position among its targets from which this round of shots goes on. */
  nextTarget: i32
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
  /** The other fighter of the formula being worked out. Null: the nearest foe. */
  other: Fighter | null
  /** Those who stand, in listed order. It follows from the cells, and `listStanding` keeps it so. */
  standing: StaticArray<Fighter>
  oursStanding: i32
  theirsStanding: i32
  /** A move's candidates: the first `candidateCount` of these. They are part of `standing`, or else lie in `sifted`. */
  candidates: StaticArray<Fighter>
  candidateCount: i32
  sifted: StaticArray<Fighter>
  /** A move's targets, in listed order. They lie among the cells. */
  targets: StaticArray<Fighter>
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
export const now = changetype<Moment>(CELLS_ADDRESS + 8 * MOMENT)
export const state = changetype<State>(memory.data(offsetof<State>(), 8))

/**
 * Whether the host answers the questions of luck, and whether it is told what happens.
 * Nothing in `drawn.ts` sets these, so the compiler leaves all that they guard out of that kernel.
 */
export let isHosted = false
export let isLogged = false

export function watch(hosts: bool, logs: bool): void {
  isHosted = hosts
  isLogged = logs
}

/** Takes room on the stack. To give it back, set `state.top` to what it was. It has no `length`. */
export function room<T>(count: i32): StaticArray<T> {
  const start = state.top
  state.top += (<usize>count * sizeof<T>() + 7) & ~7
  return changetype<StaticArray<T>>(start)
}

export function hasEnded(): bool {
  return now.result !== Result.Open
}
