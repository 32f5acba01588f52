// The exact solver's inner loops, in AssemblyScript with SIMD. Addresses count doubles, not bytes.
// src/core/combat/exact/kernels.ts states what each does, and the tests hold each against a scalar twin.

function cell(index: i32): usize {
  return (<usize>index) << 3
}

export function clear(at: i32, count: i32): void {
  if (count > 64) return memory.fill(cell(at), 0, cell(count))
  for (let i = 0; i < count; i++) store<f64>(cell(at + i), 0)
}

function sumOfRow(at: i32, columns: i32): f64 {
  let a = f64x2.splat(0)
  let b = a
  let i = 0
  for (; i + 4 <= columns; i += 4) {
    a = f64x2.add(a, v128.load(cell(at + i)))
    b = f64x2.add(b, v128.load(cell(at + i), 16))
  }
  a = f64x2.add(a, b)
  let total = f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1)
  for (; i < columns; i++) total += load<f64>(cell(at + i))
  return total
}

export function sum(at: i32, stride: i32, rows: i32, columns: i32): f64 {
  if (stride === columns) return sumOfRow(at, rows * columns)
  let total: f64 = 0
  for (let row = 0; row < rows; row++) total += sumOfRow(at + row * stride, columns)
  return total
}

export function weighRows(at: i32, stride: i32, rows: i32, columns: i32, weights: i32): f64 {
  let total: f64 = 0
  for (let row = 0; row < rows; row++) {
    const weight = load<f64>(cell(weights + row))
    if (weight !== 0) total += weight * sumOfRow(at + row * stride, columns)
  }
  return total
}

export function weighColumns(at: i32, stride: i32, rows: i32, columns: i32, weights: i32): f64 {
  let total: f64 = 0
  for (let column = 0; column < columns; column++) {
    const weight = load<f64>(cell(weights + column))
    if (weight === 0) continue
    let part: f64 = 0
    for (let row = 0; row < rows; row++) part += load<f64>(cell(at + row * stride + column))
    total += weight * part
  }
  return total
}

function addRow(to: i32, from: i32, columns: i32, scale: f64): void {
  const factor = f64x2.splat(scale)
  let target = cell(to)
  let source = cell(from)
  for (; columns >= 4; columns -= 4, target += 32, source += 32) {
    v128.store(target, f64x2.add(v128.load(target), f64x2.mul(factor, v128.load(source))))
    v128.store(target, f64x2.add(v128.load(target, 16), f64x2.mul(factor, v128.load(source, 16))), 16)
  }
  for (; columns > 0; columns--, target += 8, source += 8)
    store<f64>(target, load<f64>(target) + scale * load<f64>(source))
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
  if (toStride === columns && fromStride === columns) return addRow(to, from, rows * columns, scale)
  for (let row = 0; row < rows; row++) addRow(to + row * toStride, from + row * fromStride, columns, scale)
}

export function moveRows(
  to: i32,
  toStride: i32,
  from: i32,
  fromStride: i32,
  rows: i32,
  columns: i32,
  moves: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const move = cell(moves + 2 * row)
    const weight = load<f64>(move, 8)
    if (weight !== 0) addRow(to + <i32>load<f64>(move) * toStride, from + row * fromStride, columns, weight)
  }
}

export function moveColumns(
  to: i32,
  toStride: i32,
  from: i32,
  fromStride: i32,
  rows: i32,
  columns: i32,
  moves: i32,
): void {
  for (let column = 0; column < columns; column++) {
    const move = cell(moves + 2 * column)
    const weight = load<f64>(move, 8)
    if (weight === 0) continue
    let target = cell(to + <i32>load<f64>(move))
    let source = cell(from + column)
    for (let row = 0; row < rows; row++, target += cell(toStride), source += cell(fromStride)) {
      store<f64>(target, load<f64>(target) + weight * load<f64>(source))
    }
  }
}

/** Outputs are worked out this many at a time, in registers. */
const LANES = 12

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
  scratch: i32,
): void {
  // Each tap becomes a byte offset and its weight twice over, ready for the inner loop.
  const ready = cell(scratch)
  const readyEnd = ready + cell(3 * tapCount)
  for (let tap = 0; tap < tapCount; tap++) {
    store<i32>(ready + cell(3 * tap), (<i32>load<f64>(cell(taps + 2 * tap))) << 3)
    v128.store(ready + cell(3 * tap), v128.load64_splat(cell(taps + 2 * tap), 8), 8)
  }
  const padded = scratch + 3 * tapCount + LANES
  const tail = padded + columns + LANES
  clear(padded - LANES, LANES)
  clear(padded + columns, LANES)

  for (let row = 0; row < rows; row++, to += toStride, from += fromStride) {
    let copied = 0
    for (; copied + 2 <= columns; copied += 2)
      v128.store(cell(padded + copied), v128.load(cell(from + copied)))
    if (copied < columns) store<f64>(cell(padded + copied), load<f64>(cell(from + copied)))

    // Only the taps from `first` up to `last` reach into the source.
    let first = readyEnd
    let last = readyEnd
    for (let i = 0; i < width; i += LANES) {
      while (first > ready && i + (load<i32>(first - 24) >> 3) > -LANES) first -= 24
      while (last > first && i + (load<i32>(last - 24) >> 3) >= columns) last -= 24
      const isWhole = i + LANES <= width
      const target = cell(isWhole ? to + i : tail)
      if (!isWhole) clear(tail, LANES)
      let a = v128.load(target)
      let b = v128.load(target, 16)
      let c = v128.load(target, 32)
      let d = v128.load(target, 48)
      let e = v128.load(target, 64)
      let f = v128.load(target, 80)
      const base = cell(padded + i)
      for (let tap = first; tap < last; tap += 24) {
        const source = base + <usize>load<i32>(tap)
        const weight = v128.load(tap, 8)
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
      if (!isWhole) addRow(to + i, tail, width - i, 1)
    }
  }
}
