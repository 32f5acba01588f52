import { describe, expect, it } from 'vitest'
import { boardsIn } from '../../../src/core/boards/boards'
import { cellsOf } from '../../../src/core/boards/cell'
import { gridOf, keyOf, readCell, solveCell } from '../../../src/core/boards/solving'
import { meanMovement, movementOf } from '../../../src/core/compare/movement'
import { resolveProject } from '../../../src/core/project/resolve'

const game = (change = () => {}) => {
  const document = {
    rules: { preset: 'd20' },
    heroes: [
      { id: 'knight', health: 40, accuracy: 5, defense: 15, weapon: 'sword' },
      { id: 'cleric', health: 28, accuracy: 3, defense: 13, damage: '1d6', moves: [{ skill: 'flare' }] },
    ],
    weapons: [{ id: 'sword', damage: '1d8+3' }],
    enemies: [
      { id: 'rat', health: 13, accuracy: 4, defense: 12, damage: '1d6+2', aim: 'random' },
      { id: 'ogre', health: 75, accuracy: 6, defense: 11, damage: '2d8+6' },
    ],
    skills: [{ id: 'flare', targets: 'foes', damage: '2d4', cooldown: 2 }],
    parties: [{ id: 'pair', members: [{ hero: 'knight' }, { hero: 'cleric' }] }],
    encounters: [
      { id: 'nest', members: [{ enemy: 'rat', count: 6 }] },
      { id: 'cave', members: [{ enemy: 'ogre' }] },
    ],
  }
  change(document)
  const { project, problems } = resolveProject(document)
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
  return project
}
const where = { board: 'parties-encounters', tier: 1 }
const [nest, cave] = cellsOf(gridOf(game(), where))
const sampled = (seed = 0, error = 0.02) => ({ method: 'sampled', error, seed })
const figures = (project, cell, options) => solveCell(project, cell, options).result.measures
const toughOgre = game(({ enemies }) => (enemies[1].health += 3))

describe('a board of battles', () => {
  it('is what a party game is swept on, and gear joins it only with weapons to choose from', () => {
    expect(boardsIn(game())).toEqual(['parties-encounters'])
    expect(boardsIn(game(({ weapons }) => weapons.push({ id: 'axe', damage: 7 })))).toEqual([
      'parties-encounters',
      'gear',
    ])
  })

  it('keeps the key of a cell that an edit does not touch', () => {
    expect(keyOf(toughOgre, nest, sampled())).toBe(keyOf(game(), nest, sampled()))
    expect(keyOf(toughOgre, cave, sampled())).not.toBe(keyOf(game(), cave, sampled()))
  })

  it('reads a cell under another kind of play', () => {
    const solved = solveCell(game(), nest, sampled())
    const basic = readCell(game, solved, { measure: 'win', variant: { kind: 'basic' } }, sampled())
    const unskilled = game(({ heroes }) => (heroes[1].moves = []))
    expect(basic.value).toBe(figures(unskilled, nest, sampled()).win.value)
    expect(basic.value).toBeLessThan(solved.result.measures.win.value)
  })

  it.each(['win', 'healthLeft', 'turnsToWin'])(
    'gives a change in %s the error that it really has',
    (measure) => {
      const before = game()
      const steps = Array.from({ length: 50 }, (_, seed) =>
        movementOf(
          ...[before, toughOgre].map((project) => figures(project, cave, sampled(seed, 0.03))[measure]),
        ),
      )
      const rms = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length)
      const truth = steps.reduce((sum, { before, after }) => sum + after - before, 0) / steps.length
      const stated = rms(steps.map(({ standardError }) => standardError))
      const real = rms(steps.map(({ before, after }) => after - before - truth))
      const unpaired = rms(steps.map(({ ends }) => Math.hypot(...ends.map((end) => end.standardError))))
      expect(real / stated).toBeGreaterThan(0.7)
      expect(real / stated).toBeLessThan(1.3)
      expect(stated).toBeLessThan(0.6 * unpaired)
    },
  )

  it('does not let a mean over like cells look surer than each', () => {
    const step = movementOf(figures(game(), cave, sampled()).win, figures(toughOgre, cave, sampled()).win)
    expect(meanMovement([step, step, step, step]).standardError).toBeCloseTo(step.standardError, 9)
  })
})
