import { expect, it } from 'vitest'
import { changeSentence, diffDocuments } from '../../../src/core/compare/diff'

const gameWith = (stat, ...values) => ({
  rules: { preset: '2d10', damage: `x + attacker.${stat}` },
  weapons: values.map((value, at) => ({ id: `w${at}`, damage: 5, stats: { [stat]: value } })),
})
const changesTo = (after) => diffDocuments(gameWith('weight', 1, 2, 3), after).changes.map(changeSentence)

it('sees through a stat’s new name, to what changed besides', () => {
  expect(changesTo(gameWith('heft', 1, 2, 3))).toEqual([])
  expect(changesTo(gameWith('heft', 1, 2, 9))).toEqual(['w2: heft 3 → 9'])
})

it('takes a stat with other values for another stat', () => {
  expect(changesTo(gameWith('reach', 1, 8, 9))).toContain('w1: weight 2 → none')
})
