import { boardOf, boardsIn } from '../../core/boards/boards'
import { cellsOf, type BoardId } from '../../core/boards/cell'
import { solverOf } from '../../core/boards/solvers'
import { gridOf, keyOf } from '../../core/boards/solving'
import type { SolveOptions } from '../../core/combat/options'
import { InputError } from '../../core/problem'
import type { Project, Tier } from '../../core/project/resolved'
import { finishUnlessCancelled, type Steps } from '../../core/steps'
import type { SweepScope } from '../../ipc/commands/results'
import { implement } from '../job'
import { lookCloserStep, measureStep, planStep, playStep, solveStep, type KeyedTier } from '../sweep-steps'

const KEYS_IN_STEP = 16

function within(ids: readonly string[], scope: readonly string[] | undefined): readonly string[] {
  const wanted = scope && new Set(scope)
  return wanted ? ids.filter((id) => wanted.has(id)) : ids
}

/** It pauses now and then, as the keys of a large game take long enough for the next edit to come. */
function* planTier(
  project: Project,
  board: BoardId,
  tier: Tier,
  scope: SweepScope,
  options: SolveOptions,
): Steps<KeyedTier> {
  const grid = gridOf(project, { board, tier: tier.tier })
  const [rows, columns] = [within(grid.rows, scope.rows), within(grid.columns, scope.columns)]
  const plan = { ...grid, rows, columns, name: tier.name, refusal: null }
  try {
    solverOf(board).checkSize?.(project, tier)
    const keys: string[] = []
    for (const cell of cellsOf(plan)) if (keys.push(keyOf(project, cell, options)) % KEYS_IN_STEP === 0) yield
    return { plan, keys }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { plan: { ...plan, refusal: error.message }, keys: [] }
  }
}

export default [
  implement(planStep, async (scope, { sources: [{ project, problems }], options, checkpoint }) => {
    const tiers: KeyedTier[] = []
    for (const board of scope.boards ?? new Set(boardsIn(project).concat(scope.alsoBoard ?? [])))
      for (const tier of project.tiers.filter(({ tier }) => scope.tiers?.includes(tier) ?? true))
        tiers.push(await finishUnlessCancelled(planTier(project, board, tier, scope, options), checkpoint))
    return { tiers, thresholds: project.thresholds, problems }
  }),
  implement(solveStep, async (cell, { project, options, checkpoint }) => {
    const solver = solverOf(cell.board)
    const steps = solver.solveInSteps?.(project, cell, options)
    return steps ? finishUnlessCancelled(steps, checkpoint) : solver.solve(project, cell, options)
  }),
  implement(playStep, ({ variant, ...cell }, { project, options }) =>
    solverOf(cell.board).solveVariant!(project, cell, variant, options),
  ),
  implement(lookCloserStep, (result, { project, options }) => ({
    ...result,
    closerLook: solverOf(result.board).lookCloser?.(project, result, options),
  })),
  implement(measureStep, async ({ result, measure, variant }, { project, options, checkpoint }) => {
    const known = boardOf(result.board).read(result, measure, variant)
    if (known !== undefined) return known
    const solver = solverOf(result.board)
    const steps = solver.prepareVariant?.(project, result, variant, options)
    if (steps) await finishUnlessCancelled(steps, checkpoint)
    return solver.measure(project, result, measure, variant, options)
  }),
]
