import { expect, it } from 'vitest'
import { renameStat } from '../../../src/core/rules-editing/stat-rename'
import { applyChanges } from '../../../src/core/project/edits'

const gameWith = (stat) => ({
  format: 1,
  rules: { preset: '2d10', stats: [stat], counters: { rage: { max: 3 } }, damage: `x + attacker.${stat}` },
  weapons: [
    {
      id: 'axe',
      damage: 5,
      stats: { [stat]: 2, heft: `self.${stat} * 2`, mighty: 1 },
      accuracy: 'self.mighty',
    },
  ],
  perks: [{ id: 'might', text: 'More might.', effects: [{ stat, add: `foe.${stat}` }] }],
})

it('renames a stat wherever it is used, in place, and nothing that only looks like it', () => {
  const game = gameWith('might')
  const renamed = applyChanges(game, renameStat(game, 'might', 'power'))
  expect(JSON.stringify(renamed)).toBe(JSON.stringify(gameWith('power')))
})

it.each([
  ['heft', /already something/],
  ['rage', /already something/],
  ['health', /already something/],
  ['two words', /letters, digits/],
  ['', /letters, digits/],
])('refuses the name "%s"', (name, message) => {
  expect(() => renameStat(gameWith('might'), 'might', name)).toThrow(message)
})
