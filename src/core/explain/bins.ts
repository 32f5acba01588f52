import { roundAtLeast } from '../arithmetic'
import { formatNumber } from '../wording/numbers'

export interface Bins {
  readonly labels: readonly string[]
  /** Adds up chances by bin. Values beyond the last bin fall into it. */
  gather(values: readonly number[], chances: readonly number[]): number[]
}

/** The whole numbers from `low` to `high` in about `most` bins, of a round width. */
export function wholeBins(low: number, high: number, most: number): Bins {
  const width = roundAtLeast(Math.max(1, (high - low + 1) / most))
  const labels = Array.from({ length: Math.floor((high - low) / width) + 1 }, (_, index) => {
    const [from, to] = [low + index * width, Math.min(high, low + (index + 1) * width - 1)]
    return from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`
  })
  return {
    labels,
    gather(values, chances): number[] {
      const sums = labels.map(() => 0)
      values.forEach((value, i) => {
        sums[Math.min(labels.length - 1, Math.floor((value - low) / width))] += chances[i]
      })
      return sums
    },
  }
}
