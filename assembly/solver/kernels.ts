// The inner loops, with SIMD. Addresses count bytes; lengths and strides count doubles.
// The tests hold each against a scalar twin.

/** The address of a double in a list. */
export function cell(list: usize, index: i32): usize {
  return list + ((<usize>index) << 3)
}

export function clear(at: usize, count: i32): void {
  if (count > 256) return memory.fill(at, 0, cell(0, count))
  const zero = f64x2.splat(0)
  for (; count >= 4; count -= 4, at += 32) {
    v128.store(at, zero)
    v128.store(at, zero, 16)
  }
  for (; count > 0; count--, at += 8) store<f64>(at, 0)
}

function lanesAdded(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

export function sum(at: usize, count: i32): f64 {
  let a = f64x2.splat(0)
  let b = a
  for (; count >= 4; count -= 4, at += 32) {
    a = f64x2.add(a, v128.load(at))
    b = f64x2.add(b, v128.load(at, 16))
  }
  let total = lanesAdded(f64x2.add(a, b))
  for (; count > 0; count--, at += 8) total += load<f64>(at)
  return total
}

/** Σ (first + i) × at[i] */
export function rampSum(at: usize, count: i32, first: i32): f64 {
  const four = f64x2.splat(4)
  let low = f64x2(<f64>first, <f64>first + 1)
  let high = f64x2(<f64>first + 2, <f64>first + 3)
  let a = f64x2.splat(0)
  let b = a
  for (; count >= 4; count -= 4, at += 32, first += 4) {
    a = f64x2.add(a, f64x2.mul(low, v128.load(at)))
    b = f64x2.add(b, f64x2.mul(high, v128.load(at, 16)))
    low = f64x2.add(low, four)
    high = f64x2.add(high, four)
  }
  let total = lanesAdded(f64x2.add(a, b))
  for (; count > 0; count--, at += 8, first++) total += <f64>first * load<f64>(at)
  return total
}

export function dot(at: usize, weights: usize, count: i32): f64 {
  let pair = f64x2.splat(0)
  for (; count >= 2; count -= 2, at += 16, weights += 16)
    pair = f64x2.add(pair, f64x2.mul(v128.load(at), v128.load(weights)))
  return lanesAdded(pair) + (count > 0 ? load<f64>(at) * load<f64>(weights) : 0)
}

/** to += scale × from */
export function addScaled(to: usize, from: usize, count: i32, scale: f64): void {
  const factor = f64x2.splat(scale)
  for (; count >= 8; count -= 8, to += 64, from += 64) {
    v128.store(to, f64x2.add(v128.load(to), f64x2.mul(factor, v128.load(from))))
    v128.store(to, f64x2.add(v128.load(to, 16), f64x2.mul(factor, v128.load(from, 16))), 16)
    v128.store(to, f64x2.add(v128.load(to, 32), f64x2.mul(factor, v128.load(from, 32))), 32)
    v128.store(to, f64x2.add(v128.load(to, 48), f64x2.mul(factor, v128.load(from, 48))), 48)
  }
  for (; count >= 2; count -= 2, to += 16, from += 16)
    v128.store(to, f64x2.add(v128.load(to), f64x2.mul(factor, v128.load(from))))
  if (count > 0) store<f64>(to, load<f64>(to) + scale * load<f64>(from))
}

/** to += scale × weights × from */
export function addWeighted(to: usize, from: usize, weights: usize, count: i32, scale: f64): void {
  const factor = f64x2.splat(scale)
  for (; count >= 2; count -= 2, to += 16, from += 16, weights += 16)
    v128.store(
      to,
      f64x2.add(v128.load(to), f64x2.mul(f64x2.mul(factor, v128.load(weights)), v128.load(from))),
    )
  if (count > 0) store<f64>(to, load<f64>(to) + scale * load<f64>(weights) * load<f64>(from))
}

/** Outputs are worked out this many at a time, in registers. */
const LANES = 12

/** How many doubles `convolve` needs as scratch, for a source of this length. */
export function scratchToConvolve(count: i32): i32 {
  return 2 * count + 4 * LANES + 1
}

/** A tap reads the cell at an offset, or that cell and the next. Damage ranges are mostly flat, so pairs halve the taps. */
export function tapOf(offset: i32, isPair: bool): i32 {
  return (offset << 1) | (isPair ? 1 : 0)
}

function offsetAt(tap: usize): i32 {
  return load<i32>(tap) >>> 1
}

/** Copies a list, and the sums of its neighbours from −1 on. Each has `LANES` zeros on both sides. */
function spreadOut(singles: usize, pairs: usize, from: usize, count: i32): void {
  clear(cell(singles, -LANES), LANES)
  clear(cell(singles, count), LANES + 1)
  clear(cell(pairs, count), LANES)
  if (count === 0) return
  store<f64>(cell(pairs, -1), load<f64>(from))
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

/**
 * For i below `width`: to[i] += scale × Σ weights[tap] × what the tap reads from from[i + shift] on, where `from`
 * is 0 outside its `count` cells. `taps` are 32-bit integers from `tapOf`, by rising offset.
 */
export function convolve(
  to: usize,
  width: i32,
  from: usize,
  count: i32,
  shift: i32,
  taps: usize,
  weights: usize,
  tapCount: i32,
  scale: f64,
  scratch: usize,
): void {
  const tail = scratch
  const singles = cell(scratch, 2 * LANES)
  const toPairs = count + LANES + 1
  spreadOut(singles, cell(singles, toPairs), from, count)

  const factor = f64x2.splat(scale)
  // Only the taps from `first` up to `last` reach into the source.
  let first = taps + ((<usize>tapCount) << 2)
  let last = first
  for (let i = 0; i < width; i += LANES) {
    while (first > taps && offsetAt(first - 4) >= -LANES - i - shift) first -= 4
    while (last > first && offsetAt(last - 4) >= count - i - shift) last -= 4
    let a = f64x2.splat(0)
    let b = a
    let c = a
    let d = a
    let e = a
    let f = a
    const base = cell(singles, i + shift)
    for (let tap = first, at = weights + ((first - taps) << 1); tap < last; tap += 4, at += 8) {
      const source = cell(base, offsetAt(tap) + (load<i32>(tap) & 1) * toPairs)
      const weight = v128.load64_splat(at)
      a = f64x2.add(a, f64x2.mul(weight, v128.load(source)))
      b = f64x2.add(b, f64x2.mul(weight, v128.load(source, 16)))
      c = f64x2.add(c, f64x2.mul(weight, v128.load(source, 32)))
      d = f64x2.add(d, f64x2.mul(weight, v128.load(source, 48)))
      e = f64x2.add(e, f64x2.mul(weight, v128.load(source, 64)))
      f = f64x2.add(f, f64x2.mul(weight, v128.load(source, 80)))
    }
    if (i + LANES <= width) {
      const target = cell(to, i)
      v128.store(target, f64x2.add(v128.load(target), f64x2.mul(factor, a)))
      v128.store(target, f64x2.add(v128.load(target, 16), f64x2.mul(factor, b)), 16)
      v128.store(target, f64x2.add(v128.load(target, 32), f64x2.mul(factor, c)), 32)
      v128.store(target, f64x2.add(v128.load(target, 48), f64x2.mul(factor, d)), 48)
      v128.store(target, f64x2.add(v128.load(target, 64), f64x2.mul(factor, e)), 64)
      v128.store(target, f64x2.add(v128.load(target, 80), f64x2.mul(factor, f)), 80)
    } else {
      v128.store(tail, a)
      v128.store(tail, b, 16)
      v128.store(tail, c, 32)
      v128.store(tail, d, 48)
      v128.store(tail, e, 64)
      v128.store(tail, f, 80)
      addScaled(cell(to, i), tail, width - i, scale)
    }
  }
}
