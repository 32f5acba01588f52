import { CELL_MEASURES, type Measure } from '../measures'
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

export function isMostlyDrawn({ measures }: Solution): boolean {
  return (measures.draw?.value ?? 0) > MOSTLY
}
