import { keyOf, readCell, seedResults } from '../../core/boards/solving'
import { testedFindings } from '../../core/tune/findings/tested'
import { planGoals } from '../../core/tune/goals/plan'
import { tune } from '../../core/tune/search/tune'
import { rankNumbers } from '../../core/tune/what-if/sensitivity'
import { whatIf } from '../../core/tune/what-if/what-if'
import { rankNumbersJob, testedFindingsJob } from '../../ipc/jobs/tune'
import { implement } from '../job'
import { measureAllStep, planGoalsStep, searchStep, whatIfStep } from '../tune-steps'

/** Each report has the window draw a whole chart. */
const REPORT_EVERY_MS = 150

function seldom<Progress>(report: (progress: Progress) => void): (progress: Progress) => void {
  let reportedAt = performance.now()
  return (progress) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return
    reportedAt = performance.now()
    report(progress)
  }
}

export default [
  implement(planGoalsStep, (_, { sources: [game] }) => planGoals(game)),
  implement(measureAllStep, ({ results, question }, { project, options }) =>
    results.map(
      (result) =>
        result &&
        readCell(() => project, { key: keyOf(project, result, options), result }, question, options),
    ),
  ),
  implement(searchStep, ({ request, known }, { sources: [game], progress, ...workplace }) => {
    seedResults(game.project, known, workplace.options)
    return tune(game, request, workplace, progress)
  }),
  implement(whatIfStep, ({ request, known }, { sources: [game], progress, ...workplace }) => {
    seedResults(game.project, known, workplace.options)
    return whatIf(game, request, workplace, seldom(progress))
  }),
  implement(rankNumbersJob, (scope, { sources: [game], progress, ...workplace }) =>
    rankNumbers(game, scope, workplace, seldom(progress)),
  ),
  implement(testedFindingsJob, ({ measure, ...where }, { sources: [game], progress, ...workplace }) =>
    testedFindings(game, where, measure, workplace, progress),
  ),
]
