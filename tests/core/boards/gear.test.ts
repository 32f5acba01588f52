import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { duelReport } from '../../../src/core/combat/duel/report'
import { lookCloser } from '../../../src/core/boards/gear/closer-look'
import { cellsOf } from '../../../src/core/boards/cell'
import { cellsInDoubt, contestsOf } from '../../../src/core/boards/contest'
import { gearCell } from '../../../src/core/boards/gear/detail'
import { measureCell } from '../../../src/core/boards/gear/measure'
import { cellKey, checkTierSize } from '../../../src/core/boards/gear/plan'
import { summarySentences } from '../../../src/core/boards/sentences'
import { judge } from '../../../src/core/boards/judge'
import { gridOf } from '../../../src/core/boards/solving'
import { perks, resolved, solveBy } from '../combat/games'
import { PAIR, solve } from './support'

const SLOTS = ['a', 'b', 'c', 'd']
const mean = (values) => values.reduce((a, b) => a + b) / values.length

const piece = fc.record({
  class: fc.constantFrom('light', 'heavy', 'plain', null),
  rating: fc.integer({ min: 0, max: 1 }),
  hitPenalty: fc.integer({ min: 0, max: 1 }),
  primeType: fc.constantFrom('physical', 'fire', 'fire'),
  perks: fc.constantFrom([], [], [], ['pierce']),
  stats: fc.constantFrom({}, {}, { life: 1 }),
})

function gameWith(slots) {
  return JSON.parse(
    JSON.stringify({
      rules: {
        preset: '2d10',
        health: '14 + self.life',
        stats: ['life'],
        slots: SLOTS,
        startDistance: 0,
        maxTurns: 12,
      },
      weapons: [{ id: 'w', damage: '3-6' }],
      enemies: [{ id: 'e', health: 18, rating: 1, damage: '5-8', hexes: { open: 2, wood: 1 } }],
      terrains: [{ id: 'open' }, { id: 'wood', cover: 1 }],
      armorClasses: [
        { id: 'light', perks: [{ level: 1, perk: 'opener' }] },
        {
          id: 'heavy',
          perks: [{ level: 1, perk: 'harden' }],
          mastery: [{ level: 1, defense: 1, primeArmor: 1 }],
        },
      ],
      armor: slots.flatMap((pieces, slot) =>
        pieces.map((row, i) => ({ ...row, id: `${SLOTS[slot]}${i}`, slot: SLOTS[slot] })),
      ),
      perks: perks.filter(({ id }) => ['opener', 'harden', 'pierce'].includes(id)),
    }),
  )
}

const wardrobes = fc.array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 4 })
const FULL = Array(3).fill([
  { class: 'light' },
  { class: 'heavy', rating: 1, hitPenalty: 2 },
  { class: 'plain', rating: 1, hitPenalty: 1 },
])

test('merging armor slot by slot gives what listing every combination does', { timeout: 120_000 }, () => {
  fc.assert(
    fc.property(wardrobes, (slots) => {
      const document = gameWith(slots)
      const project = resolved(document)
      const listed = SLOTS.slice(0, slots.length)
        .reduce(
          (outfits, slot) =>
            outfits.flatMap((worn) =>
              document.armor.filter((row) => row.slot === slot).map((row) => [...worn, row]),
            ),
          [[]],
        )
        .map((worn) => ({
          ids: worn.map(({ id }) => id),
          set: worn.every((row) => row.class === worn[0].class) ? worn[0].class : null,
          win: duelReport(project, { ...PAIR, armor: worn.map(({ id }) => id) }, solveBy('exact')).win,
        }))
      const wins = (keep = () => true) => listed.filter(keep).map(({ win }) => win)
      const result = solve(project, solveBy('exact'))

      expect(result.detail.fights.total).toBe(2 * listed.length)
      expect(result.detail.best.value).toBeCloseTo(Math.max(...wins()), 10)
      expect(result.detail.worst.value).toBeCloseTo(Math.min(...wins()), 10)
      expect(result.detail.average.value).toBeCloseTo(mean(wins()), 10)
      expect(result.detail.bestMixed?.value ?? -Infinity).toBeCloseTo(
        Math.max(...wins(({ set }) => set === null)),
        10,
      )
      expect(new Set(result.detail.sets.map(({ armorClass }) => armorClass))).toEqual(
        new Set(listed.flatMap(({ set }) => set ?? [])),
      )
      for (const { armorClass, value } of result.detail.sets)
        expect(value).toBeCloseTo(Math.max(...wins(({ set }) => set === armorClass)), 10)
      for (const { id, average, best } of result.detail.pieces) {
        expect(average).toBeCloseTo(mean(wins(({ ids }) => ids.includes(id))), 10)
        expect(best).toBeCloseTo(Math.max(...wins(({ ids }) => ids.includes(id))), 10)
      }
    }),
    { seed: 4, numRuns: 40 },
  )
})

