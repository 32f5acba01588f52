import { LIMITS } from '../../project/limits'
import { hashWords } from '../content-key'
import type { Random } from '../random'
import type { Die, Luck, ShotResult, Throwable } from '../rules/luck'
import { rollDice } from '../shots/dice'

const GOLDEN_STEP = 0x9e3779b9 | 0

/** Every bit of the result depends on every bit of the word, and no two words give the same. */
function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97)
  return mixed ^ (mixed >>> 15)
}

/**
 * Luck from a stream of random numbers for each seed, sample, turn and fighter's place, and from nothing else.
 * Two versions of a battle therefore meet the same luck, even after they have taken different turns.
 */
export class DrawnLuck implements Luck, Random {
  private readonly seed: Int32Array
  /** Two words each for the sample and the turn. */
  private readonly keys = new Int32Array(4)
  /** How many numbers each stream has given in this turn. */
  private readonly drawn: Int32Array
  private stream = 0

  constructor(seed: number, fighters: number = LIMITS.fightersOnSide) {
    this.seed = Int32Array.from(hashWords(`battle ${seed}`))
    this.drawn = new Int32Array(1 + 2 * fighters)
  }

  beginSample(sample: number): void {
    const { seed, keys } = this
    keys[0] = scramble(scramble(sample ^ seed[0]) + seed[1])
    keys[1] = scramble(scramble(sample ^ seed[2]) + seed[3] + Math.floor(sample / 2 ** 32))
  }

  beginTurn(step: number, turn: number): void {
    const { keys, drawn } = this
    const moment = scramble(step * (LIMITS.maxTurns + 1) + turn)
    keys[2] = scramble(keys[0] ^ moment)
    keys[3] = scramble(keys[1] + moment)
    for (let i = 0; i < drawn.length; i++) drawn[i] = 0
  }

  focus(stream: number): void {
    this.stream = stream
  }

  next(): number {
    const { keys, stream } = this
    const position = (stream << 24) + this.drawn[stream]++
    return (scramble(scramble((Math.imul(position, GOLDEN_STEP) + keys[2]) | 0) ^ keys[3]) >>> 0) / 2 ** 32
  }

  happens(chance: number): boolean {
    return chance >= 1 || (chance > 0 && this.next() < chance)
  }

  below(count: number): number {
    return Math.floor(this.next() * count)
  }

  pick(weights: ArrayLike<number>, from: number, count: number, total: number): number {
    let spot = this.next() * total
    for (let i = 0; i < count; i++) if ((spot -= weights[from + i]) < 0) return i
    return count
  }

  roll(die: Die): number {
    if (die.results === 1) return die.lowest
    return die.isEven ? die.lowest + this.below(die.results) : rollDice(die.dice, this)
  }

  shoot(shot: Throwable, rolled: number): ShotResult {
    return shot.throw(this, rolled)
  }
}
