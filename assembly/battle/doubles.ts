/** Doubles that stand for decimals. */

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
