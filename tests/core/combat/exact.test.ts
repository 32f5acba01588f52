import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { FightBuilder } from '../../../src/core/combat/duel/fight'
import { resolveMatchup } from '../../../src/core/combat/matchup'
import { solve } from '../boards/support'
import { duelOf, MATCHUP, resolved, smallDuels, solveBy } from './games'
import { plainDuel } from './plain-solver'

function expectPlainAnswers(document) {
  const project = resolved(document)
  const report = duelReport(project, MATCHUP, solveBy('exact'))
  const { winTurns, ...plain } = plainDuel(project, MATCHUP)
  expect(report.win * report.turnsToWin).toBeCloseTo(winTurns, 7)
  if (plain.win === 0) expect(report.turnsToWin).toBeNull()
  plain.turnsToKill = plainDuel(project, MATCHUP, 0).meanTurns
  plain.turnsToDie = plainDuel(project, MATCHUP, 1).meanTurns
  for (const [measure, value] of Object.entries(plain)) expect(report[measure], measure).toBeCloseTo(value, 8)
}

function duelWith(weaponPerks, enemyPerks, rules = {}) {
  return duelOf(
    { preset: '2d10', health: 8, maxTurns: 6, startDistance: 2, ...rules },
    { id: 'w', damage: '2-4', perks: weaponPerks },
    { id: 'e', health: 9, damage: '2-4', optimalRange: 1, perks: enemyPerks },
  )
}

describe('the exact solver against the plain one', () => {
  test('on random small games', { timeout: 240_000 }, () => {
    fc.assert(fc.property(smallDuels, expectPlainAnswers), {
      seed: 1,
      numRuns: Number(process.env.FUZZ_RUNS ?? 40),
    })
  })

  test.each([
    ['a schedule', [], []],
    ['a schedule with several kinds of shot', ['steady'], ['shriek']],
    ['two curves with bleeding', ['bleed'], ['cut']],
    ['a curve over health bands', ['finish'], ['brace', 'regrow']],
    ['scheduled shots at a run of hits and at low health', ['harden', 'finish'], ['brace']],
    ['a fear that is spent before its turn ends', ['scare', 'brace'], []],
    [
      'a fear and a bleed that are read after they have done their work',
      ['scare', 'bleed', 'exploit'],
      ['shriek', 'exploit'],
    ],
    ['wounds counted on both sides', ['stun'], ['stun']],
    ['two kinds of wound', ['stun', 'scare'], ['shriek']],
    ['counted shots at a run of hits', ['stun', 'harden'], ['shriek']],
    ['counted shots at low health', ['stun', 'brace'], ['harden']],
    ['counts against health', ['scare', 'harden'], ['cut']],
    ['counts against a foe that heals', ['stun'], ['regrow']],
    ['the full grid', ['steal', 'rage'], ['thorns', 'mend']],
  ])('on %s', { timeout: 60_000 }, (_, weaponPerks, enemyPerks) => {
    expectPlainAnswers(duelWith(weaponPerks, enemyPerks))
  })
})

describe('independence', () => {
  const isApart = (document) => {
    const { pairing, outfit } = resolveMatchup(resolved(document), MATCHUP)
    return new FightBuilder(pairing, outfit).fight(outfit, null).scripts.apart !== null
  }

  test.each([
    [['bleed', 'finish'], ['cut', 'harden'], true],
    [['steady'], ['shriek', 'regrow'], true],
    [['stun'], [], false],
    [['steal'], [], false],
    [['rage'], [], false],
    [[], ['thorns'], false],
  ])('%j against %j: %s', (weaponPerks, enemyPerks, expected) => {
    expect(isApart(duelWith(weaponPerks, enemyPerks))).toBe(expected)
  })
})

test.each([23_000_000, 22_000_001])(
  'set damage in millions is exact against %i health, as it is in ones',
  (health) => {
    const winOf = (damage, health) =>
      solve(
        resolved({
          rules: { preset: 'capped', health: 40 },
          weapons: [{ id: 'w', damage, accuracy: 70 }],
          enemies: [{ id: 'e', health, damage: '1-3', accuracy: 60 }],
        }),
        solveBy('exact'),
      ).measures.win.value
    expect(winOf(1, 23)).toBeGreaterThan(0.1)
    expect(winOf(1, 23)).toBeLessThan(0.9)
    expect(winOf(1_000_000, health)).toBeCloseTo(winOf(1, 23), 10)
  },
)

describe('a boss with 900 million health', () => {
  const boss = {
    weapons: [{ id: 'w', damage: '80000000-120000000' }],
    enemies: [{ id: 'e', health: 9e8, damage: '5-7' }],
  }

  test('is refused by exact, with the way out', () => {
    expect(() => duelReport(resolved(boss), MATCHUP, solveBy('exact'))).toThrow(
      /too many states.*auto or sampled/,
    )
  })

  test('is sampled by auto, and agrees with the same fight scaled down', () => {
    const report = duelReport(resolved(boss), MATCHUP, solveBy('auto'))
    const scaled = {
      weapons: [{ id: 'w', damage: '800-1200' }],
      enemies: [{ id: 'e', health: 9000, damage: '5-7' }],
    }
    expect(report.method).toBe('sampled')
    expect(Math.abs(report.win - duelReport(resolved(scaled), MATCHUP, solveBy('exact')).win)).toBeLessThan(
      0.02,
    )
  })
})

test.each([
  ['player', 0],
  ['enemy', 1],
])('when both would bleed out in one turn, the %s, acting first, falls first', (initiative, win) => {
  const project = resolved({
    rules: { preset: 'capped', health: 5, initiative },
    weapons: [{ id: 'w', damage: 0, perks: ['gash'] }],
    enemies: [{ id: 'e', health: 5, damage: 0, perks: ['gash'] }],
    perks: [{ id: 'gash', text: '', effects: [{ on: 'attack', apply: 'bleed', amount: 5 }] }],
  })
  expect(duelReport(project, MATCHUP, solveBy('exact'))).toMatchObject({ win, loss: 1 - win, meanTurns: 2 })
})
