/** Doubles that stand for decimals. */

/** Within this share of a number, a difference is the rounding of a few operations. */
export const NOISE = 1e-15

/** The numbers that designers write are nearly all multiples of one over this: decimals, thirds and sevenths. */
const GRID = 2_520_000.0

/**
 * Adds as on paper. Where the two nearly cancel, their rounding would be too large a part of what is left
 * for the host to tell which fraction it stands for: 45 × 1.15 − 50.75 would stay just below 1.
 */
export function sum(a: f64, b: f64): f64 {
  const total = a + b
  return cancels(total, a) ? withoutNoise(total, abs(a)) : total
}

/** Whether a sum has lost the leading digit of this part of it. */
export function cancels(total: f64, part: f64): bool {
  return abs(total + total) < abs(part)
}

/** `size` is that of the numbers that it was left of. */
export function withoutNoise(total: f64, size: f64): f64 {
  if (total === floor(total)) return total
  const onGrid = nearest(total * GRID) / GRID + 0
  return abs(onGrid - total) <= NOISE * size ? onGrid : total
}

/** For values that no formula compares, such as two fighters' initiative. Equal on paper is equal here. */
export function exceeds(a: f64, b: f64): bool {
  return a - b > 1e-13 * (1 + abs(b))
}

/** The value `exceeds` all that is below this. */
export function justBelow(value: f64): f64 {
  return value - 1e-13 * (1 + abs(value))
}

/** Rounds down a product of two decimals as on paper. */
export function floorOf(value: f64): f64 {
  return floor(value + 1e-13 * (1 + abs(value)))
}

/** The rules meet no NaN, so these three can do without the care that makes `min` and `max` slow. */
export function least(a: f64, b: f64): f64 {
  return b < a ? b : a
}

export function most(a: f64, b: f64): f64 {
  return b > a ? b : a
}

export function within(low: f64, value: f64, high: f64): f64 {
  return most(low, least(high, value))
}
