import type { SolveOptions } from '../combat/options'
import type { Thresholds } from '../project/resolved'
import { contestsOf, judged, placingOf } from './margins'
import type { PairResult } from './results'

/** The sampled pairs of a whole tier whose error could change how a weapon stands. Only `auto` looks closer. */
export function pairsInDoubt(
  pairs: readonly PairResult[],
  thresholds: Thresholds,
  { method }: SolveOptions,
): PairResult[] {
  if (method !== 'auto' || pairs.every(({ best }) => best.standardError === 0)) return []
  return contestsOf(pairs, thresholds).flatMap((contest) => {
    const doubtful = contest.pairs.filter((pair) => {
      const { amongBest, farBehind } = placingOf(judged(pair), contest, thresholds)
      return amongBest.inDoubt || farBehind.inDoubt
    })
    const leader = doubtful.length > 0 || contest.beatable.inDoubt ? [contest.leader] : []
    return [...new Set([...leader, ...doubtful])].filter(
      (pair) => pair.best.standardError > 0 && !pair.closerLook,
    )
  })
}
