import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { resolveProject } from '../../../src/core/project/resolve'
import { sweepPair } from '../../../src/core/sweep/pair'
import { pairsOf } from '../../../src/core/sweep/plan'
import { judgeTier } from '../../../src/core/sweep/verdicts'
import { judgeGoals } from '../../../src/core/tune/goals/judge'
import { planGoals } from '../../../src/core/tune/goals/plan'
import { Trials } from '../../../src/core/tune/trials'

export const workplace = { options: DEFAULT_SOLVE_OPTIONS, checkpoint: async () => {} }

/** The maul is dominant and the stick is useless. Every fight is short, so tests can solve thousands. */
export const skirmish = (parts = {}): any => ({
  format: 1,
  rules: { preset: '2d10', health: 20, slots: ['chest'] },
  weapons: [
    { id: 'maul', name: 'Maul', class: 'blunt', tags: ['heavy'], damage: '8-11' },
    { id: 'sword', name: 'Sword', class: 'blades', accuracy: 1, damage: '5-8' },
    { id: 'stick', name: 'Stick', class: 'blunt', damage: '2-4' },
  ],
  armor: [{ id: 'vest', slot: 'chest', class: 'light', rating: 1 }],
  enemies: [
    { id: 'wolf', name: 'Wolf', health: 18, damage: '5-8' },
    { id: 'ogre', name: 'Ogre', tags: ['boss'], health: 30, damage: '6-9' },
  ],
  ...parts,
})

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
