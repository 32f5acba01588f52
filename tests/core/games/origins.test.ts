import { expect, test } from 'vitest'
import { valueInGame } from '../../../src/core/games/to-game'
import { databaseAt, rowOf, translated } from './support'

const at = (root, path) => path.reduce((value, key) => value?.[key], root)
const database = databaseAt()
const game = translated(database)

test('every origin leads to its field, and turns back into what the game has', () => {
  expect(new Set(game.origins.map(({ form }) => form))).toEqual(new Set(['number', 'term', 'script']))
  for (const origin of game.origins) {
    // A cost of 0 is left out of its row.
    const value = at(rowOf(game, origin.list, origin.id), origin.field) ?? (origin.field[0] === 'cost' && 0)
    const held = at(database[origin.file.replace('.json', '')], origin.path)
    expect(valueInGame(origin, value), `${origin.id} ${origin.field}`).toEqual({ value: held })
  }
})

const tuned = (id, field, value) =>
  game.origins
    .filter((origin) => origin.id === id && origin.field.join('.') === field)
    .map((origin) => valueInGame(origin, value))

test('a tuned value goes back in the game’s own units', () => {
  expect(tuned('skill-4', 'stats.missChance', 0.07)).toEqual([{ value: 93 }])
  // The class has two traits for it, of which the first gives 0.04.
  expect(tuned('actor-2', 'stats.cri', 0.3)).toEqual([{ value: 0.26 }])
  expect(tuned('skill-19', 'effects.0.by', 'floor((20%*target.maxHealth + -5) * target.rec)')).toEqual([
    { value: 0.2 },
    { value: -5 },
  ])
})

test('what the game cannot hold is refused', () => {
  expect(tuned('enemy-1', 'health', 10.5)).toEqual([{ refusal: expect.stringContaining('whole number') }])
  expect(tuned('skill-4', 'power', 'turn * 2')).toEqual([{ refusal: expect.stringContaining('"turn"') }])
  expect(tuned('skill-19', 'effects.0.by', '100')[0]).toEqual({ refusal: expect.stringContaining('wording') })
})
