import { ROUNDING } from '../../arithmetic'
import { countOf, snap, spread, type Span } from '../numbers/span'

/** One value for each number. */
export type Point = readonly number[]

export interface Score {
  /** How far it is from the aim: 0 meets it exactly, and Infinity is no valid game. */
  readonly miss: number
  /** The positions of the numbers that can affect a cell which still misses the aim. */
  readonly blamed: readonly number[]
}

export interface Candidate extends Score {
  readonly point: Point
  /** How many numbers it changes. */
  readonly touched: number
  /** The changes summed, each as a share of its number's range. */
  readonly size: number
}

type ChangeSize = Pick<Candidate, 'touched' | 'size'>

/** Fewer numbers first, then smaller moves. */
export function bySmallness(a: ChangeSize, b: ChangeSize): number {
  return a.touched - b.touched || (Math.abs(a.size - b.size) > ROUNDING ? a.size - b.size : 0)
}

/** Closest first, and then smallest. */
export function byMerit(a: Candidate, b: Candidate): number {
  return Math.abs(a.miss - b.miss) > ROUNDING ? a.miss - b.miss : bySmallness(a, b)
}

/** Every setting that a search may try. A number may also stay as it is, unless that is outside its span. */
export class Space {
  /** The smallest change that lies within the spans. */
  readonly start: Point

  constructor(
    readonly spans: readonly Span[],
    readonly origin: Point,
  ) {
    this.start = spans.map((span, index) => {
      const value = origin[index]
      return value >= span.from && value <= span.to ? value : snap(span, value)
    })
  }

  /** How many points there are, with only these numbers free. */
  count(free: readonly number[]): number {
    const offGrid = (index: number): boolean =>
      snap(this.spans[index], this.start[index]) !== this.start[index]
    return free.reduce((product, index) => product * (countOf(this.spans[index]) + Number(offGrid(index))), 1)
  }

  changeAt(point: Point): ChangeSize {
    let [touched, size] = [0, 0]
    this.spans.forEach(({ from, to, step }, index) => {
      if (point[index] === this.origin[index]) return
      touched++
      size += Math.abs(point[index] - this.origin[index]) / Math.max(to - from, step)
    })
    return { touched, size }
  }

  /** Smallest change first. */
  everyPoint(free: readonly number[]): Point[] {
    let points = [this.start]
    for (const index of free) {
      const values = [...new Set([this.start[index], ...spread(this.spans[index])])]
      points = points.flatMap((point) => values.map((value) => point.with(index, value)))
    }
    return points.sort((a, b) => bySmallness(this.changeAt(a), this.changeAt(b)))
  }

  /** True where `b` makes each of `a`'s moves, as far or further, and so is no real alternative to it. */
  includes(a: Point, b: Point): boolean {
    const moves = a.map((value, index) => [value - this.start[index], b[index] - this.start[index]])
    return moves.every(([first, second]) => first === 0 || second / first >= 1)
  }
}