describe.each(['sampled', 'published'])('under %s', (method) => {
  const project = resolved(gameWith(FULL))
  const result = solve(project, solveBy(method))

  test('a cell has the digits of the duel in its armor', () => {
    const duel = duelReport(project, { ...PAIR, armor: result.detail.best.armor }, solveBy(method))
    expect([duel.win, duel.standardError, duel.method]).toEqual([
      result.detail.best.value,
      result.detail.best.standardError,
      method,
    ])
  })

  test('the best armor is within the error of the true best', () => {
    const exact = solve(project, solveBy('exact'))
    expect(Math.abs(result.detail.best.value - exact.detail.best.value)).toBeLessThan(
      4 * result.detail.best.standardError,
    )
    expect(Math.abs(result.detail.average.value - exact.detail.average.value)).toBeLessThan(
      4 * result.detail.average.standardError,
    )
  })
})

test('other measures are those of the duel in the armor shown', () => {
  const project = resolved(gameWith(FULL))
  const result = solve(project, solveBy('auto'))
  const duel = duelReport(project, { ...PAIR, armor: result.detail.worst.armor }, solveBy('auto'))
  for (const measure of ['win', 'healthLeft', 'turnsToKill', 'turnsToDie']) {
    expect(measureCell(project, result, measure, { kind: 'worst' }, solveBy('auto')).value).toBeCloseTo(
      duel[measure],
      10,
    )
  }
  expect(
    measureCell(project, result, 'win', { kind: 'class', armorClass: 'none' }, solveBy('auto')),
  ).toBeNull()
})

test("a cell's key follows its numbers and not its labels", () => {
  const keyAfter = (change) => {
    const document = gameWith(FULL)
    change(document)
    return cellKey(resolved(document), gearCell({ ...PAIR, weapon: document.weapons[0].id }), solveBy('auto'))
  }
  const unchanged = keyAfter(() => {})
  expect(keyAfter((game) => Object.assign(game.weapons[0], { id: 'other', name: 'Other' }))).toBe(unchanged)
  const changes = [
    (game) => (game.weapons[0].damage = '3-7'),
    (game) => (game.terrains[1].cover = 2),
    (game) => (game.armor[0].rating = 2),
    (game) => (game.armorClasses[1].mastery[0].defense = 2),
    (game) => (game.perks[0].effects[0].add = 1),
    (game) => (game.rules.health = '14 + 2 * self.life'),
  ]
  expect(new Set([unchanged, ...changes.map(keyAfter)]).size).toBe(changes.length + 1)
})

test('a verdict that sampling could flip is looked at closer, and says so', () => {
  const project = resolved({
    weapons: [
      { id: 'a', damage: '6-11' },
      { id: 'b', damage: '6-10' },
    ],
    enemies: [{ id: 'e', health: 55, damage: '7-12' }],
  })
  const grid = gridOf(project, gearCell(PAIR))
  const sweep = (method) => cellsOf(grid).map((cell) => solve(project, solveBy(method), cell))
  const [a, b] = sweep('exact')
  const thresholds = { ...project.thresholds, tolerance: a.detail.best.value - b.detail.best.value }
  const inDoubt = (results) => cellsInDoubt(contestsOf(results, thresholds, 'win'), thresholds)
  expect(inDoubt([a, b])).toEqual([])

  const results = sweep('sampled')
  const doubtful = inDoubt(results)
  expect(doubtful).toHaveLength(2)
  expect(lookCloser(project, doubtful[0], solveBy('sampled')).win.standardError).toBeLessThan(0.002)
  expect(judge(grid, results, thresholds).standings[0].inDoubt).toBe(true)
  const clear = judge(grid, [a, b], { ...thresholds, tolerance: 0.01 })
  expect(summarySentences(clear, (_, id) => id)[0].text).toMatch(
    /^a is dominant: among the best by win rate against 1 of the 1 enemy/,
  )
})

test(
  'a tier with too many distinct fights is refused, and a merely large one is not',
  { timeout: 60_000 },
  () => {
    const slots = [...'abcdefghi']
    const game = (ratingOf) =>
      resolved({
        rules: { preset: '2d10', slots },
        weapons: [{ id: 'w', damage: 5 }],
        enemies: [{ id: 'e', health: 9, damage: 5 }],
        armor: slots.flatMap((slot, s) =>
          Array.from({ length: 10 }, (_, i) => ({ id: slot + i, slot, rating: ratingOf(s, i) })),
        ),
      })
    const merging = game((_, i) => i)
    expect(solve(merging, solveBy('exact')).detail.fights).toEqual({ total: 1e9, distinct: 82, exact: 82 })
    const distinct = game((slot, i) => i * 10 ** slot)
    expect(() => checkTierSize(distinct, distinct.tiers[0])).toThrow(
      /more than 200,000 armor combinations that all differ; the limit is 20,000,000 distinct fights/,
    )
  },
)
