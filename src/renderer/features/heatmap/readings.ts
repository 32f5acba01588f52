/** From the readings of single matchups to the cells of a heatmap. */
import { mean, sumOf } from '../../../core/arithmetic'
import { formatMeasure, formatMeasureShift } from '../../../core/wording/numbers'
import type { Detail, HeatmapCell } from '../../../core/charts/heatmap-data'
import type { Measure } from '../../../core/measures'
import { NOISE_ERRORS } from '../../../core/compare/shifts'
import type { Reading } from './measured-tier'

export function averageReading(readings: readonly Reading[]): Reading {
  const measures = readings.flatMap(({ measure }) => measure ?? [])
  const value = mean(measures.map(({ value }) => value))
  const variance = sumOf(measures.map(({ standardError }) => standardError ** 2))
  const standardError = Math.sqrt(variance) / measures.length
  return {
    measure: measures.length > 0 ? { value, standardError, armor: null } : null,
    pair: undefined,
    stale: readings.some(({ stale }) => stale),
    failure: measures.length > 0 ? null : (readings.at(0)?.failure ?? null),
  }
}

export function valueCell({ measure, stale, failure }: Reading): HeatmapCell {
  if (failure !== null) return { value: null, state: 'failed' }
  return { value: measure?.value ?? null, state: stale ? 'stale' : undefined }
}

export function shiftCell(now: Reading, before: Reading): HeatmapCell {
  if (!now.measure) return valueCell(now)
  if (before.failure !== null) return valueCell(before)
  const stale = now.stale || before.stale
  if (!before.measure) return stale ? { value: null, state: 'stale' } : { value: null, label: 'new' }
  const value = now.measure.value - before.measure.value
  const noise = NOISE_ERRORS * Math.hypot(now.measure.standardError, before.measure.standardError)
  if (stale) return { value, state: 'stale' }
  return { value, state: value !== 0 && Math.abs(value) <= noise ? 'noise' : undefined }
}

export function readingDetails(
  measure: Measure,
  now: Reading,
  before: Reading | null,
  nameOf: (list: string, id: string) => string,
): Detail[] {
  if (now.failure !== null) return [['Reason', now.failure]]
  if (before?.failure) return [['In the baseline', before.failure]]
  if (!now.measure) return []
  const { value, standardError, armor } = now.measure
  const details: Detail[] = []
  if (before?.measure) {
    details.push([
      'From baseline',
      `${formatMeasure(measure, before.measure.value)} → ${formatMeasure(measure, value)}`,
    ])
  }
  if (armor) details.push(['Armor', armor.map((id) => nameOf('armor', id)).join(', ') || 'None'])
  if (now.pair?.ammo) details.push(['Ammunition', nameOf('ammo', now.pair.ammo)])
  const sampled = standardError > 0 || (now.pair && now.pair.method !== 'exact')
  const error = formatMeasureShift(measure, standardError, 2).replace('+', '')
  details.push(['Precision', sampled ? `Sampled, ± ${error}` : 'Exact'])
  return details
}
