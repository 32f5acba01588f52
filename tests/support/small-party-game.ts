import { cellsOf } from '../../src/core/boards/cell'
import { gridOf, solveCell } from '../../src/core/boards/solving'
import { DEFAULT_SOLVE_OPTIONS } from '../../src/core/combat/options'
import { resolveProject } from '../../src/core/project/resolve'

/** Each battle is one against one with fixed damage, so it is solved exactly, and at once. */
export const SMALL_PARTY_GAME = {
  rules: { preset: 'd20', startDistance: 0 },
  tiers: [{ tier: 1 }],
  heroes: [
    { id: 'knight', name: 'Knight', health: 14, accuracy: 4, damage: 5, moves: [{ skill: 'bash' }] },
    { id: 'mage', name: 'Mage', health: 14, accuracy: 4, damage: 5 },
  ],
  enemies: [
    { id: 'orc', name: 'Orc', health: 14, accuracy: 4, damage: 5 },
    { id: 'imp', name: 'Imp', health: 12, accuracy: 4, damage: 5 },
  ],
  skills: [{ id: 'bash', name: 'Bash', damage: 7, cooldown: 2 }],
  parties: [
    { id: 'band', name: 'Band', members: [{ hero: 'knight' }] },
    { id: 'coven', name: 'Coven', members: [{ hero: 'mage' }] },
  ],
  encounters: [{ id: 'camp', name: 'Camp', members: [{ enemy: 'orc' }] }],
}

export function solvedOn(document, board, tier = 1) {
  const { project } = resolveProject(document)
  return cellsOf(gridOf(project, { board, tier })).map(
    (cell) => solveCell(project, cell, DEFAULT_SOLVE_OPTIONS).result,
  )
}
