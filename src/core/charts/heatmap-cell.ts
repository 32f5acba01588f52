import type { Estimate, Measure } from '../measures'
import { isFalselyQuick, MOSTLY } from '../merit'
import type { HeatmapCell } from './heatmap-data'

/** How a cell's fights end, as far as that is known. */
export interface Endings {
  readonly win?: number
  readonly draw?: number
}

/** A figure as a heatmap's cell, marked where it is sampled, cut short, mostly lost or mostly drawn. */
export function heatmapCellOf(
  measure: Measure,
  figure: Estimate | null,
  { win, draw = 0 }: Endings,
): HeatmapCell {
  return {
    value: figure?.value ?? null,
    isSampled: Boolean(figure?.standardError),
    atLeast: figure?.atLeast,
    isLost: win !== undefined && isFalselyQuick(measure, win),
    isDrawn: draw > MOSTLY && measure !== 'draw',
  }
}
