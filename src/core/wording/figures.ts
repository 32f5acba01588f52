import { exceedsError } from '../estimates'
import { isShare, measureInfo, type Estimate, type Measure } from '../measures'
import { formatFixed, formatMeasureShift, formatPercent, unitOf } from './numbers'

/** A measure's name as it stands in a sentence: "health left". */
export function measureName(measure: Measure): string {
  return measureInfo(measure).label.toLowerCase()
}

/** `isSampled` is for a figure that is known to have an error, though not how large. */
type Figure = Pick<Estimate, 'value'> & Partial<Estimate> & { readonly isSampled?: boolean }

/** A length with no unit. One that the turn limit cut short is a bound: "over 200". */
export function formatLength({ value, atLeast }: Figure, digits: number = 1): string {
  if (!atLeast) return formatFixed(value, digits)
  // A mean of 199.99 with a limit of 200 is no less "over 200" than one of 200.
  return `over ${Math.floor(value + 0.05)}`
}

/** "93.0%", ">99.9%", "3.2 turns", "over 200 turns"; and where the measure has no value, "no win". */
export function formatFigure(measure: Measure, figure: Figure | null, digits: number = 1): string {
  if (figure === null) return 'no win'
  const isSampled = !figure.isCount && Boolean(figure.isSampled ?? figure.standardError)
  if (isShare(measure)) return formatPercent(figure.value, digits, isSampled)
  return formatLength(figure, digits) + unitOf(measure)
}

/** "± 0.4", in points for a share. However small it is, it never reads as no error at all. */
export function formatError(measure: Measure, { standardError }: Pick<Estimate, 'standardError'>): string {
  const [scale, digits] = isShare(measure) ? [100, 1] : [1, 2]
  return `± ${formatFixed(Math.max(scale * standardError, 10 ** -digits), digits)}`
}

/** A difference with its error, "+7.1 pts ± 0.4". One that may be chance alone gets no figure. */
export function formatChange(measure: Measure, change: Estimate): string {
  const text = formatMeasureShift(measure, change.value)
  if (change.standardError === 0) return exceedsError(change) ? text : 'none'
  return exceedsError(change) ? `${text} ${formatError(measure, change)}` : 'too little to tell'
}
