import { expect, it } from 'vitest'
import { averageReading, shiftCell } from '../../../src/renderer/features/heatmap/readings'

const NOTHING = { reading: null, result: undefined, stale: false, failure: null }
const reading = (value, standardError = 0) => ({ ...NOTHING, reading: { value, standardError } })

it('greys a sampled shift within its noise, but never an exact one', () => {
  expect(shiftCell('win', reading(0.51, 0.005), reading(0.5, 0.005)).state).toBe('noise')
  expect(shiftCell('win', reading(0.52, 0.005), reading(0.5, 0.005)).state).toBeUndefined()
  expect(shiftCell('win', reading(0.5001), reading(0.5)).state).toBeUndefined()
})

it('tells a new matchup from one whose baseline is still being solved', () => {
  expect(shiftCell('win', reading(0.5), NOTHING)).toEqual({ value: null, label: 'new' })
  expect(shiftCell('win', reading(0.5), { ...NOTHING, stale: true })).toEqual({ value: null, state: 'stale' })
})

it('averages errors as independent, and is stale while any part is', () => {
  const average = averageReading('win', [reading(0.2, 0.03), { ...reading(0.6, 0.04), stale: true }])
  expect(average.reading.value).toBeCloseTo(0.4)
  expect(average.reading.standardError).toBeCloseTo(0.025)
  expect(average.stale).toBe(true)
})
