import { describe, expect, test } from 'vitest'
import { gearBoard } from '../../../src/core/boards/gear/board'
import { lookCloser } from '../../../src/core/boards/gear/closer-look'
import { gearCell } from '../../../src/core/boards/gear/detail'
import { measureCell } from '../../../src/core/boards/gear/measure'
import { gearReport } from '../../../src/core/boards/gear/report'
import { judge } from '../../../src/core/boards/judge'
import { duelReport } from '../../../src/core/combat/duel/report'
import { perks, resolved, solveBy } from '../combat/games'
import { PAIR, solve } from './support'

const METHODS = ['exact', 'auto', 'sampled', 'published']
const SURE_HITS = {
  preset: 'capped',
  health: 30,
  initiative: 'player',
  slots: ['body'],
  outcomes: [{ name: 'normal', chance: 1, multiplier: 1 }],
  damage: 'max(0, x - armor)',
}
const STUN = perks.filter(({ id }) => id === 'stun')
const ARMOR = [
  { id: 'leather', slot: 'body', class: 'light', rating: 1 },
  { id: 'chain', slot: 'body', class: 'heavy', rating: 3 },
]

const against = (enemy, { armor = ARMOR, weapon = { damage: 7 }, rules = {}, ...more } = {}) =>
  resolved({
    rules: { ...SURE_HITS, ...rules },
    weapons: [{ id: 'w', ...weapon }],
    armor,
    enemies: [{ id: 'e', ...enemy }],
    ...more,
  })

describe.each(METHODS)('by the method %s', (method) => {
  test.each([
    [6, 0.8, 0.9],
    [9, 0.6, 0.8],
  ])('a troll that deals %i costs a dagger more than a sword', (damage, ofDagger, ofSword) => {
    const weapons = [
      { id: 'dagger', damage: 7 },
      { id: 'sword', damage: 9 },
    ]
    const project = against({ health: 16, rating: 1, damage }, { weapons })
    const results = weapons.map(({ id }) =>
      solve(project, solveBy(method), gearCell({ ...PAIR, weapon: id })),
    )
    const verdicts = judge(results[0], results, project.thresholds, 'healthLeft')
    const won = { win: 1, loss: 0, draw: 0, armor: ['chain'] }
    expect(gearReport({ results, verdicts }).cells).toMatchObject([
      { ...won, healthLeft: expect.closeTo(ofDagger, 12), turnsToWin: 3 },
      { ...won, healthLeft: expect.closeTo(ofSword, 12), turnsToWin: 2 },
    ])
    expect(verdicts.standings.filter(({ dominant }) => dominant).map(({ id }) => id)).toEqual([
      'sword',
      'heavy',
    ])
    expect(results[0].detail.worst.armor).toEqual(['leather'])
  })

  test('in a sure loss, the armor that lasts longest is the best', () => {
    for (const armor of [ARMOR, ARMOR.toReversed()]) {
      const { detail, measures } = solve(against({ health: 900, damage: 6 }, { armor }), solveBy(method))
      expect([detail.best.armor, detail.worst.armor]).toEqual([['chain'], ['leather']])
      expect(measures).toMatchObject({ win: { value: 0 }, loss: { value: 1 }, turnsToWin: null })
    }
  })
})

test('a fight that runs out of turns is a draw, and its lengths are bounds', () => {
  const project = against({ health: 7 * 250, damage: 3 })
  const result = solve(project, solveBy('exact'))
  expect(result.measures).toMatchObject({ draw: { value: 1 }, loss: { value: 0 }, turnsToWin: null })
  const length = (kind) => measureCell(project, result, 'meanTurns', { kind }, solveBy('exact'))
  expect(length('best')).toMatchObject({ value: 200, atLeast: true })
  expect(length('average').atLeast).toBe(true)
  expect(length('worst')).toEqual({ value: 15, standardError: 0, variant: expect.anything() })
  const { cutShort } = duelReport(project, { ...PAIR, armor: ['leather'] }, solveBy('exact'))
  expect(cutShort).toEqual(['turnsToKill'])
})

describe('a game that is always won, with dice', () => {
  const armor = [0, 3, 1, 2].map((rating) => ({
    id: `a${rating}`,
    slot: 'body',
    class: `c${rating}`,
    rating,
  }))
  const project = against(
    { health: 30, damage: '1-20' },
    { armor, weapon: { damage: '5-20', perks: ['stun'] }, rules: { health: 101 }, perks: STUN },
  )
  const exact = solve(project, solveBy('exact'))
  const duelIn = (id) => duelReport(project, { ...PAIR, armor: [id] }, solveBy('exact'))

  test('gives each set and piece, and the average, the health left of its duels', () => {
    const read = (choice) => gearBoard.read(exact, 'healthLeft', choice).value
    const healths = armor.map(({ id }) => duelIn(id).healthLeft)
    armor.forEach(({ id, class: armorClass }, i) => {
      expect(read({ kind: 'class', armorClass })).toBeCloseTo(healths[i], 12)
      expect(gearBoard.readWith(exact, 'healthLeft', { list: 'armor', id }).value).toBeCloseTo(healths[i], 12)
    })
    expect(read({ kind: 'average' })).toBeCloseTo(healths.reduce((a, b) => a + b) / 4, 12)
    expect([read({ kind: 'best' }), read({ kind: 'worst' })]).toEqual([healths[1], healths[0]])
  })

  test('is sampled until the health left, too, is within the error', () => {
    const options = { ...solveBy('sampled'), error: 0.002 }
    const sampled = solve(project, options)
    expect(sampled.detail.best.armor).toEqual(['a3'])
    expect(sampled.measures.healthLeft.standardError).toBeLessThanOrEqual(0.002)
    expect(lookCloser(project, sampled, options).healthLeft.standardError).toBeLessThan(0.0007)
    for (const [measure, { value, standardError }] of Object.entries(sampled.measures)) {
      expect(standardError, measure).toBeGreaterThan(0)
      expect(Math.abs(value - exact.measures[measure].value), measure).toBeLessThan(4 * standardError)
    }
  })
})

test('turns to win weighs each terrain by how often it is won', () => {
  const project = against(
    { health: 28, damage: 12, hexes: { open: 1, bog: 1 } },
    {
      armor: [],
      weapon: { damage: 14, class: 'blade' },
      rules: { damage: 'x * (1 + bonus)' },
      terrains: [{ id: 'open' }, { id: 'bog', damageBonus: { blade: -0.5 } }],
    },
  )
  expect(solve(project, solveBy('exact')).measures).toMatchObject({
    win: { value: 0.5 },
    turnsToWin: { value: 2 },
  })
})
