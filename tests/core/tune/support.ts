import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { resolveProject } from '../../../src/core/project/resolve'
import { sweepPair } from '../../../src/core/boards/gear/sweep-armor'
import { pairsOf } from '../../../src/core/boards/gear/plan'
import { judgeTier } from '../../../src/core/sweep/verdicts'
import { judgeGoals } from '../../../src/core/tune/goals/judge'
import { planGoals } from '../../../src/core/tune/goals/plan'
import { Trials } from '../../../src/core/tune/trials'

export const workplace = { options: DEFAULT_SOLVE_OPTIONS, checkpoint: async () => {} }

export { skirmish } from './skirmish'

export const gameOf = (document) => ({ document, ...resolveProject(document) })

export function outcomesOf(document) {
  const game = gameOf(document)
  return judgeGoals(planGoals(game), new Trials(game, [], workplace).at([]))
}

/** Straight from the engine, with none of the tuner's caches. */
export function sweepOf(document) {
  const { project } = resolveProject(document)
  const pairs = pairsOf(project.tiers[0]).map((pair) => sweepPair(project, pair, DEFAULT_SOLVE_OPTIONS))
  const win = (weapon, enemy) =>
    pairs.find((pair) => pair.weapon === weapon && pair.enemy === enemy).best.value
  return { pairs, win, report: judgeTier(1, pairs, project.thresholds) }
}

export const span = (path, from, to, step = 1) => ({ path, from, to, step })
