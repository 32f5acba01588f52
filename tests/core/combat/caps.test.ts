import { expect, test } from 'vitest'
import { capOf } from '../../../src/core/combat/duel/automaton/caps'
import { resolved } from './games'

test.each([
  ['1', 0],
  ['foe.hitsTaken', 0],
  ['min(self.hitsTaken, 3)', 3],
  ['min(5% * self.hitsTaken, 15%)', 3],
  ['max(0, 4 - self.hitsTaken * 1.5)', 3],
  ['clamp(self.hitsTaken / 2, 1, 2)', 4],
  ['self.hitsTaken == 2', 3],
  ['if(self.hitsTaken, 2, 0) + (7 < self.hitsTaken + 1)', 7],
  ['self.hitsTaken', Infinity],
  ['max(self.hitsTaken, 3)', Infinity],
  ['min(self.hitsTaken, self.health)', Infinity],
  ['min(self.hitsTaken * self.hitsTaken, 9)', Infinity],
])('counting can stop for %s at %d', (add, cap) => {
  const { rules } = resolved({ rules: { preset: '2d10', effects: [{ stat: 'armor', add }] } })
  expect(capOf('0.hitsTaken', [{ formula: rules.effects[0].add, owner: 0 }])).toBe(cap)
})
