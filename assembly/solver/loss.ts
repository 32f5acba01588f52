import { cell } from './kernels'
import { scratch } from './memory'

/** A loss of up to this much keeps its chance to fell each health. */
const MAX_TABULATED = 128

/** The amounts of health that something can take, rising, and their chances. Negative ones heal. */
@unmanaged
export class Loss {
  size: i32 = 0
  mean: f64 = 0
  /** A tap is one amount, or two neighbours that are equally likely. Damage is mostly flat, so pairs halve the convolving. */
  taps: i32 = 0
  /** Twice each tap's lower amount, plus 1 for a pair. They mean nothing where the loss can heal. */
  private codes: usize
  private weights: usize
  private values: usize
  private chances: usize
  private falls: usize = 0

  constructor(capacity: i32) {
    this.values = heap.alloc((<usize>capacity) << 2)
    this.chances = heap.alloc(cell(0, capacity))
    this.codes = heap.alloc((<usize>capacity) << 2)
    this.weights = heap.alloc(cell(0, capacity))
  }

  push(value: i32, chance: f64): void {
    store<i32>(this.values + ((<usize>this.size) << 2), value)
    store<f64>(cell(this.chances, this.size++), chance)
    this.mean += chance * value

    const last = this.taps - 1
    const pairsUp =
      last >= 0 && !this.isPair(last) && this.amount(last) === value - 1 && this.weight(last) === chance
    const tap = pairsUp ? last : this.taps++
    store<i32>(this.codes + ((<usize>tap) << 2), pairsUp ? 2 * value - 1 : 2 * value)
    store<f64>(cell(this.weights, tap), chance)
  }

  amount(tap: i32): i32 {
    return load<i32>(this.codes + ((<usize>tap) << 2)) >>> 1
  }

  isPair(tap: i32): bool {
    return (load<i32>(this.codes + ((<usize>tap) << 2)) & 1) === 1
  }

  weight(tap: i32): f64 {
    return load<f64>(cell(this.weights, tap))
  }

  value(index: i32): i32 {
    return load<i32>(this.values + ((<usize>index) << 2))
  }

  chance(index: i32): f64 {
    return load<f64>(cell(this.chances, index))
  }

  get most(): i32 {
    return this.value(this.size - 1)
  }

  /** The chance that it fells each of `span` healths from `start` up, none above `most`. It may lie in scratch memory. */
  fallChances(start: i32, span: i32): usize {
    const most = this.most
    if (span === 0 || most > MAX_TABULATED) return this.listFalls(scratch.reserve(span), start, span)
    if (!this.falls) this.falls = this.listFalls(heap.alloc(cell(0, most)), 1, most)
    return cell(this.falls, start - 1)
  }

  private listFalls(list: usize, start: i32, span: i32): usize {
    let atLeast: f64 = 0
    for (let i = span - 1, next = this.size - 1; i >= 0; i--) {
      while (next >= 0 && this.value(next) >= start + i) atLeast += this.chance(next--)
      store<f64>(cell(list, i), atLeast)
    }
    return list
  }
}
