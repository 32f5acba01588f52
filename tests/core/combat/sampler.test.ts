import fc from 'fast-check'
import { expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { DuelSolver } from '../../../src/core/combat/duel/duel-solver'
import { resolveMatchup } from '../../../src/core/combat/matchup'
import { pythonRandom } from '../../../src/core/combat/random'
import { MATCHUP, resolved, smallDuels, solveBy } from './games'

test('the published generator gives the digits that CPython does', () => {
  expect(pythonRandom(3456147).next()).toBe(0x1ac362300d90d2 / 2 ** 53)
  const random = pythonRandom(7)
  const draws = Array.from({ length: 1000 }, () => random.next())
  expect([draws[0], draws[999]]).toEqual([0.32383276483316237, 0.37786262968738116])
})

test('sampled duels land within their stated error of the exact answer', { timeout: 120_000 }, () => {
  fc.assert(
    fc.property(smallDuels, (document) => {
      const project = resolved(document)
      const exact = duelReport(project, MATCHUP, solveBy('exact'))
      const sampled = duelReport(project, MATCHUP, solveBy('sampled', { error: 0.01 }))
      expect(sampled.standardError).toBeGreaterThan(0)
      expect(sampled.standardError).toBeLessThanOrEqual(0.01)
      expect(Math.abs(sampled.win - exact.win)).toBeLessThan(4.5 * sampled.standardError)
      expect(sampled.win + sampled.loss + sampled.draw).toBeCloseTo(1, 9)
      for (const measure of ['meanTurns', 'turnsToKill', 'turnsToDie']) {
        expect(Math.abs(sampled[measure] - exact[measure]), measure).toBeLessThan(0.5)
      }
    }),
    { seed: 2, numRuns: 60 },
  )
})

test('a rename moves no sampled digit, and another seed does', () => {
  const game = (weapon, perk) => ({
    weapons: [{ id: weapon, damage: '6-11', perks: [perk] }],
    enemies: [{ id: 'e', health: 55, damage: '7-12' }],
    perks: [{ id: perk, text: `${perk}: 15%`, effects: [{ on: 'hit', chance: '$1', apply: 'bleed' }] }],
  })
  const win = (weapon, perk, seed) =>
    duelReport(resolved(game(weapon, perk)), { ...MATCHUP, weapon }, solveBy('sampled', { seed })).win
  expect(win('knife', 'serrated', 0)).toBe(win('dirk', 'jagged', 0))
  expect(win('knife', 'serrated', 0)).not.toBe(win('knife', 'serrated', 1))
})

test('a formula’s fault counts once a duel gets there, and not before', () => {
  const winOf = (health, maxTurns) => {
    const project = resolved({
      rules: { preset: 'capped', health: 50, startDistance: 0, maxTurns },
      weapons: [{ id: 'w', damage: 0, perks: ['fuse'] }],
      enemies: [{ id: 'e', health, damage: 0 }],
      perks: [
        {
          id: 'fuse',
          text: '',
          effects: [{ on: 'turn', change: 'health', who: 'foe', by: '-2 / (3 - turn)' }],
        },
      ],
    })
    const { pairing, outfit } = resolveMatchup(project, MATCHUP)
    return new DuelSolver(pairing, solveBy('sampled')).win(outfit).value
  }
  expect(winOf(3, 9)).toBe(1)
  expect(winOf(99, 2)).toBe(0)
  expect(() => winOf(99, 9)).toThrow(/division by zero/)
})
