import { expect, test } from 'vitest'
import { walkExactly } from '../../../src/core/combat/play/exact-walk'
import { compileBattle } from '../../../src/core/combat/rules/compile/compile'
import { LOSS, WIN } from '../../../src/core/combat/rules/figures'
import { setUpBattle } from '../../../src/core/combat/setup/set-up'
import { resolved } from './games'

function againstOgre(health) {
  const project = resolved({
    rules: { preset: 'd20' },
    heroes: [
      { id: 'a', health, accuracy: 5, defense: 16, damage: 'd8+3' },
      { id: 'b', health, accuracy: 5, defense: 13, damage: '2d6+3' },
    ],
    enemies: [{ id: 'ogre', health: 2 * health, accuracy: 6, defense: 11, damage: '2d8+4' }],
    parties: [{ id: 'us', members: [{ hero: 'a' }, { hero: 'b' }] }],
  })
  return compileBattle(setUpBattle(project, { ours: 'us', theirs: 'ogre' }))
}

test('a walk that cannot fit is refused within the first turns of a long battle', () => {
  let moments = 0
  expect(() => walkExactly(againstOgre(400), Infinity, () => moments++)).toThrow('too many ways')
  expect(moments).toBeLessThan(40)
})

test('a walk whose rare battles would take it past the limit is refused before any has ended', () => {
  const shares = []
  expect(() => walkExactly(againstOgre(130), Infinity, (share) => shares.push(share))).toThrow(
    'too many ways',
  )
  expect(shares.length).toBeLessThan(40)
  // No battle can have ended yet, so the progress goes by the work.
  expect(shares.at(-1)).toBeGreaterThan(0.005)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
})

test('a walk is refused early where one battle in twenty would go on and on', () => {
  const project = resolved({
    rules: { preset: 'd20', initiative: 'player', maxTurns: 10_000 },
    heroes: [
      {
        id: 'a',
        health: 60,
        perks: ['mend'],
        moves: [
          {
            id: 'slay',
            when: '0.95 * (turn == 1)',
            shots: 0,
            effects: [{ on: 'use', change: 'health', who: 'foe', by: -60 }],
          },
        ],
        damage: 'd20',
      },
    ],
    enemies: [{ id: 'troll', health: 60, damage: 'd20', perks: ['mend'] }],
    perks: [
      { id: 'mend', text: 'Mends.', effects: [{ on: 'fall', chance: 'turn > 1', change: 'health', by: 60 }] },
    ],
  })
  const battle = compileBattle(setUpBattle(project, { ours: 'a', theirs: 'troll' }))
  let moments = 0
  expect(() => walkExactly(battle, Infinity, () => moments++)).toThrow('too many ways')
  expect(moments).toBeLessThan(200)
})

test('the samples behind a forecast leave no trace in the exact result', () => {
  const means = walkExactly(againstOgre(6))
  expect(means[WIN] + means[LOSS]).toBeCloseTo(1, 12)
})
