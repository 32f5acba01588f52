import type { Battle } from '../rules/battle'
import { WIN, WINNING_TURNS } from '../rules/figures'
import { BATCHES, type Tally } from './sampler'

/** What a battle comes to, by the positions of `rules/figures.ts`. It is plain data with no ids, so it can be cached by key. */
export interface BattleResult {
  readonly method: 'exact' | 'sampled'
  /** 0 where it is exact. */
  readonly samples: number
  /** At `WINNING_TURNS` these are of the battles that were won, and 0 where none was. */
  readonly means: readonly number[]
  readonly errors: readonly number[]
  /** Where it is sampled: the `Estimate.batches` of each figure. */
  readonly batches?: readonly (readonly number[])[]
}

/**
 * The standard error of a figure's mean. It allows for two samples that are off by 1 and have not come up,
 * so a run in which all came out alike still states the bound that it supports.
 */
export function errorOf({ samples, sums, squares }: Tally, figure: number, among: number = samples): number {
  return Math.sqrt(Math.max(0, squares[figure] - sums[figure] ** 2 / among) + 2) / among
}

/** A mean over the battles that were won counts each batch by its wins. */
function batchesOf({ samples, sums, batches }: Tally, figure: number, among: number): number[] {
  return Array.from({ length: BATCHES }, (_, batch) => {
    const count = figure === WINNING_TURNS ? batches[batch * sums.length + WIN] : samples / BATCHES
    const excess = batches[batch * sums.length + figure] - (count * sums[figure]) / among
    return (excess * BATCHES) / among
  })
}

export function sampledResult(tally: Tally): BattleResult {
  const among = (figure: number): number =>
    figure === WINNING_TURNS ? Math.max(1, tally.sums[WIN]) : tally.samples
  return {
    method: 'sampled',
    samples: tally.samples,
    means: Array.from(tally.sums, (sum, figure) => sum / among(figure)),
    errors: Array.from(tally.sums, (_, figure) => errorOf(tally, figure, among(figure))),
    batches: Array.from(tally.sums, (_, figure) => batchesOf(tally, figure, among(figure))),
  }
}

export function exactResult({ figures }: Battle, means: Float64Array): BattleResult {
  return {
    method: 'exact',
    samples: 0,
    means: Array.from(means, (mean, figure) =>
      figure === WINNING_TURNS && mean > 0 ? mean / means[WIN] : mean,
    ),
    errors: Array<number>(figures.count).fill(0),
  }
}
