import type { NameOf } from '../../project/rows'
import type { Item } from '../../boards/board'
import type { Judged } from '../../boards/verdicts'
import type { Finding } from './finding'
import { columnFindings, standingFindings } from './from-verdicts'
import { removalsIn, rivalsIn, type Removal } from './profiles'
import { removalFindings, rivalryFindings } from './rivalry'

export interface TierFindings {
  readonly findings: readonly Finding[]
  readonly removals: readonly Removal[]
}

export interface TierFacts {
  readonly nameOf: NameOf
  readonly slotOf: (pick: Item) => string | null
}

/** All that can be read off a tier's results with no more solving. It yields between its costly steps. */
export function* findingSteps(judged: Judged, { nameOf, slotOf }: TierFacts): Generator<void, TierFindings> {
  const { verdicts } = judged
  if (verdicts.columns.length === 0) return { findings: [], removals: [] }
  const groups = rivalsIn(judged, slotOf)
  yield
  const rivalries = rivalryFindings(verdicts, groups, nameOf)
  yield
  const removals = removalsIn(verdicts, groups)
  yield
  const findings = [
    ...columnFindings(verdicts, nameOf),
    ...standingFindings(verdicts, nameOf),
    ...rivalries,
    ...removalFindings(verdicts, removals, nameOf),
  ]
  return { findings, removals }
}
