import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { marksShown, numberStyle, writeNumber } from '../../../src/core/tables/cells/numbers'
import { readCell } from '../../../src/core/tables/cells/read-cell'

const POINT = { decimal: '.', certainty: 'known' } as const
const read = (text, kind = 'number', style = POINT) => readCell({ type: 'text', text }, kind, style)

describe('numbers', () => {
  it.each([
    ['15%', 0.15],
    ['7 %', 0.07],
    ['+3', 3],
    ['−2', -2],
    [' 12 ', 12],
    ['1/4', 0.25],
    ['1 1/2', 1.5],
    ['1½', 1.5],
    ['1/3', '1/3'],
    ['1,200', 1200],
    ['1,234.5', 1234.5],
    ['1.234,5', 1234.5],
    ['1\u00a0234,5', 1234.5],
    ["1'200", 1200],
    ['0,125', 0.125],
    ['.5', 0.5],
    ['2.5E-01', 0.25],
    ['１２', 12],
    ['', null],
    ['10 + level', '10 + level'],
  ])('reads %j as %j', (text, value) => expect(read(text)).toEqual({ value }))

  it.each([
    ['#DIV/0!', 'spreadsheet error'],
    ['4-7', 'is a range'],
    ['20/60', 'two numbers'],
    ['0/20', 'two numbers'],
    ['+11/+6/+1', 'several numbers'],
    ['30m', 'metres or millions'],
    ['04-Jan', 'is a date'],
    ['2024-01-04', 'is a date'],
    ['1/4/2024', 'is a date'],
    ['n/a', 'not a number'],
    ['=B2*2', 'formula'],
    ['1e999', 'too large'],
  ])('refuses %j', (text, cause) => expect(read(text).fault).toContain(cause))

  it('settles 1,200 by the other cells, then by the separator, and else refuses it', () => {
    expect(read('1,200', 'number', numberStyle(marksShown(['0,5']), ';'))).toEqual({ value: 1.2 })
    expect(read('1,200', 'number', numberStyle(marksShown(['0.5']), ';'))).toEqual({ value: 1200 })
    expect(read('1,200', 'number', numberStyle([], ','))).toEqual({ value: 1200 })
    expect(read('1,200', 'number', numberStyle([], '\t'))).toEqual({
      value: 1200,
      doubt: expect.stringContaining('1.2'),
    })
    expect(read('1,200', 'number', numberStyle([], ';')).fault).toContain('could be 1.2 or 1200')
  })

  it.each([
    [12, '+3', '+12'],
    [-1, '+3', '-1'],
    [0.175, '15 %', '17.5 %'],
    [2400, '1,200', '2,400'],
    [2400, '900', '2400'],
    [1500.5, '1.200,5', '1.500,5'],
    [0.5, '1/4', '0.5'],
  ])('writes %j over %j as %j', (value, like, text) => expect(writeNumber(value, like, POINT)).toBe(text))

  it('reads back whatever it writes', () => {
    const styles = fc.record({
      decimal: fc.constantFrom('.', ','),
      certainty: fc.constantFrom('known', 'likely', 'unknown'),
    })
    fc.assert(
      fc.property(
        fc.integer({ min: -1e7, max: 1e7 }),
        fc.constantFrom('', '+3', '15%', '0,5', '0.5', '1 200', '1.200,5', '1,200.5'),
        styles,
        (thousandths, like, style) => {
          const value = thousandths / 1000
          expect(read(writeNumber(value, like, style), 'number', style)).toEqual({ value })
        },
      ),
      {
        seed: 7,
        numRuns: 2000,
        examples: [
          [2_400_000, '1.200,5', POINT],
          [1125, '0,5', POINT],
        ],
      },
    )
  })
})

describe('damage', () => {
  it.each([
    ['4–9', '4-9'],
    ['4 - 9', '4-9'],
    ['1~2', '1-2'],
    ['4 to 9', '4-9'],
    ['1,000-1,200', '1000-1200'],
    ['2D6 + 3', '2d6+3'],
    ['d8', '1d8'],
    ['1d4 − 1', '1d4-1'],
    ['7', 7],
  ])('reads %j as %j', (text, value) => expect(read(text, 'damage')).toEqual({ value }))

  it('knows a range that a spreadsheet made a date of', () => {
    expect(read('5-Feb', 'damage').fault).toContain('is a date')
  })
})
