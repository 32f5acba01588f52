import { expect, test } from 'vitest'
import { gridOf, participantsOf } from '../../../src/core/boards/solving'
import { resolved } from '../combat/games'

test('the skills and statuses of a duel take part in it', () => {
  const project = resolved({
    rules: { preset: 'd20' },
    weapons: [{ id: 'fang', damage: 1, moves: [{ skill: 'bite' }] }],
    enemies: [{ id: 'rat', health: 5, damage: 1 }],
    skills: [{ id: 'bite', effects: [{ on: 'hit', apply: 'venom' }] }, { id: 'unused' }],
    statuses: [{ id: 'venom' }],
  })
  const items = participantsOf(project, gridOf(project, { board: 'gear', tier: 1 }))
  expect(items.map(({ id }) => id)).toEqual(['fang', 'rat', 'bite', 'venom'])
})
