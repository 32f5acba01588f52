/** The steps that lead on from a finding. */
import { boardOf } from '../../../../core/boards/boards'
import type { Goal } from '../../../../core/tune/goals/goal'
import type { Offender } from '../../../../core/tune/goals/outcome'
import type { Finding } from '../../../../core/tune/findings/finding'
import { suspectsOf } from '../../../../core/tune/numbers/suspects'
import { useProject } from '../../../stores/project'
import { useToasts } from '../../../stores/toasts'
import { showEvidence } from '../evidence'
import { useGoals } from '../goals/store'
import { useTuning } from '../search/store'
import { useWhatIf } from '../what-if/store'

function goalOf({ list, id }: Finding): Goal | undefined {
  return list === 'goals' ? useGoals().outcomes.find(({ goal }) => goal.id === id)?.goal : undefined
}

export function showFinding(finding: Finding): void {
  showEvidence(finding.suspects[0], finding.matchup, goalOf(finding))
}

export function askWhatIf(finding: Finding): void {
  const { suspects, board, tier, matchup } = finding
  const [span] = suspectsOf(useProject().document, suspects.slice(0, 1))
  const goal = goalOf(finding)
  const measure = goal?.kind === 'band' ? goal.measure : undefined
  if (span) useWhatIf().open(span.path, { board, tier, measure }, matchup ?? null)
  else useToasts().say('This has no number to vary.')
}

export function tuneFor({ suspects, id, list, board, tier, matchup }: Finding): void {
  const [goals, tuning] = [useGoals(), useTuning()]
  const isAboutIt = (offender: Offender): boolean =>
    offender.board === board && offender.tier === tier && [offender.row, offender.id].includes(id)
  const failed = goals.failed.filter(({ goal, offenders }) =>
    list === 'goals' ? goal.id === id : offenders.some(isAboutIt),
  )
  if (failed.length > 0) tuning.prepareFor(failed)
  else
    tuning.prepareTarget(
      suspectsOf(useProject().document, suspects),
      matchup ?? { board, tier, ...(list === boardOf(board).rows && { row: id }) },
    )
}
