import { MersenneTwister19937 } from 'random-js'
import { hashWords } from './content-key'

export interface Random {
  /** Uniform, from 0 up to but not including 1. */
  next(): number
}

/** Draws what Python's `random.Random(seed).random()` does, for seeds below 2³². */
export function pythonRandom(seed: number): Random {
  const words = MersenneTwister19937.seedWithArray([seed])
  return { next: () => ((words.next() >>> 5) * 2 ** 26 + (words.next() >>> 6)) / 2 ** 53 }
}

/** xoshiro128++, started from a text so that equal fights draw equal duels wherever they run. */
export class SeededRandom implements Random {
  private readonly words: Int32Array

  constructor(seed: string) {
    this.words = Int32Array.from(hashWords(seed))
    this.words[0] |= 1
  }

  next(): number {
    const words = this.words
    const a = words[0]
    const b = words[1]
    const c = words[2] ^ a
    const d = words[3] ^ b
    const total = (a + words[3]) | 0
    words[0] = a ^ d
    words[1] = b ^ c
    words[2] = c ^ (b << 9)
    words[3] = (d << 11) | (d >>> 21)
    return ((((total << 7) | (total >>> 25)) + a) >>> 0) / 2 ** 32
  }
}
