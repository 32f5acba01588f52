import type { Dice } from '../shots/dice'

/** How a shot came out. The outcome of a miss is `MISS`. */
export interface ShotResult {
  readonly outcome: number
  readonly multiplier: number
  readonly damage: number
}

/** A shot about to be thrown. Those with the same `table` and `rolled` ask the same questions. */
export interface AskedShot {
  readonly table: number
  readonly rolled: number
  /** More damage than this does no more. */
  readonly mostDamage: number
  /** False where only its damage, and whether it missed, bear on what follows. */
  readonly readsOutcome: boolean
}

/** Answers the rules' questions of chance, in place of the luck that they draw (assembly/battle/luck.ts). */
export interface Luck {
  /** The chance lies between 0 and 1. */
  happens(chance: number): boolean
  /** A whole number from 0 up to but not including `count`, evenly. */
  below(count: number): number
  /** One of `count` weights that start at `from`, by its share of `total`; or `count` for what they leave of it. */
  pick(weights: Float64Array, from: number, count: number, total: number): number
  roll(dice: Dice): number
  /** `throwWith` asks the shot's own questions. */
  shoot(shot: AskedShot, throwWith: (luck: Luck) => ShotResult): ShotResult
}
