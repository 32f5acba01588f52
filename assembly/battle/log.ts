// What happens in a battle, told only while `isLogged`. src/core/combat/rules/log.ts makes events of it.
import { Handle } from './shapes'

/** Adds a number to the list that the next event carries. */
export declare function listed(value: f64): void
export declare function battle(lineup: i32): void
export declare function rest(): void
export declare function turn(turn: i32): void
export declare function order(): void
export declare function end(isWon: bool, isLost: bool): void
export declare function ownTurn(fighter: i32): void
export declare function reload(fighter: i32): void
export declare function fall(fighter: i32): void
export declare function raised(fighter: i32): void
export declare function lostAction(fighter: i32, label: Handle | null): void
export declare function confused(fighter: i32, label: Handle, againstOwnSide: bool): void
export declare function step(fighter: i32, place: f64): void
export declare function move(fighter: i32, move: i32, label: Handle): void
export declare function shot(
  fighter: i32,
  target: i32,
  move: i32,
  outcome: Handle | null,
  rolled: f64,
  damage: f64,
  dealt: f64,
): void
export declare function health(fighter: i32, source: i32, label: Handle, by: f64, now: f64): void
export declare function trimmed(fighter: i32, by: f64, now: f64): void
export declare function counter(fighter: i32, name: Handle, label: Handle, by: f64, now: f64): void
export declare function supply(fighter: i32, name: Handle, label: Handle, by: f64, now: f64): void
export declare function pushed(fighter: i32, label: Handle, place: f64): void
export declare function status(
  fighter: i32,
  source: i32,
  id: Handle,
  stacks: f64,
  turns: f64,
  amount: f64,
): void
export declare function statusLost(fighter: i32, id: Handle, stacks: f64): void
