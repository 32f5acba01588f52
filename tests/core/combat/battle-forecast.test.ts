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

test('the samples behind a forecast leave no trace in the exact result', () => {
  const means = walkExactly(againstOgre(6))
  expect(means[WIN] + means[LOSS]).toBeCloseTo(1, 12)
})
