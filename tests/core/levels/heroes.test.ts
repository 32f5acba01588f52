import { expect, test } from 'vitest'
import { heroValues } from '../../../src/core/levels/hero-values'
import { ratioByLevel, statByLevel } from '../../../src/core/levels/stats'
import { gameOf } from './support'

const GAME = {
  rules: { preset: 'd20' },
  tiers: [
    { tier: 1, level: 2 },
    { tier: 2, level: 6 },
  ],
  weapons: [{ id: 'axe', tier: 'all', damage: '2d6+1', stats: { might: 3 } }],
  heroes: [
    { id: 'ann', health: '10 * self.might', weapon: 'axe', stats: { might: 'level' } },
    { id: 'bo', health: '5 * level', level: 3, maxLevel: 4 },
  ],
}
const health = { kind: 'field', field: 'health' }
const follow = (document, quantity) =>
  statByLevel(gameOf(document), { list: 'heroes', ids: ['ann', 'bo'], quantity, lootStat: null }).lines.map(
    ({ values }) => values,
  )

test('a hero’s numbers include its gear, and end at its highest level', () => {
  expect(follow(GAME, health)).toEqual([
    [50, 90],
    [10, null],
  ])
  expect(follow(GAME, { kind: 'stat', stat: 'might' })[0]).toEqual([5, 9])
  expect(follow(GAME, { kind: 'field', field: 'damage' })[0][0]).toBeCloseTo(8)
})

test('in a game of one tier, heroes are followed through every level', () => {
  const game = gameOf({ ...GAME, tiers: [{ tier: 1 }] })
  const { steps, lines } = ratioByLevel(game, {
    list: 'heroes',
    over: 'bo',
    under: 'ann',
    quantity: health,
    without: null,
  })
  expect(steps).toHaveLength(20)
  expect(lines[0].values.slice(0, 5)).toEqual([5 / 40, 10 / 50, 15 / 60, 20 / 70, null])
})

test('the grid shows a hero’s health at its own level, and with its gear', () => {
  const { document, project } = gameOf(GAME)
  expect(heroValues(document, project)).toEqual([
    ['["heroes",1,"health"]', 15],
    ['["heroes",0,"health"]', '50 … 90'],
  ])
})
