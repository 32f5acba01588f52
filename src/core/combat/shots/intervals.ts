/**
 * Arithmetic on batches of intervals that are sure to hold the exact result. Equal ends mean that it is known
 * exactly, and NaN that nothing is known, as where the exact arithmetic would fail.
 */
import type { Operator } from '../../formula/expr'
import { toFloat, type Num } from '../../formula/num'

export const BATCH = 64

export class Intervals {
  readonly low: number[] = new Array<number>(BATCH).fill(NaN)
  readonly high: number[] = new Array<number>(BATCH).fill(NaN)

  /** Each is that number. */
  static of(value: Num): Intervals {
    const all = new Intervals()
    const float = toFloat(value)
    const isExact = typeof value === 'number' || 256n % value.d === 0n
    for (let i = 0; i < BATCH; i++) all.set(i, float, float, isExact)
    return all
  }

  /** Allows for rounding, unless the operands were exact and the result is one that doubles work out exactly. */
  set(i: number, low: number, high: number, isFromExact: boolean): void {
    if (isFromExact && isShort(low)) {
      this.low[i] = this.high[i] = low
    } else {
      const slack = high - low < HUGE && Math.abs(low) < HUGE ? ROUNDING : NaN
      this.low[i] = low - Math.abs(low) * slack
      this.high[i] = high + Math.abs(high) * slack
    }
  }
}

/** It also covers the 15 digits to which roots, powers and logarithms are cut. */
const ROUNDING = 1e-14
const HUGE = 1e200

/** Sums and products of multiples of 1/256 are exact up to this size. */
function isShort(value: number): boolean {
  return Math.abs(value) < 2 ** 36 && Math.floor(value * 256) === value * 256
}

/** Fills the first `count` of `to`. An operation with fewer operands ignores the rest. */
export type Operation = (count: number, to: Intervals, a: Intervals, b: Intervals, c: Intervals) => void

const isExact = ({ low, high }: Intervals, i: number): boolean => low[i] === high[i]

const add: Operation = (count, to, a, b) => {
  for (let i = 0; i < count; i++)
    to.set(i, a.low[i] + b.low[i], a.high[i] + b.high[i], isExact(a, i) && isExact(b, i))
}

const subtract: Operation = (count, to, a, b) => {
  for (let i = 0; i < count; i++)
    to.set(i, a.low[i] - b.high[i], a.high[i] - b.low[i], isExact(a, i) && isExact(b, i))
}

const multiply: Operation = (count, to, a, b) => {
  for (let i = 0; i < count; i++) {
    const [lows, highs] = [a.low[i] * b.low[i], a.high[i] * b.high[i]]
    const areExact = isExact(a, i) && isExact(b, i)
    if (a.low[i] >= 0 && b.low[i] >= 0) to.set(i, lows, highs, areExact)
    else setAround(to, i, lows, highs, a.low[i] * b.high[i], a.high[i] * b.low[i], areExact)
  }
}

const divide: Operation = (count, to, a, b) => {
  for (let i = 0; i < count; i++) {
    const [low, high] = [a.low[i] / b.high[i], a.high[i] / b.low[i]]
    const areExact = isExact(a, i) && isExact(b, i) && isShort(a.low[i]) && low * b.low[i] === a.low[i]
    if (a.low[i] >= 0 && b.low[i] > 0) to.set(i, low, high, areExact)
    else if (b.low[i] > 0 || b.high[i] < 0)
      setAround(to, i, low, high, a.low[i] / b.low[i], a.high[i] / b.high[i], areExact)
    else to.set(i, NaN, NaN, false)
  }
}

const power: Operation = (count, to, a, b) => {
  for (let i = 0; i < count; i++) {
    const [low, high] = a.low[i] > 0 ? [a.low[i], a.high[i]] : [NaN, NaN]
    const ends = [low ** b.low[i], low ** b.high[i], high ** b.low[i], high ** b.high[i]]
    // NaN to the power of 0 is 1.
    to.set(i, unlessTiny(Math.min(...ends)) + 0 * low, Math.max(...ends) + 0 * low, false)
  }
}

function setAround(
  to: Intervals,
  i: number,
  p: number,
  q: number,
  r: number,
  s: number,
  exact: boolean,
): void {
  to.set(i, Math.min(p, q, r, s), Math.max(p, q, r, s), exact)
}

/** The exact arithmetic takes the tiniest results for 0. */
function unlessTiny(value: number): number {
  return value < 1 / HUGE ? 0 : value
}

/** For a function that never falls as its operands rise, and needs no rounding. */
const rising =
  (work: (a: number, b: number, c: number) => number): Operation =>
  (count, to, a, b, c) => {
    for (let i = 0; i < count; i++) {
      to.low[i] = work(a.low[i], b.low[i], c.low[i])
      to.high[i] = work(a.high[i], b.high[i], c.high[i])
    }
  }

const risingRoughly =
  (work: (a: number) => number): Operation =>
  (count, to, a) => {
    for (let i = 0; i < count; i++) to.set(i, work(a.low[i]), work(a.high[i]), false)
  }

/** `holds` is given the sign of a − b. */
const comparing =
  (holds: (sign: number) => boolean): Operation =>
  (count, to, a, b) => {
    for (let i = 0; i < count; i++) {
      const areEqual = a.low[i] === b.high[i] && a.high[i] === b.low[i]
      const sign = a.low[i] > b.high[i] ? 1 : a.high[i] < b.low[i] ? -1 : areEqual ? 0 : NaN
      to.low[i] = to.high[i] = Number.isNaN(sign) ? NaN : Number(holds(sign))
    }
  }

const choose: Operation = (count, to, a, b, c) => {
  for (let i = 0; i < count; i++) {
    const chosen = a.low[i] > 0 || a.high[i] < 0 ? b : a.low[i] === 0 && a.high[i] === 0 ? c : null
    to.low[i] = chosen ? chosen.low[i] : NaN
    to.high[i] = chosen ? chosen.high[i] : NaN
  }
}

/** The other operators are put in terms of these. */
export const OPERATIONS = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '^': power,
  '==': comparing((sign) => sign === 0),
  '!=': comparing((sign) => sign !== 0),
  '<': comparing((sign) => sign < 0),
  '<=': comparing((sign) => sign <= 0),
  '>': comparing((sign) => sign > 0),
  '>=': comparing((sign) => sign >= 0),
  if: choose,
  min: rising((a, b) => Math.min(a, b)),
  max: rising((a, b) => Math.max(a, b)),
  floor: rising((a) => Math.floor(a)),
  ceil: rising((a) => Math.ceil(a)),
  trunc: rising((a) => Math.trunc(a)),
  round: rising((a) => Math.sign(a) * Math.round(Math.abs(a))),
  sqrt: risingRoughly(Math.sqrt),
  exp: risingRoughly((a) => (a < -400 ? NaN : Math.exp(a))),
  ln: risingRoughly(Math.log),
} satisfies Partial<Record<Operator, Operation>>
