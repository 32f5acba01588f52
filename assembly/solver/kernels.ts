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

// An addition takes longer than a load, so each sum is kept in several parts that do not wait for each other.

export function sum(at: usize, count: i32): f64 {
  let a = f64x2.splat(0)
  let b = a
  let c = a
  let d = a
  for (; count >= 8; count -= 8, at += 64) {
    a = f64x2.add(a, v128.load(at))
    b = f64x2.add(b, v128.load(at, 16))
    c = f64x2.add(c, v128.load(at, 32))
    d = f64x2.add(d, v128.load(at, 48))
  }
  for (; count >= 2; count -= 2, at += 16) a = f64x2.add(a, v128.load(at))
  return lanesAdded(f64x2.add(f64x2.add(a, b), f64x2.add(c, d))) + (count > 0 ? load<f64>(at) : 0)
}

/** Σ at[i] in the first lane, and Σ (first + i) × at[i] in the second. */
export function sumAndRamp(at: usize, count: i32, first: i32): v128 {
  const four = f64x2.splat(4)
  let low = f64x2(<f64>first, <f64>first + 1)
  let high = f64x2(<f64>first + 2, <f64>first + 3)
  let a = f64x2.splat(0)
  let b = a
  let rampA = a
  let rampB = a
  for (; count >= 4; count -= 4, at += 32, first += 4) {
    const lower = v128.load(at)
    const higher = v128.load(at, 16)
    a = f64x2.add(a, lower)
    b = f64x2.add(b, higher)
    rampA = f64x2.add(rampA, f64x2.mul(low, lower))
    rampB = f64x2.add(rampB, f64x2.mul(high, higher))
    low = f64x2.add(low, four)
    high = f64x2.add(high, four)
  }
  let both = f64x2(lanesAdded(f64x2.add(a, b)), lanesAdded(f64x2.add(rampA, rampB)))
  for (; count > 0; count--, at += 8, first++)
    both = f64x2.add(both, f64x2(load<f64>(at), <f64>first * load<f64>(at)))
  return both
}

/** Σ (first + i) × at[i] */
export function rampSum(at: usize, count: i32, first: i32): f64 {
  return f64x2.extract_lane(sumAndRamp(at, count, first), 1)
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
