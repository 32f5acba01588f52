import type { Random } from './random'

const SIZE = 624
const MIDDLE = 397

/** MT19937 seeded and read as CPython's `random.Random(seed).random()` does it, for seeds below 2³². */
export class MersenneTwister implements Random {
  private readonly words = new Uint32Array(SIZE)
  private position = 0

  constructor(seed: number) {
    const words = this.words
    const stirred = (i: number, factor: number): number =>
      Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), factor)
    words[0] = 19650218
    for (let i = 1; i < SIZE; i++) words[i] = stirred(i, 1812433253) + i
    for (let round = 0, i = 1; round < 2 * SIZE - 1; round++) {
      words[i] =
        round < SIZE ? (words[i] ^ stirred(i, 1664525)) + seed : (words[i] ^ stirred(i, 1566083941)) - i
      if (++i === SIZE) {
        words[0] = words[SIZE - 1]
        i = 1
      }
    }
    words[0] = 0x80000000
  }

  next(): number {
    return ((this.word() >>> 5) * 2 ** 26 + (this.word() >>> 6)) / 2 ** 53
  }

  private word(): number {
    const { words, position } = this
    this.position = (position + 1) % SIZE
    const joined = (words[position] & 0x80000000) | (words[this.position] & 0x7fffffff)
    let word = words[(position + MIDDLE) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0)
    words[position] = word
    word ^= word >>> 11
    word ^= (word << 7) & 0x9d2c5680
    word ^= (word << 15) & 0xefc60000
    return word ^ (word >>> 18)
  }
}
