import type { GoalsRun } from '../runtime/goals'
import type { Runtime } from '../runtime/runtime'
import { solveOptionsOf, type SweepOptions } from './options'
import type { LoadedProject } from './project'
import { sweepProject } from './sweep'

/** Goals are judged on a whole sweep or not at all: a matchup that cannot be solved is an error. */
export function goalsRun(runtime: Runtime, loaded: LoadedProject, options: SweepOptions): GoalsRun {
  return { options: solveOptionsOf(options), sweep: (scope) => sweepProject(runtime, loaded, options, scope) }
}
