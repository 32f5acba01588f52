import { isPlain } from '../../formula/dice-group'
import { lowestResult, resultCount, type Dice } from '../shots/dice'

/** Dice, ready to be thrown often. */
export interface Die {
  readonly dice: Dice
  readonly lowest: number
  readonly results: number
  /** All results are equally likely. */
  readonly isEven: boolean
}

export function dieOf(dice: Dice): Die {
  const [group, second] = dice.dice
  const isOneDie = !second && dice.low === dice.high && group && isPlain(group) && Math.abs(group.count) === 1
  return { dice, lowest: lowestResult(dice), results: resultCount(dice), isEven: !group || isOneDie }
}

/** How a shot came out. The outcome of a miss is `MISS`. */
export interface ShotResult {
  outcome: number
  multiplier: number
  damage: number
}

/** A shot with all its numbers settled, so that only luck is left. */
export interface Throwable {
  /** `rolled` is the damage where it has been rolled already, and else NaN. The result is valid until the next throw. */
  throw(luck: Luck, rolled: number): ShotResult
}

/** All that is random in a battle. The sampler draws each answer, and the exact walk tries every one. */
export interface Luck {
  /** A new turn of a step begins. Turn 0 covers all before the first. */
  beginTurn(step: number, turn: number): void
  /** What follows is the luck of this fighter, by its `stream`. */
  focus(stream: number): void
  /** A chance outside 0 to 1 counts as that end. */
  happens(chance: number): boolean
  /** A whole number from 0 up to but not including `count`, evenly. */
  below(count: number): number
  /** One of `count` weights that start at `from`, by its share of `total`; or `count` for what they leave of it. */
  pick(weights: ArrayLike<number>, from: number, count: number, total: number): number
  roll(die: Die): number
  shoot(shot: Throwable, rolled: number): ShotResult
}

/** The stream of what is no fighter's luck: the coin, and which encounter comes. */
export const COMMON_STREAM = 0
