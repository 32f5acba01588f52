import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { resolveProject } from '../../../src/core/project/resolve'
import { cellsOf, resultAt } from '../../../src/core/boards/cell'
import { gearReport } from '../../../src/core/boards/gear/report'
import { sweepArmor } from '../../../src/core/boards/gear/sweep-armor'
import { judge } from '../../../src/core/boards/judge'
import { gridOf } from '../../../src/core/boards/solving'
import { judgeGoals } from '../../../src/core/tune/goals/judge'
import { planGoals } from '../../../src/core/tune/goals/plan'
import { Trials } from '../../../src/core/tune/trials'

export const workplace = { options: DEFAULT_SOLVE_OPTIONS, checkpoint: async () => {} }

export const roughWorkplace = { ...workplace, options: { method: 'sampled', error: 0.03, seed: 0 } }

export { skirmish } from './skirmish'

export const TIER = { board: 'gear', tier: 1 }

export const gameOf = (document) => ({ document, ...resolveProject(document) })

export function outcomesOf(document) {
  const game = gameOf(document)
  return judgeGoals(planGoals(game), new Trials(game, [], workplace).at([]))
}

/** Straight from the engine, with none of the tuner's caches. */
export function sweepOf(document) {
  const { project } = resolveProject(document)
  const results = cellsOf(gridOf(project, TIER)).map((cell) =>
    resultAt(cell, sweepArmor(project, cell, DEFAULT_SOLVE_OPTIONS)),
  )
  const win = (weapon, enemy) =>
    results.find(({ row, column }) => row === weapon && column === enemy).measures.win.value
  const verdicts = judge(TIER, results, project.thresholds)
  return { results, verdicts, win, report: gearReport({ results, verdicts }) }
}

export const span = (path, from, to, step = 1) => ({ path, from, to, step })
