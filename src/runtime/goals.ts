/** Checking and tuning, as the app and the command line both do them. */
import { knownValue } from '../core/boards/solving'
import type { SolveOptions } from '../core/combat/options'
import type { ProjectDocument } from '../core/project/document'
import { judgeGoals } from '../core/tune/goals/judge'
import type { GoalOutcome, Results } from '../core/tune/goals/outcome'
import type { GoalsPlan } from '../core/tune/goals/plan'
import type { TuneProgress, TuneRequest, TuneResult } from '../core/tune/search/request'
import type { SweepScope } from '../ipc/commands/results'
import { cellId, hasCell, tierId } from '../core/boards/cell'
import { reasonsAmong } from '../core/boards/sentences'
import { measureAllStep, planGoalsStep, searchStep } from '../worker/tune-steps'
import type { Runtime, SweepResult } from './runtime'

export interface GoalsRun {
  readonly options: SolveOptions
  readonly signal?: AbortSignal
  /** In place of the runtime's plain sweep, such as one that shows progress and refuses failures. */
  readonly sweep?: (scope: SweepScope) => Promise<SweepResult>
}

type Swept = Pick<SweepResult, 'results' | 'tiers'>

async function sweepForGoals(
  runtime: Runtime,
  document: ProjectDocument,
  run: GoalsRun,
): Promise<[GoalsPlan, Swept]> {
  const plan = await runtime.runJob(planGoalsStep, [document], null, run)
  const grids = plan.goals.flatMap(({ selections }) => selections)
  if (grids.length === 0) return [plan, { results: [], tiers: [] }]
  const scope = {
    boards: [...new Set(grids.map(({ board }) => board))],
    tiers: [...new Set(grids.map(({ tier }) => tier))],
  }
  return [plan, await (run.sweep?.(scope) ?? runtime.sweep(document, { ...run, ...scope }))]
}

function resultsOf(runtime: Runtime, document: ProjectDocument, swept: Swept, run: GoalsRun): Results {
  const solved = new Map(swept.results.map((result) => [cellId(result), result]))
  return {
    async measure(cells, question) {
      const results = cells.map((cell) => solved.get(cellId(cell)) ?? null)
      const known = results.map((result) => result && knownValue(result, question))
      if (known.every((value) => value !== undefined)) return known
      // A worker keeps each measure by its content, so after an edit it works out only those that the edit touched.
      return runtime.runJob(measureAllStep, [document], { results, question }, run)
    },
    verdicts(where) {
      const isHere = (other: typeof where): boolean => tierId(other) === tierId(where)
      const verdicts = swept.tiers.find((each) => isHere(each.verdicts))?.verdicts
      // With the cells that the verdicts left out beside a failed one, as those were solved.
      return Promise.resolve(verdicts ? { verdicts, results: swept.results.filter(isHere) } : null)
    },
  }
}

export async function checkGoals(
  runtime: Runtime,
  document: ProjectDocument,
  run: GoalsRun,
): Promise<GoalOutcome[]> {
  const [plan, swept] = await sweepForGoals(runtime, document, run)
  const outcomes = await judgeGoals(plan, resultsOf(runtime, document, swept, run))
  const marked = swept.results.filter(({ approximate }) => approximate)
  return outcomes.map((outcome, at) => {
    const own = marked.filter((cell) => plan.goals[at].selections.some((grid) => hasCell(grid, cell)))
    return own.length > 0 ? { ...outcome, approximate: reasonsAmong(own) } : outcome
  })
}

/** The search runs in one worker. What the goals need of the game as it stands is solved first, by all of them. */
export async function tuneGame(
  runtime: Runtime,
  document: ProjectDocument,
  request: TuneRequest,
  run: GoalsRun & { readonly onProgress?: (progress: TuneProgress) => void },
): Promise<TuneResult> {
  const [, { results: known }] = await sweepForGoals(runtime, document, run)
  return runtime.runJob(searchStep, [document], { request, known }, { ...run, background: true })
}
