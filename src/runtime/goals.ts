/** Checking and tuning, as the app and the command line both do them. */
import type { SolveOptions } from '../core/combat/options'
import type { Measure } from '../core/measures'
import type { ProjectDocument } from '../core/project/document'
import type { Pair } from '../core/boards/gear/detail'
import type { ArmorChoice } from '../core/boards/gear/detail'
import { judgeGoals } from '../core/tune/goals/judge'
import type { GoalOutcome, Results } from '../core/tune/goals/outcome'
import type { GoalsPlan } from '../core/tune/goals/plan'
import type { TuneProgress, TuneRequest, TuneResult } from '../core/tune/search/request'
import type { SweepScope } from '../ipc/commands/results'
import { cellId } from '../core/boards/cell'
import { measureAllStep, planGoalsStep, searchStep } from '../worker/tune-steps'
import type { Runtime, SweepResult } from './runtime'

export interface GoalsRun {
  readonly options: SolveOptions
  readonly signal?: AbortSignal
  /** In place of the runtime's plain sweep, such as one that shows progress and refuses failures. */
  readonly sweep?: (scope: SweepScope) => Promise<SweepResult>
}

type Swept = Pick<SweepResult, 'pairs' | 'reports'>

async function sweepForGoals(
  runtime: Runtime,
  document: ProjectDocument,
  run: GoalsRun,
): Promise<[GoalsPlan, Swept]> {
  const plan = await runtime.runJob(planGoalsStep, [document], null, run)
  const tiers = [...new Set(plan.goals.flatMap(({ selections }) => selections.map(({ tier }) => tier)))]
  if (tiers.length === 0) return [plan, { pairs: [], reports: [] }]
  return [plan, await (run.sweep?.({ tiers }) ?? runtime.sweep(document, { ...run, tiers }))]
}

function resultsOf(
  runtime: Runtime,
  document: ProjectDocument,
  { pairs, reports }: Swept,
  run: GoalsRun,
): Results {
  const solved = new Map(pairs.map((pair) => [cellId(pair), pair]))

  // A worker keeps each measure by its content, so after an edit it works out only those that the edit touched.
  async function measure(
    asked: readonly Pair[],
    measure: Measure,
    armor: ArmorChoice,
  ): Promise<(number | null)[]> {
    const results = asked.map((pair) => solved.get(cellId(pair)) ?? null)
    if (measure === 'win' && armor.kind === 'best')
      return results.map((result) => result && result.best.value)
    return runtime.runJob(measureAllStep, [document], { results, measure, armor }, run)
  }

  return {
    measure,
    verdicts(tier) {
      const report = reports.find((each) => each.tier === tier)
      return Promise.resolve(report ? { report, pairs: pairs.filter((pair) => pair.tier === tier) } : null)
    },
  }
}

export async function checkGoals(
  runtime: Runtime,
  document: ProjectDocument,
  run: GoalsRun,
): Promise<GoalOutcome[]> {
  const [plan, swept] = await sweepForGoals(runtime, document, run)
  return judgeGoals(plan, resultsOf(runtime, document, swept, run))
}

/** The search runs in one worker. What the goals need of the game as it stands is solved first, by all of them. */
export async function tuneGame(
  runtime: Runtime,
  document: ProjectDocument,
  request: TuneRequest,
  run: GoalsRun & { readonly onProgress?: (progress: TuneProgress) => void },
): Promise<TuneResult> {
  const [, { pairs: known }] = await sweepForGoals(runtime, document, run)
  return runtime.runJob(searchStep, [document], { request, known }, { ...run, background: true })
}
