/** From the readings of single matchups to the cells of a heatmap. */
import { mean, sumOf } from '../../../core/arithmetic'
import type { Board } from '../../../core/boards/board'
import { formatMeasure, formatMeasureShift } from '../../../core/wording/numbers'
import type { Detail, HeatmapCell } from '../../../core/charts/heatmap-data'
import type { Measure } from '../../../core/measures'
import type { NameOf } from '../../../core/project/rows'
import { NOISE_ERRORS } from '../../../core/compare/movement'
import type { LiveReading } from './measured-tier'

export function averageReading(readings: readonly LiveReading[]): LiveReading {
  const known = readings.flatMap(({ reading }) => reading ?? [])
  const value = mean(known.map(({ value }) => value))
  const variance = sumOf(known.map(({ standardError }) => standardError ** 2))
  const standardError = Math.sqrt(variance) / known.length
  return {
    reading: known.length > 0 ? { value, standardError } : null,
    result: undefined,
    stale: readings.some(({ stale }) => stale),
    failure: known.length > 0 ? null : (readings.at(0)?.failure ?? null),
  }
}

export function valueCell({ reading, stale, failure }: LiveReading): HeatmapCell {
  if (failure !== null) return { value: null, state: 'failed' }
  return { value: reading?.value ?? null, state: stale ? 'stale' : undefined }
}

export function shiftCell(now: LiveReading, before: LiveReading): HeatmapCell {
  if (!now.reading) return valueCell(now)
  if (before.failure !== null) return valueCell(before)
  const stale = now.stale || before.stale
  if (!before.reading) return stale ? { value: null, state: 'stale' } : { value: null, label: 'new' }
  const value = now.reading.value - before.reading.value
  const noise = NOISE_ERRORS * Math.hypot(now.reading.standardError, before.reading.standardError)
  if (stale) return { value, state: 'stale' }
  return { value, state: value !== 0 && Math.abs(value) <= noise ? 'noise' : undefined }
}

export function readingDetails(
  board: Board,
  measure: Measure,
  now: LiveReading,
  before: LiveReading | null,
  nameOf: NameOf,
): Detail[] {
  if (now.failure !== null) return [['Reason', now.failure]]
  if (before?.failure) return [['In the baseline', before.failure]]
  if (!now.reading) return []
  const { value, standardError } = now.reading
  const details: Detail[] = []
  if (before?.reading) {
    details.push([
      'From baseline',
      `${formatMeasure(measure, before.reading.value)} → ${formatMeasure(measure, value)}`,
    ])
  }
  details.push(...(board.facts?.(now.result, now.reading, nameOf) ?? []))
  const sampled = standardError > 0 || (now.result && now.result.method !== 'exact')
  const error = formatMeasureShift(measure, standardError, 2).replace('+', '')
  details.push(['Precision', sampled ? `Sampled, ± ${error}` : 'Exact'])
  return details
}
