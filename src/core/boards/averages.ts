import { meanEstimate } from '../estimates'
import { LEAD_MEASURES } from '../lead-measures'
import { CELL_MEASURES, type Figures, type Measure } from '../measures'
import { meanOver, MOSTLY } from '../merit'
import type { Solution } from './cell'

/** An item's mean figures. Null is a measure that has no value, and a missing one is not known for such an item. */
export type Averages = Readonly<Partial<Record<Measure, number | null>>>

export function averagesOf(solutions: readonly Solution[]): Averages {
  const averageBy = (measure: Measure): number | null =>
    meanOver(
      measure,
      solutions.map(({ measures }) => ({ value: measures[measure]?.value ?? null, win: measures.win.value })),
    )
  return Object.fromEntries(CELL_MEASURES.map((measure) => [measure, averageBy(measure)]))
}

/** For sampled battles: the means by each lead measure, with what it takes to pair them with another version's. */
export function pairedAveragesOf(solutions: readonly Solution[]): { readonly paired?: Figures } {
  if (!solutions.some(({ measures }) => measures.win.batches)) return {}
  const meanBy = (measure: Measure): Figures[Measure] =>
    meanEstimate(solutions.flatMap(({ measures }) => measures[measure] ?? []))
  return { paired: Object.fromEntries(LEAD_MEASURES.map((measure) => [measure, meanBy(measure)])) }
}

export function isMostlyDrawn({ measures }: Solution): boolean {
  return (measures.draw?.value ?? 0) > MOSTLY
}
