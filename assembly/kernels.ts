// The exact solver's inner loops, in AssemblyScript with SIMD. Addresses count doubles, not bytes.
// src/core/combat/exact/kernels.ts states what each does, and tests/ holds a scalar twin of each.

function cell(index: i32): usize {
  return (<usize>index) << 3
}

function addInto(address: usize, value: v128, factor: v128): void {
  v128.store(address, f64x2.add(v128.load(address), f64x2.mul(value, factor)))
}

export function clear(at: i32, count: i32): void {
  const zero = f64x2.splat(0)
  let i = 0
  for (; i + 2 <= count; i += 2) v128.store(cell(at + i), zero)
  if (i < count) store<f64>(cell(at + i), 0)
}

export function sum(at: i32, stride: i32, rows: i32, columns: i32): f64 {
  let pairs = f64x2.splat(0)
  let odd: f64 = 0
  for (let row = 0; row < rows; row++, at += stride) {
    let i = 0
    for (; i + 2 <= columns; i += 2) pairs = f64x2.add(pairs, v128.load(cell(at + i)))
    if (i < columns) odd += load<f64>(cell(at + i))
  }
  return f64x2.extract_lane(pairs, 0) + f64x2.extract_lane(pairs, 1) + odd
}

export function addScaled(
  to: i32,
  toStride: i32,
  from: i32,
  fromStride: i32,
  rows: i32,
  columns: i32,
  scale: f64,
): void {
  const factor = f64x2.splat(scale)
  for (let row = 0; row < rows; row++, to += toStride, from += fromStride) {
    let i = 0
    for (; i + 4 <= columns; i += 4) {
      const source = cell(from + i)
      const target = cell(to + i)
      addInto(target, v128.load(source), factor)
      addInto(target + 16, v128.load(source, 16), factor)
    }
    for (; i < columns; i++)
      store<f64>(cell(to + i), load<f64>(cell(to + i)) + scale * load<f64>(cell(from + i)))
  }
}

function convolve(to: i32, width: i32, from: i32, columns: i32, taps: i32, tapCount: i32): void {
  const tapsEnd = cell(taps + 2 * tapCount)
  let firstTap = tapsEnd
  for (let i = 0; i < width; i += 8) {
    // Taps are in rising order of offset. Those that fall wholly outside the source are skipped.
    while (firstTap > cell(taps) && i + <i32>load<f64>(firstTap - 16) > -8) firstTap -= 16
    let a = f64x2.splat(0)
    let b = a
    let c = a
    let d = a
    for (let tap = firstTap; tap < tapsEnd; tap += 16) {
      const start = i + <i32>load<f64>(tap)
      if (start >= columns) break
      const source = cell(from + start)
      const weight = v128.load64_splat(tap, 8)
      a = f64x2.add(a, f64x2.mul(weight, v128.load(source)))
      b = f64x2.add(b, f64x2.mul(weight, v128.load(source, 16)))
      c = f64x2.add(c, f64x2.mul(weight, v128.load(source, 32)))
      d = f64x2.add(d, f64x2.mul(weight, v128.load(source, 48)))
    }
    const target = cell(to + i)
    v128.store(target, a)
    v128.store(target, b, 16)
    v128.store(target, c, 32)
    v128.store(target, d, 48)
  }
}

export function convolveRows(
  to: i32,
  toStride: i32,
  width: i32,
  from: i32,
  fromStride: i32,
  rows: i32,
  columns: i32,
  taps: i32,
  tapCount: i32,
  scale: f64,
  scratch: i32,
): void {
  const padded = scratch + 8
  const result = padded + columns + 8
  clear(scratch, 8)
  clear(padded + columns, 8)
  for (let row = 0; row < rows; row++, to += toStride, from += fromStride) {
    let i = 0
    for (; i + 2 <= columns; i += 2) v128.store(cell(padded + i), v128.load(cell(from + i)))
    if (i < columns) store<f64>(cell(padded + i), load<f64>(cell(from + i)))
    convolve(result, width, padded, columns, taps, tapCount)
    addScaled(to, 0, result, 0, 1, width, scale)
  }
}
