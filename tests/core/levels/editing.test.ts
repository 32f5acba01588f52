import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  axisAround,
  moveChanges,
  pointInWidestGap,
  readCurve,
  restingPlace,
} from '../../../src/core/levels/curve-points'
import { newCurve, STARTING_SHAPES, stretchShape } from '../../../src/core/levels/curve-shapes'
import { familyChanges, statsReadBy } from '../../../src/core/levels/family'
import { formulaValues } from '../../../src/core/project/cell-values'
import { gameOf, HOLLOW_CROWN, set } from './support'

describe('curve points', () => {
  const doc = {
    rules: { constants: { cap: 40 } },
    curves: [
      {
        id: 'c',
        points: [
          [0, 0],
          ['cap', 100],
          [50, 110],
        ],
      },
    ],
  }

  test('a coordinate that is a formula is drawn at its value, and no move overwrites it', () => {
    expect(readCurve(doc, 0, formulaValues(doc)).points[1]).toEqual([40, 100])
    expect(moveChanges(doc, 0, 1, [30, 90])).toEqual([set(['curves', 0, 'points', 1, 1], 90)])
  })

  test.each([
    [[]],
    ['x'],
    [[[1]]],
    [
      [
        [2, 0],
        [1, 0],
      ],
    ],
    [[[1, null]]],
  ])('%j is no curve', (points) => {
    expect(readCurve({ curves: [{ points }] }, 0, new Map())).toBeNull()
  })

  test('a point never reaches its neighbours, and the axes hold every point', () => {
    const tenths = fc.integer({ min: -5000, max: 5000 }).map((n) => n / 10)
    fc.assert(
      fc.property(fc.uniqueArray(tenths, { minLength: 3, maxLength: 3 }), tenths, (xs, wanted) => {
        const points = xs.sort((a, b) => a - b).map((x) => [x, 0])
        const axis = axisAround(xs, 0.02)
        const [x] = restingPlace(points, 1, [wanted, 0], axis.step)
        expect(axis.min <= xs[0] && xs[0] < x && x < xs[2] && xs[2] <= axis.max).toBe(true)
      }),
      { seed: 9 },
    )
  })

  test('a new point lies on the curve', () => {
    expect(pointInWidestGap(readCurve(doc, 0, formulaValues(doc)))).toEqual([20, 50])
  })

  test.each(STARTING_SHAPES)('$name is a sound curve over any span', (start) => {
    const curves = [2, 21, 100].map((last) => ({ ...newCurve({}, start, last), id: `to${last}` }))
    expect(gameOf({ curves }).problems.filter(({ list }) => list === 'curves')).toEqual([])
  })

  test('the soft cap of a 100-level game is at 40', () => {
    expect(stretchShape(STARTING_SHAPES[1], [1, 0], [100, 100])).toEqual([
      [1, 0],
      [40, 75],
      [100, 100],
    ])
  })
})

describe('an item family', () => {
  const family = {
    list: 'weapons',
    name: 'Spear',
    formulas: [{ field: 'damage', text: '10 * level * self.size' }],
    variants: [
      ['Light', 1],
      ['Heavy', 1.8],
      ['Heavy', 2],
    ].map(([name, size]) => ({ name, stats: new Map([['size', size]]) })),
    like: null,
    slot: '',
    lastLevel: 3,
  }

  test('makes its rows, with free ids, and the missing tiers', () => {
    const { project, problems } = gameOf({}, familyChanges({}, family, 1))
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
    expect(project.tiers[0].weapons.map(({ id }) => id)).toEqual([
      'light-spear',
      'heavy-spear',
      'heavy-spear-2',
    ])
    expect(project.tiers.map(({ weapons }) => weapons.map(({ damage }) => damage.min))).toEqual([
      [10, 18, 20],
      [20, 36, 40],
      [30, 54, 60],
    ])
  })

  test('takes its other fields from a row, and adds no tier that the game has', () => {
    const { document } = gameOf(
      HOLLOW_CROWN,
      familyChanges(HOLLOW_CROWN, { ...family, like: 'stiletto' }, 100),
    )
    expect(document.tiers).toBe(HOLLOW_CROWN.tiers)
    expect(document.weapons[4]).toMatchObject({
      name: 'Heavy Spear',
      class: 'heavy',
      stats: { size: 1.8, speed: 1.25 },
    })
  })

  test('has a column for each stat that it reads', () => {
    expect(statsReadBy(['self.size * myself.x', 'self.größe + self.size'])).toEqual(['size', 'größe'])
  })
})
