import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SeededRandom } from '../../../src/core/combat/random'
import { diceOf, distributionOf, rollDice } from '../../../src/core/combat/shots/dice'
import { meanOf } from '../../../src/core/combat/shots/distribution'
import { adjustValue } from '../../../src/core/editing/adjust'
import { diceText } from '../../../src/core/explain/sums'
import { meanRoll, readRoll, storedDamage, writeRoll } from '../../../src/core/formula/roll'
import { knobAt } from '../../../src/core/tune/numbers/knob'

test.each([
  ['4d6kh3', 15869 / 1296, '4d6kh3'],
  ['4D6 dl1', 15869 / 1296, '4d6kh3'],
  ['2d20kl1', 7.175, '2d20kl1'],
  ['2d20kh + 5', 18.825, '2d20kh1+5'],
  ['d6!', 4.2, '1d6!'],
  ['8d6!', 33.6, '8d6!'],
  ['2d6ro1', 47 / 6, '2d6ro1'],
  ['2d6ro1ro2', 25 / 3, '2d6ro<=2'],
  ['2d6rr1', 8, '2d6rr1'],
  ['d%', 50.5, '1d100'],
  ['3dF', 0, '3dF'],
  ['dF+2', 2, '1dF+2'],
  ['20-2d4kh1+1d6', 20.375, '-2d4kh1+1d6+20'],
  ['2d2!!kl1', 5 / 3, '2d2!!kl1'],
])('%s has the mean %d, in the table and as thrown', (text, mean, written) => {
  const roll = readRoll(text)
  const table = distributionOf(diceOf(roll))
  expect(meanRoll(roll)).toBeCloseTo(mean, 8)
  expect(meanOf(table)).toBeCloseTo(mean, 10)
  expect(writeRoll(roll)).toBe(written)
  expect(readRoll(written)).toEqual(roll)
  const random = new SeededRandom(text)
  const throws = Array.from({ length: 4000 }, () => rollDice(diceOf(roll), random))
  expect(throws.filter((total) => !table.values.includes(total))).toEqual([])
  const spread = Math.sqrt(table.values.reduce((sum, v, i) => sum + table.chances[i] * (v - mean) ** 2, 0))
  expect(Math.abs(throws.reduce((a, b) => a + b) / 4000 - mean)).toBeLessThan((4 * spread) / Math.sqrt(4000))
})

test('kept dice agree with a list of every throw', () => {
  const upTo = (max) => fc.integer({ min: 1, max })
  fc.assert(
    fc.property(upTo(3), upTo(2), upTo(5), fc.boolean(), (kept, dropped, sides, highest) => {
      const count = kept + dropped
      const expected = new Map()
      for (let n = 0; n < sides ** count; n++) {
        const faces = Array.from({ length: count }, (_, i) => 1 + (Math.floor(n / sides ** i) % sides))
        const total = faces
          .sort((a, b) => (highest ? b - a : a - b))
          .slice(0, kept)
          .reduce((a, b) => a + b)
        expected.set(total, (expected.get(total) ?? 0) + sides ** -count)
      }
      const { values, chances } = distributionOf(
        diceOf(readRoll(`${count}d${sides}k${highest ? 'h' : 'l'}${kept}`)),
      )
      expect(values).toHaveLength(expected.size)
      values.forEach((value, i) => expect(chances[i]).toBeCloseTo(expected.get(value), 12))
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('an exploding die never ends on its highest face', () => {
  expect(distributionOf(diceOf(readRoll('1d4!'))).values.slice(0, 7)).toEqual([1, 2, 3, 5, 6, 7, 9])
})

test('tuning and bulk adjustments keep what the dice do', () => {
  const knob = knobAt({ weapons: [{ id: 'w', damage: '4d6kh3+1' }] }, ['weapons', 0, 'damage'])
  expect([knob.value, knob.write(3)]).toEqual([1, '4d6kh3+3'])
  expect(adjustValue('2d6ro1', 'damage', { operator: '+', amount: 2 })).toBe('2d6ro1+2')
  expect(adjustValue('1d6!', 'damage', { operator: '*', amount: 2 })).toBe('2d6!')
  expect(adjustValue('4d6kh3', 'damage', { operator: '*', amount: 2 })).toBe('4d6kh3+12')
})

test('the explanation shows dice as they are written', () => {
  expect(diceText(diceOf(readRoll('4d6kh3-1d4!+2')))).toBe('4d6kh3 − 1d4! + 2')
})

test.each([
  ['2d6r1', /"ro1" to reroll once, or "rr1"/],
  ['2d6ro<3', /"ro<=3".*"ro<=2"/],
  ['4d6!kh3', /Write "!!"/],
  ['2d6kh3', /keeps 3 dice of 2/],
  ['2d6dl2', /no die/],
  ['1d1!', /half of its throws/],
  ['1d6rr<=6', /every face/],
  ['1d6ro7', /never show 7/],
  ['5d10cs', /cannot be followed by "cs"/],
  ['51d6!', /50 dice at most/],
  ['2d101kh1', /100 sides at most/],
  ['30d6kh21', /keep 20 dice at most/],
])('%s is refused', (text, words) => expect(() => readRoll(text)).toThrow(words))

test.each(['10 - df', 'd6bonus * 2', '2 * dFactor'])('%s is a formula', (text) =>
  expect(readRoll(text)).toBeNull(),
)

test.each([
  ['10-20+5', '15-25'],
  ['10 – 20 - 3', '7-17'],
  ['(1-4)+2+1', '4-7'],
  ['10-20+1d6', '1d11+1d6+9'],
  ['1-4 + 2d6 - 3', '1d4+2d6-3'],
  ['30-5+1d6', '30-5+1d6'],
  ['30-5+2', '30-5+2'],
  ['2d6+3', '2d6+3'],
])('typed damage %s is stored as %s', (text, stored) => expect(storedDamage(text)).toBe(stored))
