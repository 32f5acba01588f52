/** Shapes to start a curve from. */
import { withoutNoise } from '../arithmetic'
import type { CurveShape } from '../formula/curve'
import type { JsonObject, ProjectDocument } from '../project/document'
import { idsOf } from '../project/vocabulary'
import type { Point } from './curve-points'

export interface StartingShape {
  readonly name: string
  readonly shape: CurveShape
  /** The points between the two ends, as shares of the way along and of the way up. */
  readonly bends: readonly Point[]
}

const along = (shares: readonly number[], rise: (share: number) => number): Point[] =>
  shares.map((share) => [share, rise(share)])

export const STARTING_SHAPES: readonly StartingShape[] = [
  { name: 'Straight line', shape: 'linear', bends: [] },
  { name: 'Soft cap', shape: 'linear', bends: [[0.39, 0.75]] },
  { name: 'Exponential', shape: 'smooth', bends: along([0.2, 0.4, 0.6, 0.8], (t) => (32 ** t - 1) / 31) },
  {
    name: 'Diminishing returns',
    shape: 'smooth',
    bends: along([0.1, 0.25, 0.5], (t) => (5 * t) / (1 + 4 * t)),
  },
  {
    name: 'S-curve',
    shape: 'smooth',
    bends: along([0.25, 0.5, 0.75], (t) => t ** 2 / (t ** 2 + (1 - t) ** 2)),
  },
]

/** The shape stretched between two ends. Over a wide span its points fall on whole numbers. */
export function stretchShape({ bends }: StartingShape, first: Point, last: Point): number[][] {
  const between = (axis: 0 | 1, share: number): number => {
    const span = last[axis] - first[axis]
    const value = first[axis] + span * share
    return Math.abs(span) >= 20
      ? Math.round(value) + 0
      : withoutNoise(first[axis] + Number((span * share).toPrecision(3)))
  }
  return [[...first], ...bends.map(([x, y]) => [between(0, x), between(1, y)]), [...last]]
}

export function newCurve(doc: ProjectDocument, start: StartingShape, lastLevel: number): JsonObject {
  const taken = new Set(idsOf(doc, 'curves'))
  let number = taken.size + 1
  while (taken.has(`curve${number}`)) number++
  return {
    id: `curve${number}`,
    name: start.name,
    points: stretchShape(start, [1, 0], [lastLevel > 1 ? lastLevel : 100, 100]),
    ...(start.shape === 'smooth' && { shape: start.shape }),
  }
}
