/** The share of its columns against which a row is among the best or far behind, with the error of that count. */
import { contestsOf, finest, placingOf } from '../boards/contest'
import type { CellResult } from '../boards/cell'
import { standingsOf, type Judged } from '../boards/verdicts'
import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import { errorOfBatches } from '../estimates'
import type { Estimate } from '../measures'

export type Count = 'amongBest' | 'farBehind'

/** The count as it would be had every figure come out `scale` times one batch's deviation away. */
function recount(
  { results, verdicts }: Judged,
  row: string,
  count: Count,
  batch: number,
  scale: number,
): number {
  const { measure, thresholds } = verdicts
  const shaken = results.map((result): CellResult => {
    const { value, batches } = finest(result, measure)
    const figure = { value: value + scale * (batches?.[batch] ?? 0), standardError: 0 }
    return { ...result, closerLook: undefined, measures: { ...result.measures, [measure]: figure } }
  })
  const choices = contestsOf(shaken, thresholds, measure).filter(({ realChoice }) => realChoice.holds)
  const counted = choices.filter((contest) => {
    const own = contest.results.find((result) => result.row === row)
    return own && placingOf(finest(own, measure), contest, thresholds)[count].holds
  })
  return counted.length / (choices.length || 1)
}

/**
 * A count is no mean, so its error comes from counting again, once for each batch of samples, with the figures
 * moved as that batch says that chance could have moved them. Two versions then pair batch by batch, as means do.
 */
export function standingShare(judged: Judged, { list, id }: Item, count: Count): Estimate {
  const { results, verdicts } = judged
  const counted = standingsOf(verdicts, list).find((one) => one.id === id)?.[count] ?? 0
  const value = counted / (verdicts.realChoices || 1)
  const sampled = results.map((result) => finest(result, verdicts.measure).batches).find(Boolean)
  if (!sampled || list !== boardOf(verdicts.board).rows) return { value, standardError: 0 }
  // A batch deviates this many times as far as the mean of all of them does.
  const spread = Math.sqrt(sampled.length - 1)
  const batches = sampled.map((_, batch) => spread * (recount(judged, id, count, batch, 1 / spread) - value))
  return { value, standardError: errorOfBatches(batches), batches, isCount: true }
}
