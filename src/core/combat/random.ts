import { hashWords } from './content-key'

export interface Random {
  /** Uniform, from 0 up to but not including 1. */
  next(): number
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
