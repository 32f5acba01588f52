import { describe, expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { MATCHUP, resolved, solveBy } from './games'

/** Every shot lands. The enemy loses 10 or 20 of its health a turn, and the player 8 to 14 of 60. */
const duel = (effect, method, health = 50) =>
  duelReport(
    resolved({
      format: 1,
      rules: {
        preset: 'capped',
        rolls: { r: 'd2' },
        outcomes: [{ name: 'normal', chance: 1, multiplier: 'r' }],
      },
      perks: [{ id: 'odd', effects: [effect] }],
      weapons: [{ id: 'w', damage: 10, perks: ['odd'], stats: { none: 0 } }],
      enemies: [{ id: 'e', health, damage: '8-14' }],
    }),
    MATCHUP,
    solveBy(method),
  )

const modifier = (formula) => ({ stat: 'flatDamage', add: `0 * (${formula})` })
const trigger = (on) => (formula) => ({ on, change: 'health', by: `1 + 0 * (${formula})` })

describe.each([
  ['a modifier', modifier],
  ['a turn trigger', trigger('turn')],
  ['a hit trigger', trigger('hit')],
])('%s', (_, effectOf) => {
  test.each(['1 / (10 - turn)', '1 / (foe.health - 35)', '1 / (6 - self.turnsFiring)'])(
    'may hold %s, which fails in no duel',
    (formula) => {
      const { win } = duel(effectOf('1'), 'exact')
      expect(win).toBeLessThan(1)
      expect(duel(effectOf(formula), 'exact').win).toBeCloseTo(win, 9)
      expect(duel(effectOf(formula), 'auto').method).toBe('exact')
      expect(duel(effectOf(formula), 'sampled').win).toBeCloseTo(win, 1)
    },
  )

  test.each(['1 / (3 - turn)', '1 / (foe.health - 30)', '1 / self.none'])('may not hold %s', (formula) => {
    for (const method of ['exact', 'auto', 'sampled', 'published'])
      expect(() => duel(effectOf(formula), method)).toThrow(/division by zero/)
  })
})

test('a shot that fells its target works out no trigger', () => {
  for (const method of ['exact', 'sampled'])
    expect(duel(trigger('hit')('1 / self.none'), method, 10).win).toBe(1)
})

test('a measure that plays past the end of every duel is left out, with the cause', () => {
  const report = duel(modifier('1 / (10 - turn)'), 'exact', 500)
  expect(report).toMatchObject({ win: 0, turnsToKill: null, turnsToDie: expect.any(Number) })
  expect(report.warnings).toEqual([expect.stringMatching(/Turns to kill.*division by zero/)])
})
