/** A curve as its editor handles it: plain points, the room around them, and the edits of one point. */
import { withoutNoise } from '../arithmetic'
import { makeCurve, type CurveShape } from '../formula/curve'
import { ArithmeticError, fromFloat, toFloat } from '../formula/num'
import { unlessThrown, type Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { itemsOf } from '../project/json'

export type Point = readonly [x: number, y: number]

export interface PlainCurve {
  readonly points: readonly Point[]
  readonly shape: CurveShape
}

export interface Axis {
  readonly min: number
  readonly max: number
  /** Between two labels. */
  readonly interval: number
  /** What a drag snaps to, and an arrow key moves by. */
  readonly step: number
}

export const pointsPath = (curve: number): Path => ['curves', curve, 'points']

/** Null where the points make no curve. `formulaValues` gives the coordinates that are written as formulas. */
export function readCurve(
  doc: ProjectDocument,
  curve: number,
  formulaValues: ReadonlyMap<string, number | string>,
): PlainCurve | null {
  const path = pointsPath(curve)
  const points = itemsOf(valueAt(doc, path)).map((pair, index): Point => {
    const [x = NaN, y = NaN] = itemsOf(pair).map((written, axis) =>
      typeof written === 'number'
        ? written
        : Number(formulaValues.get(JSON.stringify([...path, index, axis]))),
    )
    return [x, y]
  })
  const isSound = points.every(
    ([x, y], index) => Number.isFinite(x * y) && (index === 0 || x > points[index - 1][0]),
  )
  const shape = valueAt(doc, ['curves', curve, 'shape']) === 'smooth' ? 'smooth' : 'linear'
  return isSound && points.length > 0 ? { points, shape } : null
}

/** The curve's height at each x, as formulas get it. Empty where it is too steep to work out. */
export function traceCurve({ points, shape }: PlainCurve, xs: readonly number[]): Point[] {
  const trace = (): Point[] => {
    const { at } = makeCurve(
      points.map(([x, y]) => [fromFloat(x), fromFloat(y)]),
      shape,
    )
    return xs.map((x) => [x, toFloat(at(fromFloat(x)))])
  }
  return unlessThrown(ArithmeticError, trace) ?? []
}

/** Round ends with room to drag into: above the values, and below them unless they stop at 0. */
export function axisAround(values: readonly number[], room: number): Axis {
  const [low, high] = [Math.min(0, ...values), Math.max(...values)]
  const span = high - low || 10
  const power = 10 ** Math.floor(Math.log10(span / 6))
  const interval = withoutNoise(([1, 2, 5].find((factor) => factor * power >= span / 8) ?? 10) * power)
  return {
    min: low < 0 ? withoutNoise(Math.floor((low - span * room) / interval) * interval) : 0,
    max: withoutNoise(Math.ceil((low + span * (1 + room)) / interval) * interval),
    interval,
    step: withoutNoise(10 ** Math.floor(Math.log10(span / 20))),
  }
}

export function snap(value: number, { step }: Axis): number {
  return withoutNoise(Math.round(value / step) * step)
}

/** Where a point comes to rest: it cannot reach or pass its neighbours. */
export function restingPlace(points: readonly Point[], index: number, [x, y]: Point, step: number): Point {
  const [left, right] = [points[index - 1]?.[0] ?? -Infinity, points[index + 1]?.[0] ?? Infinity]
  if (x > left && x < right) return [x, y]
  const held = withoutNoise(x <= left ? left + step : right - step)
  return [held > left && held < right ? held : points[index][0], y]
}

/** A coordinate that is written as a formula stays one. */
export function moveChanges(doc: ProjectDocument, curve: number, index: number, to: Point): Change[] {
  return to.flatMap((value, axis): Change[] => {
    const path = [...pointsPath(curve), index, axis]
    const written = valueAt(doc, path)
    return typeof written === 'number' && written !== value ? [{ op: 'set', path, value }] : []
  })
}

/** Nothing where a point already has that x. */
export function insertChanges(points: readonly Point[], curve: number, point: Point): Change[] {
  if (points.some(([x]) => x === point[0])) return []
  const index = points.filter(([x]) => x < point[0]).length
  return [{ op: 'insert', path: [...pointsPath(curve), index], value: [...point] }]
}

/** A new point on the curve, in the middle of its widest gap. */
export function pointInWidestGap(curve: PlainCurve): Point {
  const { points } = curve
  const gaps = points.slice(1).map(([x], index) => x - points[index][0])
  if (gaps.length === 0) return [withoutNoise(points[0][0] + 10), points[0][1]]
  const widest = Math.max(...gaps)
  const [left, height] = points[gaps.indexOf(widest)]
  const x = widest >= 2 ? Math.round(left + widest / 2) : withoutNoise(left + widest / 2)
  return [x, Number((traceCurve(curve, [x]).at(0)?.[1] ?? height).toPrecision(6))]
}
