import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyChanges } from '../../../src/core/project/edits'
import { describeResult } from '../../../src/core/tune/search/request'
import { search } from '../../../src/core/tune/search/search'
import { Space } from '../../../src/core/tune/search/space'
import { tune } from '../../../src/core/tune/search/tune'
import { Trials } from '../../../src/core/tune/trials'
import { gameOf, outcomesOf, skirmish, span, sweepOf, workplace } from './support'

const MAUL_DAMAGE = ['weapons', 0, 'damage']
const STICK_DAMAGE = ['weapons', 2, 'damage']
const OGRE_HEALTH = ['enemies', 1, 'health']
const matchup = { board: 'gear', tier: 1, row: 'maul', column: 'ogre' }
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at)

/** Every setting of two numbers, written by hand and swept whole. */
const GRID = range(4, 10).flatMap((low) =>
  range(24, 36).map((health) => {
    const document = skirmish()
    document.weapons[0].damage = `${low}-${low + 3}`
    document.enemies[1].health = health
    const size = Math.abs(low - 8) / 6 + Math.abs(health - 30) / 12
    return { document, size, touched: Number(low !== 8) + Number(health !== 30) }
  }),
)
const GRID_SPANS = [span(MAUL_DAMAGE, 4, 10), span(OGRE_HEALTH, 24, 36)]
const sweeps = new Map()
const swept = (cell) => sweeps.get(cell) ?? sweeps.set(cell, sweepOf(cell.document)).get(cell)
const cellOf = (proposal) => {
  const text = JSON.stringify(applyChanges(skirmish(), proposal.edit))
  return GRID.find(({ document }) => JSON.stringify(document) === text)
}

describe('on a small space the best proposal equals brute force', () => {
  test('for a target', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 0, max: 100 }), async (percent) => {
      const target = { value: percent / 100, within: 0.01 }
      const { proposals, reached, isProven } = await tune(
        gameOf(skirmish()),
        { spans: GRID_SPANS, matchup, target },
        workplace,
      )
      const closest = Math.min(
        ...GRID.map((cell) => Math.abs(swept(cell).win('maul', 'ogre') - target.value)),
      )
      const misses = proposals.map(({ value }) => Math.abs(value - target.value))
      expect(misses[0]).toBeCloseTo(closest, 9)
      expect(misses).toEqual(misses.toSorted((a, b) => a - b))
      expect(swept(cellOf(proposals[0])).win('maul', 'ogre')).toBe(proposals[0].value)
      expect({ reached, isProven }).toEqual({ reached: closest <= 0.01, isProven: true })
    })
    await fc.assert(property, { seed: 8, numRuns: 8 })
  })

  test('for goals', async () => {
    let reachable = 0
    const property = fc.asyncProperty(
      fc.integer({ min: 1, max: 12 }),
      fc.boolean(),
      async (at, needsVariety) => {
        const [min, max] = [at * 0.05, at * 0.05 + 0.05]
        const goals = [
          { id: 'boss', enemyTags: ['boss'], min, max },
          ...(needsVariety ? [{ id: 'variety', kind: 'noDominant' }] : []),
        ]
        const passing = GRID.filter((cell) => {
          const { enemies, summary } = swept(cell).report
          return (
            enemies[1].best >= min &&
            enemies[1].best <= max &&
            !(needsVariety && summary.dominant.weapons.length > 0)
          )
        }).sort((a, b) => a.touched - b.touched || a.size - b.size)
        const { proposals, reached } = await tune(
          gameOf(skirmish({ goals })),
          { spans: GRID_SPANS },
          workplace,
        )
        expect(reached).toBe(passing.length > 0)
        if (!reached) return
        reachable++
        const best = cellOf(proposals[0])
        expect(passing).toContain(best)
        expect(best.touched).toBe(passing[0].touched)
        expect(best.size).toBeCloseTo(passing[0].size, 9)
      },
    )
    await fc.assert(property, { seed: 8, numRuns: 14 })
    expect(reachable).toBeGreaterThan(3)
  })
})

describe('a large space', () => {
  const explore = (spans, origin, missAt) =>
    search({
      space: new Space(spans, origin),
      free: [...spans.keys()],
      wanted: 3,
      isSmall: false,
      scoreAt: async (point) => ({ miss: missAt(point), blamed: missAt(point) > 0 ? [...spans.keys()] : [] }),
      isSpent: () => false,
      onTried: async () => {},
    })

  test('is searched past a nearby dip, to the nearest value that meets the aim', async () => {
    const miss = ([x]) => Math.min(0.2 + Math.abs(x - 480) / 1000, Math.max(0, 803 - x, x - 830) / 1000)
    const [best] = await explore([span([], 0, 1000)], [500], miss)
    expect(best.point).toEqual([803])
  })

  test('is left by moving two numbers, where neither helps alone', async () => {
    const [best] = await explore(
      [span([], 0, 100), span([], 0, 100), span([], 0, 100)],
      [10, 10, 10],
      ([x, y]) => (x >= 60 && y >= 60 ? 0 : 1),
    )
    expect(best.point).toEqual([60, 60, 10])
  })

  test('gives the same few changes every time, and they pass', async () => {
    const document = skirmish({
      goals: [
        { id: 'boss', enemyTags: ['boss'], min: 0.7, max: 0.8 },
        { id: 'useful', kind: 'noAlmostNever', weapons: ['stick'] },
      ],
    })
    const spans = [
      span(STICK_DAMAGE, 1, 12),
      span(OGRE_HEALTH, 10, 60),
      span(['enemies', 0, 'health'], 10, 40),
    ]
    const reports = []
    const result = await tune(gameOf(document), { spans }, workplace, (progress) => reports.push(progress))
    expect(result).toMatchObject({ reached: true, isProven: false })
    expect(result.proposals[0]).toMatchObject({ fixes: ['boss', 'useful'], breaks: [], stillFailing: [] })
    expect(result.proposals[0].changes.map(({ id }) => id)).toEqual(['stick', 'ogre'])
    const outcomes = await outcomesOf(applyChanges(document, result.proposals[0].edit))
    expect(outcomes.map(({ passed }) => passed)).toEqual([true, true])
    expect(reports.at(-1).best.edit).toEqual(result.proposals[0].edit)
    expect(await tune(gameOf(document), { spans }, workplace)).toEqual(result)
  })
})

