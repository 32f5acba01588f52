import { expect, test } from 'vitest'
import { toFloat } from '../../../src/core/formula/num'
import { numbersInText, textNumbersRead } from '../../../src/core/formula/text-numbers'

test.each([
  ['15% for 2 turns.', [0.15, 2]],
  ['15 % and .5', [0.15, 0.5]],
  ['2-5 or 1d6', [2, 5, 1, 6]],
  ['-3 armor, +1.5x', [3, 1.5]],
  ['Up to 3. Then 4', [3, 4]],
  ['None', []],
])('the numbers of "%s"', (text, values) =>
  expect(numbersInText(text).map(({ value }) => toFloat(value))).toEqual(values),
)

test('a number knows where it stands', () => {
  expect(numbersInText('Deal 12.5 % more')).toMatchObject([
    { start: 5, digitsEnd: 9, end: 11, percent: true },
  ])
})

test('a formula tells which numbers it reads', () =>
  expect(textNumbersRead('$3 * min($1, $3')).toEqual([3, 1]))
