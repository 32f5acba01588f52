import { describe, expect, it } from 'vitest'
import { matchupsOf, standingsOf } from '../../../src/core/editing/standings'

const none = { weapons: [], armorClasses: [] }
const report = (tier, average) => ({
  tier,
  cells: [
    { weapon: 'bow', enemy: 'wolf', win: 0.9, ammo: 'arrow' },
    { weapon: 'club', enemy: 'wolf', win: 0.5, ammo: null },
    { weapon: 'bow', enemy: 'titan', win: 0.04, ammo: 'arrow' },
    { weapon: 'club', enemy: 'titan', win: 0, ammo: null },
  ],
  weapons: [
    { id: 'bow', average, amongBest: 1 },
    { id: 'club', average: 0.25, amongBest: 0, inDoubt: true },
  ],
  enemies: [
    { id: 'wolf', best: 0.9, realChoice: true },
    { id: 'titan', best: 0.04, realChoice: false },
  ],
  summary: {
    dominant: { ...none, weapons: ['bow'] },
    almostNever: { ...none, weapons: ['club'] },
    realChoiceEnemies: 1,
  },
})
const standings = (list, tier = 1) =>
  Object.fromEntries(standingsOf([report(2, 0.2), report(1, 0.47)], list, tier, 0.05))

describe('results by row', () => {
  it('gives each list its average and verdict', () => {
    expect(standings('weapons')).toMatchObject({
      bow: { verdict: 'Dominant' },
      club: { verdict: 'Almost never?' },
    })
    expect(standings('enemies')).toMatchObject({
      wolf: { average: expect.closeTo(0.7), verdict: 'Real choice' },
      titan: { average: expect.closeTo(0.02), verdict: 'Unbeatable' },
    })
    expect(standings('ammo')).toMatchObject({
      arrow: { average: expect.closeTo(0.47), verdict: 'Loaded in 2' },
    })
  })

  it('shows a row of every tier in the tier on show, or else in its first', () => {
    expect([2, 3].map((tier) => standings('weapons', tier).bow.average)).toEqual([0.2, 0.47])
  })

  it('ranks the matchups of one row in one tier', () => {
    const pair = (tier, weapon, enemy, value) => ({ tier, weapon, enemy, best: { value } })
    const pairs = [
      pair(1, 'bow', 'titan', 0.1),
      pair(1, 'bow', 'wolf', 0.9),
      pair(2, 'bow', 'rat', 1),
      pair(1, 'club', 'rat', 1),
    ]
    expect(matchupsOf(pairs, 1, 'weapons', 'bow').map(({ pair }) => pair.enemy)).toEqual(['wolf', 'titan'])
  })
})
