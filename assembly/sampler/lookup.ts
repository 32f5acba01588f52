// The damage of a roll with too many results to tabulate beforehand. Each amount is asked for when it first comes up.
import { Draw } from './draw'
import * as host from './host'
import { randomWord } from './random'

/** As `BATCH` in src/core/combat/shots/intervals.ts. */
const BATCH = 64

@unmanaged
export class Lookup {
  /** For each result its damage plus 1, or 0. Memory is never used twice, so it starts as zeros. */
  private amounts: usize

  /** `results` draws a result's position as its damage. Without it, all are equally likely. */
  constructor(
    private id: i32,
    private size: i32,
    private results: Draw | null,
  ) {
    this.amounts = heap.alloc((<usize>size) << 2)
  }

  roll(): i32 {
    const results = this.results
    const index = results ? results.pick().damage : <i32>((<u64>randomWord() * <u64>this.size) >> 32)
    if (load<i32>(this.at(index)) === 0) {
      const first = index - (index % BATCH)
      host.lookUp(this.id, first, min(BATCH, this.size - first), this.at(first))
    }
    return load<i32>(this.at(index)) - 1
  }

  private at(index: i32): usize {
    return this.amounts + ((<usize>index) << 2)
  }
}
