import { ROUNDING } from '../arithmetic'
import type { LeadMeasure } from '../lead-measures'
import type { Thresholds } from '../project/resolved'
import type { CellResult } from './cell'

/**
 * The measure that tells a tier's rows apart. Where every row all but surely beats most columns,
 * the win rate says nothing, and what the win cost takes over.
 */
export function leadMeasureOf(
  results: readonly CellResult[],
  { measure, tolerance }: Pick<Thresholds, 'measure' | 'tolerance'>,
): LeadMeasure {
  if (measure !== 'auto') return measure
  const columns = new Set(results.map(({ column }) => column))
  const risky = results.filter(({ measures }) => measures.win.value < 1 - tolerance - ROUNDING)
  return new Set(risky.map(({ column }) => column)).size * 2 < columns.size ? 'healthLeft' : 'win'
}
