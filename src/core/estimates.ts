/** Differences and means of estimates, each with its true error. */
import { mean, ROUNDING, sumOf } from './arithmetic'
import type { Estimate } from './measures'

/** A sampled shift within this many standard errors may be chance alone. */
export const NOISE_ERRORS = 2

/** The batches of a weighted sum. Undefined unless some parts are sampled, and all of those have batches. */
function batchesOfSum(parts: readonly Estimate[], weightOf: (index: number) => number): number[] | undefined {
  if (parts.some(({ standardError, batches }) => standardError > 0 && !batches)) return undefined
  return parts
    .find(({ batches }) => batches)
    ?.batches?.map((_, at) =>
      sumOf(parts.map(({ batches }, index) => weightOf(index) * (batches?.[at] ?? 0))),
    )
}

export function errorOfBatches(batches: readonly number[]): number {
  return Math.sqrt(sumOf(batches.map((off) => off ** 2)) / batches.length / (batches.length - 1))
}

/** `after − before`. Every comparison of two figures takes its error from here. */
export function differenceOf(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value
  const batches = before.batches && after.batches && batchesOfSum([before, after], (index) => 2 * index - 1)
  if (batches) return { value, standardError: errorOfBatches(batches), batches }
  // A fight is seeded from its content, so one that did not change has the same error on both sides.
  return { value, standardError: value === 0 ? 0 : Math.hypot(before.standardError, after.standardError) }
}

/** Whether a difference is more than chance and rounding can explain. */
export function exceedsError({ value, standardError }: Estimate): boolean {
  return Math.abs(value) > Math.max(ROUNDING, NOISE_ERRORS * standardError)
}

export function errorOfMean(parts: readonly Pick<Estimate, 'standardError'>[]): number {
  return Math.sqrt(sumOf(parts.map(({ standardError }) => standardError ** 2))) / (parts.length || 1)
}

export function meanEstimate(parts: readonly Estimate[]): Estimate {
  const batches = batchesOfSum(parts, () => 1 / parts.length)
  return {
    value: parts.length > 0 ? mean(parts.map(({ value }) => value)) : 0,
    // Battles share their random numbers, so their errors need not cancel.
    standardError: Math.max(errorOfMean(parts), batches ? errorOfBatches(batches) : 0),
    ...(batches && { batches }),
    ...(parts.some(({ atLeast }) => atLeast) && { atLeast: true }),
  }
}
