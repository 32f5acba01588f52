import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { splitShift } from '../../../src/core/compare/shapley'
import { overEveryOrder, sum } from './support'

function split(count, worth, options = { mostExact: 8, orders: 12 }) {
  const all = [...Array(count).keys()]
  const ends = { before: worth([]), after: worth(all) }
  return splitShift(
    all.map((player) => [player]),
    ends,
    async (members) => worth(members),
    options,
  )
}

const setOf = (members) => sum(members.map((player) => 2 ** player))
const table = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 32, maxLength: 32 })

describe('splitShift', () => {
  it('agrees with the mean over every order', async () => {
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 5 }), table, async (count, values) => {
      const worth = (members) => values[setOf(members)]
      const { portions } = await split(count, worth)
      overEveryOrder(count, worth).forEach((share, player) =>
        expect(portions[player].value).toBeCloseTo(share, 12),
      )
    })
    await fc.assert(property, { seed: 1 })
  })

  it('samples shares that add up, repeat, and lie near the exact ones', async () => {
    const worth = (members) => 1 / (1 + Math.exp(1 - sum(members.map((player) => (player - 3.5) / 10))))
    const exact = await split(12, worth, { mostExact: 12, orders: 0 })
    const sampled = await split(12, worth)
    expect([exact.exact, sampled.exact]).toEqual([true, false])
    expect(await split(12, worth)).toEqual(sampled)
    expect(sum(sampled.portions.map(({ value }) => value))).toBeCloseTo(
      sum(exact.portions.map(({ value }) => value)),
      12,
    )
    sampled.portions.forEach(({ value, standardError }, player) => {
      expect(Math.abs(value - exact.portions[player].value)).toBeLessThan(4 * standardError)
      expect(standardError).toBeLessThan(0.005)
    })
  })

  it('joins just the two edits that need each other', async () => {
    const { portions } = await split(4, (members) =>
      members.includes(1) && !members.includes(3) ? null : setOf(members),
    )
    expect(portions.map(({ edits, value }) => [edits, Math.round(value)])).toEqual([
      [[0], 1],
      [[1, 3], 10],
      [[2], 4],
    ])
  })

  it('adds up and loses no edit, whichever mixtures are unsound', async () => {
    const broken = fc.uniqueArray(fc.integer({ min: 1, max: 30 }))
    const property = fc.asyncProperty(
      table,
      broken,
      fc.constantFrom(2, 8),
      async (values, unsound, mostExact) => {
        const worth = (members) => (unsound.includes(setOf(members)) ? null : values[setOf(members)])
        const { portions } = await split(5, worth, { mostExact, orders: 3 })
        expect(sum(portions.map(({ value }) => value))).toBeCloseTo(values[31] - values[0], 12)
        expect(portions.flatMap(({ edits }) => edits).sort()).toEqual([0, 1, 2, 3, 4])
      },
    )
    await fc.assert(property, { seed: 2 })
  })
})
