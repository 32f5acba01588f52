import { describe, expect, it } from 'vitest'
import { adjustValue, readAdjustment } from '../../../src/core/editing/adjust'

describe('arithmetic on a cell', () => {
  it.each(['-2', '2', '/0', '*', '+level', '= 3'])('does not take %j for arithmetic', (text) => {
    expect(readAdjustment(text)).toBeNull()
  })

  it.each([
    ['number', 3, '*1.1', 3.3],
    ['number', 0.1, '+0.2', 0.3],
    ['number', 5, '-=7', -2],
    ['number', 5, '+-7', -2],
    ['number', 10, '/3', 3.33333333333],
    ['number', 40, '+10%', 44],
    ['number', 40, '-=10%', 36],
    ['number', '15%', '*2', 0.3],
    ['whole', 45, '*1.4', 63],
    ['whole', 55, '*1.1', 61],
    ['whole', '10 + level', '*1.1', '(10 + level) * 1.1'],
    ['whole', '(10 + level) * 1.1', '*2', '(10 + level) * 1.1 * 2'],
    ['number', '10 + level', '+2', '10 + level + 2'],
    ['number', 'level > 3', '+2', '(level > 3) + 2'],
    ['damage', '6-11', '*1.1', '7-12'],
    ['damage', '2 – 5', '+2', '4-7'],
    ['damage', '1-5', '-=3', '0-2'],
    ['damage', 10, '*1.5', 15],
    ['damage', '2d6+1d4+3', '+2', '2d6+1d4+5'],
    ['damage', '1d4+1', '-=2', '1d4-1'],
    ['damage', '1d4-1', '+1', '1d4'],
    ['damage', '2d6+3', '*2', '4d6+6'],
    ['damage', '2d6+3', '*1.1', '2d6+4'],
    ['damage', '2d8-1d4', '*2', '4d8-2d4'],
    ['damage', '10-level', '*2', '(10-level) * 2'],
    ['damage', { min: 4, max: '3 * level' }, '+1', { min: 5, max: '3 * level + 1' }],
    ['text', 'Knife', '*2', 'Knife'],
  ])('%s %j with %s is %j', (kind, value, typed, expected) => {
    expect(adjustValue(value, kind, readAdjustment(typed))).toEqual(expected)
  })
})
