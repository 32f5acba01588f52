import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makeCurve } from '../../../src/core/formula/curve'
import { fromFloat, multiply, toFloat } from '../../../src/core/formula/num'
import { tiersOf } from '../project/support'

const curveOf = (points, shape) =>
  makeCurve(
    points.map((point) => point.map(fromFloat)),
    shape,
  )

test('a linear curve is exact, and flat beyond its ends', () => {
  const { at } = curveOf(
    [
      [1, 0],
      [4, 1],
      [5, 9],
    ],
    'linear',
  )
  expect([at(-7), multiply(at(2), 3), at(4), at(99)]).toEqual([0, 1, 1, 9])
  expect(curveOf([[3, 7]], 'smooth').at(5)).toBe(7)
})

// The values are those of PchipInterpolator in SciPy 1.17.1.
test.each([
  [
    '[[0,0],[10,30],[40,100],[99,130]]',
    { 3: 9.446063829787235, 25: 71.68721425338111, 41: 100.89298736857351, 80: 126.39371174393493 },
  ],
  [
    '[[0,0],[1,1],[1.5,-9],[4,-9],[5,2]]',
    { 0.25: 0.578125, 0.9: 0.999, 1.2: -2.52, 3: -9, 4.5: -5.267857142857142 },
  ],
  ['[[0,0],[4,1],[5,20]]', { 1: 0.04133064516129032, 3.5: 0.7224042338709677, 4.5: 7.732862903225806 }],
  ['[[1,0],[100,50]]', { 34: 16.666666666666668 }],
])('the smooth curve through %s', (points, values) => {
  const { at } = curveOf(JSON.parse(points), 'smooth')
  for (const [x, y] of Object.entries(values)) expect(toFloat(at(fromFloat(Number(x))))).toBeCloseTo(y, 11)
})

test('a smooth curve never overshoots its points', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 3, maxLength: 6 }),
      fc.nat(19),
      (heights, x) => {
        const y = toFloat(
          curveOf(
            heights.map((height, index) => [10 * index, height]),
            'smooth',
          ).at(x),
        )
        const ends = heights.slice(Math.floor(x / 10)).slice(0, 2)
        expect(y).toBeGreaterThanOrEqual(Math.min(...ends))
        expect(y).toBeLessThanOrEqual(Math.max(...ends))
      },
    ),
    { seed: 5 },
  )
})

describe("an action RPG's weapon family", () => {
  const attack = '(75 + growth(level)) * self.size + self.quality * spread(level) + scaling'
  const attacks = (size, quality, scaling = 0) =>
    tiersOf({
      rules: { preset: 'action', constants: { scaling } },
      tiers: [{ tier: 1 }, { tier: 2, level: 100 }],
      curves: [
        {
          id: 'growth',
          points: [
            [1, 0],
            [100, 50],
          ],
        },
        {
          id: 'spread',
          points: [
            [1, 1],
            [100, 10],
          ],
        },
      ],
      weapons: [{ id: 'blade', tier: 'all', damage: attack, stats: { size, quality } }],
    }).map(({ weapons }) => weapons[0].damage.min)

  test('a light weapon totals 75-76 at level 1 and 125-135 at level 100', () => {
    expect([attacks(1, 0), attacks(1, 1)]).toEqual([
      [75, 125],
      [76, 135],
    ])
  })

  test('heavy minus light is 60 at level 1 and 100 at level 100', () => {
    expect(attacks(1.8, 1).map((heavy, index) => heavy - attacks(1, 1)[index])).toEqual([60, 100])
  })

  test('flat scaling of 132.1 lifts light over heavy from 55.6% to 72%', () => {
    const ratio = (scaling) => attacks(1, 0, scaling)[1] / attacks(1.8, 0, scaling)[1]
    expect(ratio(0)).toBeCloseTo(0.556, 3)
    expect(ratio(132.1)).toBeCloseTo(0.72, 3)
  })
})
