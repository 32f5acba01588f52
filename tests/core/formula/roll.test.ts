import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readRoll, writeRoll } from '../../../src/core/formula/roll'
import { FormulaError } from '../../../src/core/formula/tokens'

test.each([
  ['4-9', '4-9'],
  ['2 - 5', '2-5'],
  ['2–5', '2-5'],
  ['-2-5', '-2-5'],
  ['3-3', 3],
  ['d20', '1d20'],
  [' 2D6 + 3 ', '2d6+3'],
  ['1d4-1', '1d4-1'],
  ['3+2d6+1d4', '2d6+1d4+3'],
  ['1d8 − 1d4', '1d8-1d4'],
  ['100d1000', '100d1000'],
])('%s is the roll %s', (text, plain) => expect(writeRoll(readRoll(text))).toBe(plain))

test.each(['7', '10-level', '5 - 2 - 1', 'speed2', 'self.d6', 'round(2)', 'a and 1'])(
  '%s is a formula',
  (text) => {
    expect(readRoll(text)).toBeNull()
  },
)

test.each([
  ['5-2', 'Write "2-5"'],
  ['2.5-5.5', 'whole numbers'],
  ['0d6', 'at least one die'],
  ['1d0', 'one side'],
  ['1d6+level', 'flatDamage'],
  ['2d6*2', '"min"'],
  ['1.5d6', 'Dice only'],
  ['1d6 2', 'Dice only'],
  ['60d6+41d4', '100 dice'],
  ['1d1001', '1,000 sides'],
  ['1-99999999999999999999', 'too large'],
])('%s is refused', (text, words) => expect(() => readRoll(text)).toThrow(words))

test('whatever is read as a roll reads the same once written out', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0129dd+-. '), maxLength: 9 })
  fc.assert(
    fc.property(text, (written) => {
      let roll
      try {
        roll = readRoll(written)
      } catch (error) {
        return void expect(error).toBeInstanceOf(FormulaError)
      }
      if (roll && typeof writeRoll(roll) === 'string') expect(readRoll(writeRoll(roll))).toEqual(roll)
    }),
    { seed: 2, numRuns: 5000 },
  )
})
