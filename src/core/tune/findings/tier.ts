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

/** All that can be read off a tier's results with no more solving. */
export function findingsIn(judged: JudgedTier, { beatable, nameOf, slotOf }: TierFacts): TierFindings {
  const { report } = judged
  if (report.cells.length === 0) return { findings: [], removals: [] }
  const groups = rivalsIn(judged, slotOf)
  const removals = removalsIn(judged, groups)
  const findings = [
    ...enemyFindings(report, beatable, nameOf),
    ...gearFindings(report, nameOf),
    ...rivalryFindings(judged, groups, nameOf),
    ...removalFindings(judged, removals, nameOf),
  ]
  return { findings, removals }
}
