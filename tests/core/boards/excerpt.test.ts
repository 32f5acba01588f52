import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellsOf } from '../../../src/core/boards/cell'
import { excerptFor } from '../../../src/core/boards/excerpt'
import { boardsOffered } from '../../../src/core/boards/offered'
import { gridOf, keyOf } from '../../../src/core/boards/solving'
import { DEFAULT_SOLVE_OPTIONS as options } from '../../../src/core/combat/options'
import { resolveProject } from '../../../src/core/project/resolve'
import { examplePath, readJson } from '../../support/files'
import { PARTY_GAME } from '../../support/party-game'

function crowded(game) {
  const extras = Array.from({ length: 150 }, (_, at) => ({ id: `extra-${at}`, health: 9, damage: 1 }))
  return { ...game, enemies: [...game.enemies, ...extras] }
}

test.each(['ashfall', 'hollow-crown', 'iron-banner', 'lantern-road', 'sunken-barrow'])(
  'a cell of %s has the same content in its excerpt',
  (name) => {
    const game = readJson(examplePath(name), 'balance.json')
    const [document, { project }] = [crowded(game), resolveProject(game)]
    for (const board of boardsOffered(game)) {
      const cells = project.tiers.flatMap(({ tier }) => cellsOf(gridOf(project, { board, tier })))
      const anyCell = fc.nat(cells.length - 1).map((at) => cells[at])
      for (const cell of fc.sample(anyCell, { seed: 1, numRuns: 3 })) {
        const excerpt = resolveProject(excerptFor(document, cell)).project
        expect(keyOf(excerpt, cell, options), JSON.stringify(cell)).toBe(keyOf(project, cell, options))
      }
    }
  },
)

test('an excerpt keeps what its cell names, however far down, and no more', () => {
  const cell = { board: 'parties-gauntlets', row: 'pair', column: 'cellar' }
  const { heroes, encounters, enemies } = excerptFor(crowded(PARTY_GAME), cell)
  expect([...heroes, ...encounters, ...enemies].map(({ id }) => id)).toEqual([
    'knight',
    'cleric',
    'strays',
    'rat',
  ])
  expect(excerptFor(PARTY_GAME, cell)).toBeNull()
})
