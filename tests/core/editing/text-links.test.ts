import { describe, expect, it } from 'vitest'
import { rewordingIn } from '../../../src/core/editing/text-links'
import { applyChanges } from '../../../src/core/project/edits'

function reword(from, to) {
  const before = { perks: [{ id: 'cut', text: from, effects: [{ chance: '$1', turns: '$2 + 1' }] }] }
  const changes = [{ op: 'set', path: ['perks', 0, 'text'], value: to }]
  const after = applyChanges(before, changes)
  const rewording = rewordingIn(before, after, changes)
  return rewording && applyChanges(after, rewording.changes).perks[0].effects[0]
}

describe('rewording a text', () => {
  it.each([
    ['15% to bleed for 3 turns', 'For 3 turns, 15 % to bleed', { chance: '$2', turns: '$1 + 1' }],
    ['15% to bleed for 3 turns', 'Rank 2: 15% to bleed for 3 turns', { chance: '$2', turns: '$3 + 1' }],
    ['2 and 2', 'Rank 5: 2 and 2', { chance: '$2', turns: '$3 + 1' }],
    ['15% to bleed for 3 turns', 'A 20% chance to bleed for 3 turns', null],
    ['2 damage for 3 turns', '3 damage for 4 turns', null],
    ['15% for 3 turns', '15% for 3 turns, 3 times', null],
  ])('from %j to %j', (from, to, effect) => {
    expect(reword(from, to)).toEqual(effect)
  })
})
