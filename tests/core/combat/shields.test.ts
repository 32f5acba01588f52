import { expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { courseBars } from '../../../src/core/explain/course'
import { MATCHUP, perks, resolved, solveBy } from './games'
import { plainDuel } from './plain-solver'

function shielded(weaponPerks, enemyPerks, { points = 4, ...rules } = {}) {
  const counters = { shield: { start: points, max: points, absorbs: true } }
  const guarded = { id: 'guarded', text: '', effects: [{ stat: 'armor', add: 'self.shield > 1' }] }
  return resolved({
    rules: { preset: '2d10', health: 5, maxTurns: 5, startDistance: 0, counters, ...rules },
    weapons: [{ id: 'w', damage: '2-4', accuracy: 3, perks: weaponPerks }],
    enemies: [{ id: 'e', health: 4, damage: '2-4', perks: enemyPerks }],
    perks: [...perks, guarded].filter(({ id }) => [...weaponPerks, ...enemyPerks].includes(id)),
  })
}

test.each([
  ['alone', [], []],
  ['with a stun', ['stun'], []],
  ['on one side, with bleeding on the other', ['bleed'], []],
  ['on one side, where the other’s health is read', ['rage'], []],
  ['that refill', ['ward'], ['ward']],
  ['with life steal', ['steal'], []],
  ['that a formula reads', ['guarded'], []],
])('shields %s give the plain solver’s answers', (_, weaponPerks, enemyPerks) => {
  const project = shielded(weaponPerks, enemyPerks)
  const plain = plainDuel(project, MATCHUP)
  plain.turnsToDie = plainDuel(project, MATCHUP, 1).meanTurns
  const [exact, sampled] = ['exact', 'sampled'].map((method) => duelReport(project, MATCHUP, solveBy(method)))
  for (const measure of ['win', 'loss', 'draw', 'healthLeft', 'meanTurns', 'turnsToDie']) {
    expect(exact[measure], measure).toBeCloseTo(plain[measure], 8)
    expect(Math.abs(sampled[measure] - plain[measure]), measure).toBeLessThan(
      4 * sampled.standardErrors[measure],
    )
  }
})

test('the health left after a win leaves the shield out', () => {
  const project = shielded([], [])
  const { healthLeft } = courseBars(project, MATCHUP, solveBy('exact'))
  const mean = healthLeft.reduce((total, chance, bar) => total + (chance * (bar + 1)) / healthLeft.length, 0)
  expect(mean).toBeCloseTo(plainDuel(project, MATCHUP).healthLeft, 9)
})

test('auto solves a large shield exactly where it counts as health, and otherwise samples', () => {
  const methodWith = (weaponPerks) =>
    duelReport(shielded(weaponPerks, [], { points: 100, maxTurns: 200 }), MATCHUP, solveBy('auto')).method
  expect([methodWith(['stun']), methodWith(['ward'])]).toEqual(['exact', 'sampled'])
})
