/** From the readings of single matchups to the cells of a heatmap. */
import { meanOfKnown, ROUNDING, sumOf } from '../../../core/arithmetic'
import { reasonsInShort } from '../../../core/boards/sentences'
import type { Board } from '../../../core/boards/board'
import { formatFigure } from '../../../core/wording/figures'
import { formatMeasureShift } from '../../../core/wording/numbers'
import type { Detail, HeatmapCell } from '../../../core/charts/heatmap-data'
import { heatmapCellOf, type Endings } from '../../../core/charts/heatmap-cell'
import { CELL_MEASURES, measureInfo, type Measure } from '../../../core/measures'
import { meanOver } from '../../../core/merit'
import type { NameOf } from '../../../core/project/rows'
import { movementOf } from '../../../core/compare/movement'
import type { LiveReading } from './measured-tier'

export function averageReading(measure: Measure, readings: readonly LiveReading[]): LiveReading {
  const known = readings.flatMap(({ reading }) => reading ?? [])
  const value = meanOver(
    measure,
    readings.map(({ reading, endings }) => ({ value: reading?.value ?? null, win: endings?.win ?? 1 })),
  )
  const chanceTo = (end: keyof Endings): number | undefined =>
    meanOfKnown(readings.map(({ endings }) => endings?.[end] ?? null)) ?? undefined
  const bound = known.some(({ atLeast }) => atLeast) && { atLeast: true as const }
  const variance = sumOf(known.map(({ standardError }) => standardError ** 2))
  const standardError = Math.sqrt(variance) / known.length
  return {
    reading: value === null ? null : { value, standardError, ...bound },
    endings: { win: chanceTo('win'), draw: chanceTo('draw') },
    result: undefined,
    stale: readings.some(({ stale }) => stale),
    failure: known.length > 0 ? null : (readings.at(0)?.failure ?? null),
  }
}

function caveats({ result, isSketch, stale }: LiveReading, error?: number): Partial<HeatmapCell> {
  return { isApproximate: result?.approximate !== undefined, roughTo: isSketch && !stale ? error : undefined }
}

export function valueCell(measure: Measure, now: LiveReading): HeatmapCell {
  const { reading, stale, failure, endings = {} } = now
  if (failure !== null) return { value: null, state: 'failed' }
  return {
    ...heatmapCellOf(measure, reading, endings),
    ...caveats(now, reading?.standardError),
    state: stale ? 'stale' : undefined,
  }
}

export function shiftCell(measure: Measure, now: LiveReading, before: LiveReading): HeatmapCell {
  if (!now.reading) return valueCell(measure, now)
  if (before.failure !== null) return valueCell(measure, before)
  const stale = now.stale || before.stale
  const [isLost, wasLost] = [now, before].map((side) => valueCell(measure, side).isLost)
  // A fight that has become shorter by being lost has not become quicker.
  if (isLost && !stale) return { ...valueCell(measure, now), value: null }
  if (wasLost && !stale) return { value: null, label: 'won' }
  if (!before.reading) return stale ? { value: null, state: 'stale' } : { value: null, label: 'new' }
  const value = now.reading.value - before.reading.value
  if (stale) return { value, state: 'stale' }
  const { noise, standardError } = movementOf(before.reading, now.reading)
  const isSketch = now.isSketch || before.isSketch
  return { value, ...caveats({ ...now, isSketch }, standardError), state: noise ? 'noise' : undefined }
}

/** The rest of what is known of the very fight that the reading is of. A chance of nothing is left out. */
function otherFigures(board: Board, measure: Measure, { result, reading }: LiveReading): Detail[] {
  const usual = result && board.read(result, 'win', board.usualVariant)
  if (!usual || JSON.stringify(usual.variant) !== JSON.stringify(reading?.variant)) return []
  return CELL_MEASURES.flatMap((other): Detail[] => {
    const figure = result.measures[other]
    const isTelling = figure && other !== measure && (other === 'win' || figure.value > ROUNDING)
    return isTelling ? [[measureInfo(other).label, formatFigure(other, figure)]] : []
  })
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
  const { standardError } = now.reading
  const details: Detail[] = []
  if (before?.reading) {
    details.push([
      'From baseline',
      `${formatFigure(measure, before.reading)} → ${formatFigure(measure, now.reading)}`,
    ])
  }
  details.push(...otherFigures(board, measure, now))
  details.push(...(board.facts?.(now.result, now.reading, nameOf) ?? []))
  const sampled = standardError > 0 || (now.result && now.result.method !== 'exact')
  const error = formatMeasureShift(measure, standardError, 2).replace('+', '')
  details.push(['Precision', sampled ? `${now.isSketch ? 'So far' : 'Sampled,'} ± ${error}` : 'Exact'])
  if (now.result?.approximate) details.push(['Approximate', reasonsInShort(now.result.approximate)])
  return details
}