test('less armor is proposed where armor does harm', async () => {
  const document = skirmish({
    armor: [{ id: 'vest', slot: 'chest', rating: 4 }],
    enemies: [{ id: 'ogre', health: 30, damage: '5-7', perks: ['paradox'] }],
    perks: [{ id: 'paradox', effects: [{ stat: 'flatDamage', add: '2 * foe.armor' }] }],
  })
  const request = {
    spans: [span(['armor', 0, 'rating'], 0, 8)],
    matchup,
    target: { value: 1, within: 0.001 },
  }
  const result = await tune(gameOf(document), request, workplace)
  expect(result.proposals[0].changes).toMatchObject([
    { list: 'armor', id: 'vest', field: 'rating', before: 4, after: 0 },
  ])
  expect(describeResult(request, result)).toMatch(
    /^These ranges cannot reach a win rate of 100.0%\. The closest is \d/,
  )
})

test('a proposal lists the goals that it breaks and the other matchups that it moves', async () => {
  const document = skirmish({ goals: [{ id: 'wolf', weapons: ['maul'], enemies: ['wolf'], min: 0.8 }] })
  const request = { spans: [span(MAUL_DAMAGE, 3, 8)], matchup, target: { value: 0, within: 0.01 } }
  const [{ edit, breaks, sideEffects }] = (await tune(gameOf(document), request, workplace)).proposals
  expect(breaks).toEqual(['wolf'])
  const [before, after] = [document, applyChanges(document, edit)].map((each) =>
    sweepOf(each).win('maul', 'wolf'),
  )
  expect(sideEffects).toEqual({
    moved: 1,
    largest: [{ board: 'gear', tier: 1, row: 'maul', column: 'wolf', before, after, standardError: 0 }],
  })
})

test('values that put a row in error are passed over, and reported if there are no others', async () => {
  const target = { value: 1, within: 0 }
  const { proposals } = await tune(
    gameOf(skirmish()),
    { spans: [span(OGRE_HEALTH, -5, 3)], matchup, target },
    workplace,
  )
  expect(proposals.every(({ changes }) => (changes[0].after as number) >= 1)).toBe(true)
  const spans = [span(['weapons', 0, 'minRange'], 2, 3)]
  await expect(tune(gameOf(skirmish()), { spans, matchup, target }, workplace)).rejects.toThrow(
    /weapons row 1 "maul"/,
  )
})

test('a trial solves only the cells that its change touches', async () => {
  const trials = new Trials(gameOf(skirmish()), [MAUL_DAMAGE, OGRE_HEALTH], workplace)
  const efforts = []
  for (const point of [
    [8, 30],
    [7, 30],
    [8, 31],
    [7, 31],
    [7, 31],
  ]) {
    const before = trials.effort
    await trials.at(point).verdicts(matchup)
    efforts.push(trials.effort - before)
  }
  expect(efforts).toEqual([6, 2, 3, 1, 0])
})

test('a cancelled search stops', async () => {
  let left = 10
  const checkpoint = async () => {
    if (left-- === 0) throw new Error('cancelled')
  }
  const request = { spans: GRID_SPANS, matchup, target: { value: 0.5, within: 0 } }
  await expect(tune(gameOf(skirmish()), request, { ...workplace, checkpoint })).rejects.toThrow('cancelled')
  expect(left).toBe(-1)
})

describe('an aim that is out of reach', () => {
  const health = ['enemies', 1, 'health']
  const game = gameOf(skirmish({ goals: [{ id: 'boss', enemyTags: ['boss'], min: 0.999 }] }))
  const proposed = async (from, to) =>
    (await tune(game, { spans: [span(health, from, to)] }, workplace)).proposals.map(({ changes }) =>
      changes.map(({ after }) => after),
    )

  test('gets no proposal that is further from it than the game is', async () => {
    const all = (await proposed(24, 40)).flat()
    expect(all.length).toBeGreaterThan(0)
    expect(Math.max(...all)).toBeLessThan(30)
  })

  test('gets no change where the whole range is worse', async () => {
    expect(await proposed(40, 50)).toEqual([[]])
  })
})
