import { describe, expect, test } from 'vitest'
import { levelsChart } from '../../../src/core/charts/levels'
import { findOvertakes, findSpikes, flagsOf } from '../../../src/core/levels/flags'
import { hitsByLevel } from '../../../src/core/levels/hits'
import { statByLevel } from '../../../src/core/levels/stats'
import { winRatesByLevel } from '../../../src/core/levels/win-rates'
import { drawPicture } from '../../../src/core/publish/picture'
import { carryOn, gameOf } from './support'

const game = gameOf({
  rules: { preset: 'action', health: 400, constants: { base: 7 } },
  tiers: [{ tier: 1 }, { tier: 2, level: 5 }],
  weapons: [
    { id: 'all', tier: 'all', damage: '2d6+3', stats: { size: '2 * level' } },
    { id: 'late', tier: 2, damage: '4-9' },
  ],
  armor: [0, 500, 100].map((rating) => ({ id: `mail-${rating}`, tier: 'all', slot: 'chest', rating })),
  enemies: [{ id: 'foe', tier: 'all', health: 50, damage: 100 }],
})
const follow = (quantity) =>
  statByLevel(game, { list: 'weapons', ids: ['all', 'late'], quantity, lootStat: 'quality' }).lines.map(
    ({ values }) => values,
  )
const stepsUpTo = (count) =>
  Array.from({ length: count }, (_, i) => ({ tier: i + 1, name: '', level: i + 1 }))
const line = (name, values, error = 0) => ({ id: name, name, values, errors: values.map(() => error) })

describe('a number by level', () => {
  test('is the mean of a roll, with a gap where the row is not in the tier', () => {
    expect(follow({ kind: 'field', field: 'damage' })).toEqual([
      [10, 10],
      [null, 6.5],
    ])
  })

  test("is the mean over a gun's ammunition", () => {
    const ammo = [4, 8].map((damage) => ({ id: `round-${damage}`, caliber: 'small', damage }))
    const guns = gameOf({ weapons: [{ id: 'gun', caliber: 'small' }], ammo })
    const question = {
      list: 'weapons',
      ids: ['gun'],
      quantity: { kind: 'field', field: 'damage' },
      lootStat: null,
    }
    expect(statByLevel(guns, question).lines[0].values).toEqual([6])
  })

  test('can be a formula of level, constants and stats', () => {
    expect(follow({ kind: 'formula', formula: 'base + self.size + level' })).toEqual([
      [10, 22],
      [null, 12],
    ])
    expect(follow({ kind: 'formula', formula: '4 / (level - 1)' })[0]).toEqual([null, 1])
  })

  test('says what is wrong with a formula', () => {
    expect(() => follow({ kind: 'formula', formula: 'levl' })).toThrow(/Did you mean.*level/)
    expect(() => follow({ kind: 'formula', formula: '' })).toThrow(
      expect.objectContaining({ name: 'InputError' }),
    )
  })
})

test('enemies hit a player in the highest-rated armor', async () => {
  const question = { measure: 'hitsToKill', attackers: 'enemies', ids: ['foe'], opponent: null }
  expect((await hitsByLevel(game.project, question, carryOn)).lines[0].values).toEqual([8, 8])
})

test("a win rate is the mean of its group's matchups in the tier", () => {
  const cell = (tier, row, value) => ({
    board: 'gear',
    tier,
    row,
    measures: { win: { value, standardError: 0 } },
    detail: { best: { value, standardError: 0 } },
  })
  const results = [cell(1, 'a', 0.25), cell(1, 'a', 0.75), cell(1, 'b', 1), cell(9, 'a', 1)]
  const grouping = { groups: [{ id: 'a', name: 'A' }], groupOf: ({ row }) => row }
  expect(winRatesByLevel(stepsUpTo(2), results, grouping).map(({ values }) => values)).toEqual([[0.5, null]])
})

describe('flags', () => {
  const over100 = (valueAt) => ({
    steps: stepsUpTo(100),
    lines: [
      line(
        'A',
        stepsUpTo(100).map(({ level }) => valueAt(level)),
      ),
    ],
  })

  test('a fall spread over two levels is one spike, and a long slope is none', () => {
    const cliff = over100((level) => (level <= 58 ? 0.8 : level === 59 ? 0.7 : 0.6))
    expect(flagsOf(cliff, 0.15, 'overtakes').map(({ text }) => text)).toEqual([
      'From level 58 to level 60 the mean win rate fell 20 points, from 80.0% to 60.0%.',
    ])
    expect(
      findSpikes(
        over100((level) => 1 - level / 100),
        0.15,
      ),
    ).toEqual([])
  })

  test('a fall within the sampling error is no spike', () => {
    const spikes = (error) => findSpikes({ steps: stepsUpTo(2), lines: [line('A', [0.6, 0.5], error)] }, 0.1)
    expect([spikes(0).length, spikes(0.05).length]).toEqual([1, 0])
  })

  test('an overtake is dated from the crossing that lasts', () => {
    const even = line('Even', Array(6).fill(0.5))
    const [found, ...others] = findOvertakes([even, line('Late', [0.3, 0.51, 0.49, 0.52, 0.6, 0.7])])
    expect([found.at, found.leader.name, others]).toEqual([3, 'Late', []])
    expect(findOvertakes([even, line('Close', [0.49, 0.51, 0.49, 0.51, 0.49, 0.51])])).toEqual([])
  })
})

test('tiers that share a level are charted by tier', () => {
  const steps = stepsUpTo(2).map((step) => ({ ...step, level: 1 }))
  const { columns, rows } = levelsChart({
    title: '',
    quantity: '',
    unit: 'chance',
    steps,
    lines: [line('A', [0.5, null])],
  }).table()
  expect(columns).toEqual(['Tier', 'A'])
  expect(rows[1]).toEqual([{ value: 2, text: '2' }, '–'])
})

test('an exported chart keeps a name as text, and marks its spike', () => {
  const data = { steps: stepsUpTo(2), lines: [line('<b>{a|b}', [0.9, 0.1])] }
  const chart = levelsChart({
    ...data,
    title: 'Wins',
    quantity: '',
    unit: 'chance',
    flags: flagsOf(data, 0.15, ''),
  })
  const { svg } = drawPicture(chart, { theme: 'light', size: { width: 800, height: 450 } })
  expect(svg).toContain('&lt;b&gt;{a|b}')
  expect(svg).toContain('Spike')
})
