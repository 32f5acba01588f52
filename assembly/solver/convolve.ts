// The solver's hottest loop. The tests hold it against a scalar twin.
import { Block } from './block'
import { addScaled, cell } from './kernels'
import { Loss } from './loss'
import { scratch } from './memory'

/** Outputs are worked out this many at a time, in registers. */
const LANES = 12
/** Rows are taken in batches of about this many doubles, which stay in the fastest cache. */
const BATCH = 2000
/** A step is a tap made ready for one call: its weight, and then the distance in bytes to what it reads. */
const STEP_BYTES = 16

/**
 * For each row of `from`, and each column from `start` up to `end`, adds to `to`:
 * scale × Σ chance × from[column + amount], over the amounts of a loss that cannot heal.
 */
export function convolve(to: Block, from: Block, loss: Loss, start: i32, end: i32, scale: f64): void {
  const count = from.columns
  const toPairs = count + LANES + 1
  const lineLength = toPairs + count + LANES
  const batch = from.rows * lineLength <= BATCH ? from.rows : max(1, BATCH / lineLength)
  const tail = scratch.reserve(2 * LANES + 2 * loss.taps + batch * lineLength)
  const steps = cell(tail, LANES)
  const lines = cell(steps, 2 * loss.taps + LANES)
  for (let tap = 0, at = steps; tap < loss.taps; tap++, at += STEP_BYTES) {
    store<f64>(at, scale * loss.weight(tap))
    store<usize>(at, cell(0, loss.amount(tap) + (loss.isPair(tap) ? toPairs : 0)), 8)
  }
  clearLanes(cell(lines, -LANES))

  for (let row = 0; row < from.rows; row += batch) {
    const rows = min(batch, from.rows - row)
    for (let i = 0; i < rows; i++) spreadOut(cell(lines, i * lineLength), toPairs, from.line(row + i), count)
    // Only the taps from `first` up to `last` reach into the source.
    for (let column = start, first = loss.taps, last = first; column < end; column += LANES) {
      const shift = column - from.column
      while (first > 0 && loss.amount(first - 1) >= -LANES - shift) first--
      while (last > first && loss.amount(last - 1) >= count - shift) last--
      const firstStep = steps + first * STEP_BYTES
      const lastStep = steps + last * STEP_BYTES
      let source = cell(lines, shift)
      let target = to.address(from.row + row, column)
      for (let i = 0; i < rows; i++, source = cell(source, lineLength), target = cell(target, to.stride)) {
        const isWhole = column + LANES <= end
        if (!isWhole) clearLanes(tail)
        addSteps(isWhole ? target : tail, source, firstStep, lastStep)
        if (!isWhole) addScaled(target, tail, end - column, 1)
      }
    }
  }
}

function addSteps(target: usize, line: usize, step: usize, end: usize): void {
  let a = v128.load(target)
  let b = v128.load(target, 16)
  let c = v128.load(target, 32)
  let d = v128.load(target, 48)
  let e = v128.load(target, 64)
  let f = v128.load(target, 80)
  for (; step < end; step += STEP_BYTES) {
    const weight = v128.load64_splat(step)
    const source = line + load<usize>(step, 8)
    a = f64x2.add(a, f64x2.mul(weight, v128.load(source)))
    b = f64x2.add(b, f64x2.mul(weight, v128.load(source, 16)))
    c = f64x2.add(c, f64x2.mul(weight, v128.load(source, 32)))
    d = f64x2.add(d, f64x2.mul(weight, v128.load(source, 48)))
    e = f64x2.add(e, f64x2.mul(weight, v128.load(source, 64)))
    f = f64x2.add(f, f64x2.mul(weight, v128.load(source, 80)))
  }
  v128.store(target, a)
  v128.store(target, b, 16)
  v128.store(target, c, 32)
  v128.store(target, d, 48)
  v128.store(target, e, 64)
  v128.store(target, f, 80)
}

/** Copies a row, and `toPairs` further on the sums of its neighbours from −1 on. `LANES` zeros follow each. */
function spreadOut(singles: usize, toPairs: i32, from: usize, count: i32): void {
  let pairs = cell(singles, toPairs)
  clearLanes(cell(singles, count))
  clearLanes(cell(pairs, count))
  store<f64>(pairs - 8, load<f64>(from))
  for (; count > 2; count -= 2, singles += 16, pairs += 16, from += 16) {
    const own = v128.load(from)
    v128.store(singles, own)
    v128.store(pairs, f64x2.add(own, v128.load(from, 8)))
  }
  const last = load<f64>(cell(from, count - 1))
  store<f64>(singles, load<f64>(from))
  store<f64>(pairs, load<f64>(from) + last)
  store<f64>(cell(singles, count - 1), last)
  store<f64>(cell(pairs, count - 1), last)
}

function clearLanes(at: usize): void {
  const zero = f64x2.splat(0)
  v128.store(at, zero)
  v128.store(at, zero, 16)
  v128.store(at, zero, 32)
  v128.store(at, zero, 48)
  v128.store(at, zero, 64)
  v128.store(at, zero, 80)
}
