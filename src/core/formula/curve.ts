import type { Curve } from './expr'
import { abs, add, compare, divide, multiply, numKey, subtract, sum, type Num } from './num'

export type CurveShape = 'linear' | 'smooth'
export type CurvePoint = readonly [x: Num, y: Num]

interface Segment {
  readonly width: Num
  readonly slope: Num
}

const signOf = (value: Num): number => Math.sign(compare(value, 0))

/** A weighted harmonic mean of the two sides, and level at a peak or a dip (Fritsch and Butland). */
function innerTangent(before: Segment, after: Segment): Num {
  if (signOf(before.slope) * signOf(after.slope) <= 0) return 0
  const first = sum([after.width, after.width, before.width])
  const second = sum([after.width, before.width, before.width])
  return divide(add(first, second), add(divide(first, before.slope), divide(second, after.slope)))
}

/** A three-point estimate, held back so that the curve never overshoots. */
function endTangent(end: Segment, next: Segment): Num {
  const lean = divide(multiply(end.width, subtract(end.slope, next.slope)), add(end.width, next.width))
  const tangent = add(end.slope, lean)
  if (signOf(tangent) !== signOf(end.slope)) return 0
  const steepest = multiply(3, end.slope)
  const turnsBack = signOf(end.slope) !== signOf(next.slope)
  return turnsBack && compare(abs(tangent), abs(steepest)) > 0 ? steepest : tangent
}

function tangentsOf(segments: readonly Segment[]): Num[] {
  const last = segments.length - 1
  return [
    endTangent(segments[0], segments[1]),
    ...segments.slice(1).map((after, index) => innerTangent(segments[index], after)),
    endTangent(segments[last], segments[last - 1]),
  ]
}

/** How far a cubic Hermite piece has risen, `run` past its start. */
function smoothRise({ width, slope }: Segment, start: Num, end: Num, run: Num): Num {
  const share = divide(run, width)
  const cubic = subtract(add(start, end), multiply(2, slope))
  const square = subtract(subtract(slope, start), cubic)
  return multiply(run, add(start, multiply(share, add(square, multiply(share, cubic)))))
}

function segmentHolding(points: readonly CurvePoint[], x: Num): number {
  let low = 0
  let high = points.length - 1
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (compare(points[middle][0], x) <= 0) low = middle
    else high = middle
  }
  return low
}

/** Needs at least one point, with x strictly rising. Both shapes are exact, and flat beyond the ends. */
export function makeCurve(points: readonly CurvePoint[], shape: CurveShape): Curve {
  const segments = points.slice(1).map(([x, y], index): Segment => {
    const width = subtract(x, points[index][0])
    return { width, slope: divide(subtract(y, points[index][1]), width) }
  })
  const tangents = shape === 'smooth' && segments.length > 1 ? tangentsOf(segments) : null
  const [first, last] = [points[0], points[points.length - 1]]

  const at = (x: Num): Num => {
    if (compare(x, first[0]) <= 0) return first[1]
    if (compare(x, last[0]) >= 0) return last[1]
    const index = segmentHolding(points, x)
    const run = subtract(x, points[index][0])
    const rise = tangents
      ? smoothRise(segments[index], tangents[index], tangents[index + 1], run)
      : multiply(segments[index].slope, run)
    return add(points[index][1], rise)
  }

  return { key: `${shape}:${points.map((point) => point.map(numKey).join(',')).join(';')}`, at }
}
