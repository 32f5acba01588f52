/** A sweep's results as lines across levels. */
import { meanOfKnown } from '../arithmetic'
import type { Labelled } from '../charts/chart'
import type { Estimate } from '../measures'
import type { PairResult } from '../boards/gear/detail'
import type { LevelLine, Step } from './lines'

export type WornArmor = 'best' | 'average' | 'worst'

export interface Grouping {
  readonly groups: readonly Labelled[]
  readonly armor: WornArmor
  /** The id of the line that a result counts towards, if any. */
  groupOf(pair: PairResult): string | null
}

/** Each value is the mean over a group's matchups in one tier. */
export function winRatesByLevel(
  steps: readonly Step[],
  pairs: Iterable<PairResult>,
  { groups, armor, groupOf }: Grouping,
): LevelLine[] {
  const positions = new Map(steps.map(({ tier }, index) => [tier, index]))
  const found = new Map<string | null, Estimate[][]>(groups.map(({ id }) => [id, steps.map(() => [])]))
  for (const pair of pairs) found.get(groupOf(pair))?.[positions.get(pair.tier) ?? -1]?.push(pair[armor])
  return groups.map(({ id, name }) => {
    const cells = found.get(id) ?? []
    return {
      id,
      name,
      values: cells.map((cell) => meanOfKnown(cell.map(({ value }) => value))),
      // An upper bound: matchups share their dice, so their errors need not cancel.
      errors: cells.map((cell) => meanOfKnown(cell.map(({ standardError }) => standardError))),
    }
  })
}
