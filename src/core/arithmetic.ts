/** Sums, means and round steps of plain numbers. Exact arithmetic is in `formula/num`. */

/** Two results that are closer than this differ by rounding alone. */
export const ROUNDING = 1e-9

/** A chance this near to 1 is 1, less what adding up doubles loses. */
export const ADDING_ERROR = 1e-13

export function sumOf(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

export function mean(values: readonly number[]): number {
  return sumOf(values) / values.length
}

/** Passes over the nulls, and is null where nothing else is left. */
export function meanOfKnown(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null)
  return known.length > 0 ? mean(known) : null
}

/** The smallest of …, 0.5, 1, 2, 5, 10, 20, … that is at least `size`. */
export function roundAtLeast(size: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(size))
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= size * (1 - ROUNDING)) ?? 10)
}

/** Drops the noise of binary arithmetic, so that a file gets 0.3 and not 0.30000000000000004. Never gives −0. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(12)) + 0
}
