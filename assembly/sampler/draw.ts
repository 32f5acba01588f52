// A shot's outcome and damage from one random number, by Walker's alias method.
import { randomWord, thresholdOf } from './random'

/** One thing that a shot can do. They lie in pairs: a slot's own result, and its alias. */
@unmanaged
export class Result {
  /** The slot's own result is drawn if the random number's remainder is below this, and otherwise its alias. */
  threshold: u32 = 0
  /** −1 where the host must roll it, and below that a `Lookup`'s address, negated. */
  damage: i32 = 0
  /** Negative for a miss. */
  outcome: i32 = 0
  /** The host's number for the way in which it connects. */
  impact: i32 = 0
}

const RESULT_BYTES: usize = 16

/** While a table is made: each result's chance times their number, and the two piles that they are sorted into. */
let shares = new StaticArray<f64>(0)
let piles = new StaticArray<i32>(0)

@unmanaged
export class Draw {
  private results: usize

  constructor(private size: i32) {
    this.results = heap.alloc(2 * RESULT_BYTES * size)
    if (size > shares.length) {
      shares = new StaticArray<f64>(2 * size)
      piles = new StaticArray<i32>(2 * size)
    }
  }

  set(index: i32, chance: f64, damage: i32, outcome: i32, impact: i32): void {
    const result = this.at(2 * index)
    result.damage = damage
    result.outcome = outcome
    result.impact = impact
    this.setAlias(index, index, 0)
    shares[index] = chance * this.size
  }

  /** Once every result is set. */
  balance(): void {
    let light = 0
    let heavy = this.size
    for (let i = 0; i < this.size; i++) piles[shares[i] < 1 ? light++ : --heavy] = i
    while (light > 0 && heavy < this.size) {
      const small = piles[--light]
      const large = piles[heavy]
      this.setAlias(small, large, shares[small])
      shares[large] -= 1 - shares[small]
      if (shares[large] < 1) piles[light++] = piles[heavy++]
    }
  }

  pick(): Result {
    const spot = <u64>randomWord() * <u64>this.size
    const own = 2 * <i32>(spot >> 32)
    // Arithmetic in place of a branch, which the processor could not predict.
    return this.at(own + <i32>(<u32>spot >= this.at(own).threshold))
  }

  private setAlias(index: i32, alias: i32, ownShare: f64): void {
    memory.copy(
      changetype<usize>(this.at(2 * index + 1)),
      changetype<usize>(this.at(2 * alias)),
      RESULT_BYTES,
    )
    this.at(2 * index).threshold = thresholdOf(max<f64>(0, ownShare))
  }

  private at(index: i32): Result {
    return changetype<Result>(this.results + RESULT_BYTES * index)
  }
}
