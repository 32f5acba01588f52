import { ADDING_ERROR } from '../arithmetic'
import { isShare, measureInfo, type Measure } from '../measures'
import { memoize } from '../memo'

const MINUS = '−'
const formats = new Map<number, Intl.NumberFormat>()

/** At most `digits` decimals, with thousands grouped: 1,204.5. */
export function formatNumber(value: number, digits: number = 2): string {
  const style = { maximumFractionDigits: digits, signDisplay: 'negative' } as const
  const format = memoize(formats, digits, () => new Intl.NumberFormat('en', style))
  return format.format(value).replace('-', MINUS)
}

/**
 * 0.5432 is "54.3%". Only what is certain reads as 0% or 100%: all else is "<0.1%" or ">99.9%",
 * and so is a sample that happened to go one way.
 */
export function formatPercent(share: number, digits: number = 1, isSampled: boolean = false): string {
  const [text, step] = [formatFixed(share * 100, digits), 10 ** -digits]
  if (Number(text) === 0 && (share > 0 || isSampled)) return `<${formatFixed(step, digits)}%`
  if (Number(text) === 100 && (share < 1 - ADDING_ERROR || isSampled))
    return `>${formatFixed(100 - step, digits)}%`
  return `${text}%`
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

/** What follows a figure of the measure: "%", " turns", or nothing where its name says what is counted. */
export function unitOf(measure: Measure): string {
  return { share: '%', turns: ' turns', amount: '' }[measureInfo(measure).unit]
}

export function formatMeasure(
  measure: Measure,
  value: number,
  digits: number = 1,
  isSampled: boolean = false,
): string {
  return isShare(measure)
    ? formatPercent(value, digits, isSampled)
    : formatFixed(value, digits) + unitOf(measure)
}

export function formatMeasureShift(measure: Measure, shift: number, digits: number = 1): string {
  return isShare(measure) ? formatPoints(shift, digits) : formatSigned(shift, digits) + unitOf(measure)
}
