import { DEFAULT_SOLVE_OPTIONS } from '../../../src/core/combat/options'
import { applyChanges } from '../../../src/core/project/edits'
import { resolveProject } from '../../../src/core/project/resolve'
import { cellsOf } from '../../../src/core/boards/cell'
import { gridOf, solveCell } from '../../../src/core/boards/solving'

export const options = DEFAULT_SOLVE_OPTIONS

export const TIER_1 = { board: 'gear', tier: 1 }

export const GAME = {
  format: 1,
  rules: { preset: '2d10', constants: { TOUGH: 10 } },
  weapons: [
    { id: 'knife', name: 'Knife', accuracy: 1, damage: '6-11', perks: ['keen'] },
    { id: 'club', name: 'Club', damage: '7-12' },
  ],
  armor: [{ id: 'vest', name: 'Vest', slot: 'chest', rating: 2, hitPenalty: 2 }],
  enemies: [
    { id: 'wolf', name: 'Wolf', health: '5 * TOUGH', damage: '9-15' },
    { id: 'bear', name: 'Bear', health: '6 * TOUGH', damage: '10-16' },
  ],
  perks: [{ id: 'keen', name: 'Keen', text: '+1 accuracy.', effects: [{ stat: 'accuracy', add: '$1' }] }],
}

/** A copy of `game`, changed in place by each edit. */
export function edited(game, ...edits) {
  const copy = structuredClone(game)
  for (const edit of edits) edit(copy)
  return copy
}

export function sweep(doc, edits = []) {
  const { project, problems } = resolveProject(applyChanges(doc, edits))
  const errors = problems.filter(({ severity }) => severity === 'error')
  if (errors.length > 0) throw new Error(JSON.stringify(errors))
  return project.tiers
    .flatMap(({ tier }) => cellsOf(gridOf(project, { board: 'gear', tier })))
    .map((cell) => solveCell(project, cell, options).result)
}

/** Shapley values by their definition: the mean step over every order of the players. */
export function overEveryOrder(count: number, worth: (members: number[]) => number) {
  const orders = (rest) =>
    rest.length === 0
      ? [[]]
      : rest.flatMap((one) => orders(rest.filter((x) => x !== one)).map((tail) => [one, ...tail]))
  const known = new Map()
  const value = (members) => {
    const sorted = members.toSorted()
    if (!known.has(sorted.join())) known.set(sorted.join(), worth(sorted))
    return known.get(sorted.join())
  }
  const all = orders([...Array(count).keys()])
  const shares = Array(count).fill(0)
  for (const order of all)
    order.forEach(
      (player, at) =>
        (shares[player] += (value(order.slice(0, at + 1)) - value(order.slice(0, at))) / all.length),
    )
  return shares
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
