import { isShare, type Measure } from '../measures'

const MINUS = '−'
const formats = new Map<number, Intl.NumberFormat>()

/** At most `digits` decimals, with thousands grouped: 1,204.5. */
export function formatNumber(value: number, digits: number = 2): string {
  if (!formats.has(digits)) {
    formats.set(
      digits,
      new Intl.NumberFormat('en', { maximumFractionDigits: digits, signDisplay: 'negative' }),
    )
  }
  return formats.get(digits)!.format(value).replace('-', MINUS)
}

/** 0.5432 is "54.3%". */
export function formatPercent(share: number, digits: number = 1): string {
  return `${formatFixed(share * 100, digits)}%`
}

/** Exactly `digits` decimals, and never "−0.0". */
export function formatFixed(value: number, digits: number = 1): string {
  if (!Number.isFinite(value)) return formatNumber(value)
  const size = Math.abs(value).toFixed(digits)
  return value < 0 && Number(size) > 0 ? MINUS + size : size
}

/** "+1.5" or "−1.5"; what rounds to nothing has no sign. */
export function formatSigned(value: number, digits: number = 1): string {
  const text = formatFixed(value, digits)
  return value > 0 && Number(text) !== 0 ? `+${text}` : text
}

/** A shift between two shares: 0.071 is "+7.1 pts". */
export function formatPoints(shift: number, digits: number = 1): string {
  return `${formatSigned(shift * 100, digits)} pts`
}

/** "1 enemy", "12 enemies". */
export function formatCount(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

export function formatMeasure(measure: Measure, value: number, digits: number = 1): string {
  return isShare(measure) ? formatPercent(value, digits) : `${formatFixed(value, digits)} turns`
}

export function formatMeasureShift(measure: Measure, shift: number, digits: number = 1): string {
  return isShare(measure) ? formatPoints(shift, digits) : `${formatSigned(shift, digits)} turns`
}
