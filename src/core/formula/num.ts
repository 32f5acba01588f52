import Fraction from 'fraction.js'

/**
 * An exact number. A plain `number` is always a safe integer, which keeps the usual arithmetic
 * cheap; everything else is a fraction. Make one from any other `number` with `fromFloat`.
 */
export type Num = number | Fraction

/** Thrown without a place; the formula that was being worked out adds it. */
export class ArithmeticError extends Error {}

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER)
/** Past this size a fraction is cut to a double's digits, so that no formula can grow without end. */
const MAX_PART = 1n << 1000n
const FLOAT_DIGITS = 15

function asFraction(value: Num): Fraction {
  return typeof value === 'number' ? new Fraction(value, 1) : value
}

function simplest(value: Fraction): Num {
  if (value.d === 1n && value.n <= MAX_SAFE) return Number(value.s * value.n)
  return value.n > MAX_PART || value.d > MAX_PART ? approximate(toFloat(value)) : value
}

/** Reads decimal digits, such as `-1.25` or `3e-7`, exactly. */
export function fromDecimal(text: string): Num {
  const [digits, exponent = '0'] = text.toLowerCase().split('e')
  const [whole, decimals = ''] = digits.split('.')
  const size = Math.abs(Number(text))
  if (!(size < 1e300)) throw new ArithmeticError('the result is not a finite number')
  if (size < 1e-280) return 0
  const shift = Number(exponent) - decimals.length
  const scale = 10n ** BigInt(Math.abs(shift))
  const top = BigInt(whole + decimals)
  return simplest(shift < 0 ? new Fraction(top, scale) : new Fraction(top * scale, 1n))
}

/** The decimal that a JSON number was written as: 0.1 is one tenth. */
export function fromFloat(value: number): Num {
  return Number.isSafeInteger(value) ? value + 0 : fromDecimal(String(value))
}

/** For results with no exact form. Dropping the last digits lets `exp(ln(8))` be 8. */
export function approximate(value: number): Num {
  return fromDecimal(value.toPrecision(FLOAT_DIGITS))
}

/** The simple fraction that a double stands for, such as 1/3 or 11/10, found by its continued fraction. */
export function nearestFraction(value: number): Num {
  if (Number.isSafeInteger(value)) return value + 0
  const size = Math.abs(value)
  let [top, bottom, lastTop, lastBottom] = [1, 0, 0, 1]
  for (let rest = size; bottom < 1e7 && top < 1e15; rest = 1 / (rest - Math.floor(rest))) {
    const whole = Math.floor(rest)
    ;[top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom]
    if (Number.isSafeInteger(top) && Math.abs(top / bottom - size) <= 1e-15 * size)
      return divide(Math.sign(value) * top, bottom)
  }
  return approximate(value)
}

export function toFloat(value: Num): number {
  if (typeof value === 'number') return value
  if (value.n <= MAX_PART && value.d <= MAX_PART) return Number(value.s * value.n) / Number(value.d)
  const bits = (part: bigint): number => part.toString(2).length
  const shift = 64 + bits(value.d) - bits(value.n)
  return Number(value.s * ((value.n << BigInt(shift)) / value.d)) * 2 ** -shift
}

/** Equal numbers, and only those, have equal keys. */
export function numKey(value: Num): string {
  return typeof value === 'number' ? String(value) : `${value.s * value.n}/${value.d}`
}

export function add(a: Num, b: Num): Num {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b
  if (a === 0) return b
  return b === 0 ? a : simplest(asFraction(a).add(asFraction(b)))
}

export function negate(value: Num): Num {
  return typeof value === 'number' ? 0 - value : value.neg()
}

export function subtract(a: Num, b: Num): Num {
  return add(a, negate(b))
}

export function multiply(a: Num, b: Num): Num {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0
  if (a === 1) return b
  return b === 1 ? a : simplest(asFraction(a).mul(asFraction(b)))
}

export function divide(a: Num, b: Num): Num {
  if (b === 0) throw new ArithmeticError('division by zero')
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b + 0
  return simplest(asFraction(a).div(asFraction(b)))
}

export function power(base: Num, exponent: Num): Num {
  if (base === 0 && compare(exponent, 0) < 0) throw new ArithmeticError('division by zero')
  if (typeof exponent !== 'number' || Math.abs(exponent) > 256) {
    return approximate(toFloat(base) ** toFloat(exponent))
  }
  let result: Num = 1
  for (let i = 0; i < Math.abs(exponent); i++) result = multiply(result, base)
  return exponent < 0 ? divide(1, result) : result
}

/** Negative, zero or positive as `a` is below, equal to or above `b`. */
export function compare(a: Num, b: Num): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : asFraction(a).compare(asFraction(b))
}

export function min(a: Num, b: Num): Num {
  return compare(a, b) <= 0 ? a : b
}

export function max(a: Num, b: Num): Num {
  return compare(a, b) >= 0 ? a : b
}

export function clamp(value: Num, low: Num, high: Num): Num {
  return max(low, min(value, high))
}

export function abs(value: Num): Num {
  return compare(value, 0) < 0 ? negate(value) : value
}

export function trunc(value: Num): Num {
  return typeof value === 'number' ? value : simplest(new Fraction((value.s * value.n) / value.d, 1n))
}

export function floor(value: Num): Num {
  if (typeof value === 'number' || value.d === 1n) return value
  return value.s < 0n ? subtract(trunc(value), 1) : trunc(value)
}

export function ceil(value: Num): Num {
  return negate(floor(negate(value)))
}

/** Halves go away from zero. */
export function round(value: Num): Num {
  if (typeof value === 'number') return value
  return trunc(add(value, new Fraction(value.s, 2n)))
}

export function sum(values: Iterable<Num>): Num {
  let total: Num = 0
  for (const value of values) total = add(total, value)
  return total
}

/** Rounds down to a plain number, for the fields that must be whole. */
export function wholePart(value: Num): number {
  return toFloat(floor(value))
}
