import type { NameOf } from '../../project/rows'
import type { JudgedTier } from '../goals/outcome'
import type { Finding } from './finding'
import { enemyFindings, gearFindings } from './from-verdicts'
import { removalsIn, rivalsIn, type Removal } from './profiles'
import { removalFindings, rivalryFindings } from './rivalry'

export interface TierFindings {
  readonly findings: readonly Finding[]
  readonly removals: readonly Removal[]
}

export interface TierFacts {
  /** The win rate above which an enemy counts as beaten. */
  readonly beatable: number
  readonly nameOf: NameOf
  readonly slotOf: (piece: string) => string | null
}

/** All that can be read off a tier's results with no more solving. It yields between its costly steps. */
export function* findingSteps(
  judged: JudgedTier,
  { beatable, nameOf, slotOf }: TierFacts,
): Generator<void, TierFindings> {
  const { report } = judged
  if (report.cells.length === 0) return { findings: [], removals: [] }
  const groups = rivalsIn(judged, slotOf)
  yield
  const rivalries = rivalryFindings(judged, groups, nameOf)
  yield
  const removals = removalsIn(judged, groups)
  yield
  const findings = [
    ...enemyFindings(report, beatable, nameOf),
    ...gearFindings(report, nameOf),
    ...rivalries,
    ...removalFindings(judged, removals, nameOf),
  ]
  return { findings, removals }
}
