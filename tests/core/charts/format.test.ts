import { expect, it } from 'vitest'
import {
  formatCount,
  formatMeasure,
  formatNumber,
  formatPercent,
  formatPoints,
} from '../../../src/core/wording/numbers'

it('writes numbers as a designer reads them', () => {
  expect(formatPercent(0.5432)).toBe('54.3%')
  expect(formatPoints(0.071)).toBe('+7.1 pts')
  expect(formatPoints(-0.071)).toBe('−7.1 pts')
  expect(formatNumber(-1204.5)).toBe('−1,204.5')
  expect(formatMeasure('turnsToKill', 4.26)).toBe('4.3 turns')
  expect([1, 2].map((count) => formatCount(count, 'enemy', 'enemies'))).toEqual(['1 enemy', '2 enemies'])
})

it('gives no sign to what rounds to nothing', () => {
  expect([formatPoints(1e-9), formatPoints(-1e-9), formatNumber(-1e-9)]).toEqual(['0.0 pts', '0.0 pts', '0'])
})
