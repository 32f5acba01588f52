// What the rules ask of the host. src/core/combat/rules/machine.ts answers.
import { Handle } from './shapes'

/** Both throw where the formula fails. */
export declare function exactly(exact: Handle): f64
export declare function curveAt(exact: Handle, x: f64): f64
export declare function throwDice(dice: Handle): f64

/** Throws if one fall has set off too many. `place` is that of a trigger that takes part. */
export declare function checkFalls(count: i32, place: Handle): void

/** The questions of `luck.ts`, while the host answers them. */
export declare function happens(chance: f64): bool
export declare function below(count: f64): f64
export declare function pick(weights: StaticArray<f64>, count: i32, total: f64): i32
export declare function roll(dice: Handle): f64
export declare function shoot(
  table: usize,
  serial: i32,
  rolled: f64,
  mostDamage: f64,
  readsOutcome: bool,
): void
