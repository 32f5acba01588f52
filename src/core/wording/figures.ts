import { isShare, measureInfo, type Estimate, type Measure } from '../measures'
import { formatFixed, formatPercent, unitOf } from './numbers'

/** A measure's name as it stands in a sentence: "health left". */
export function measureName(measure: Measure): string {
  return measureInfo(measure).label.toLowerCase()
}

type Figure = Pick<Estimate, 'value'> & Partial<Estimate>

/** A length with no unit. One that the turn limit cut short is a bound: "over 200". */
export function formatLength({ value, atLeast }: Figure, digits: number = 1): string {
  if (!atLeast) return formatFixed(value, digits)
  // A mean of 199.99 with a limit of 200 is no less "over 200" than one of 200.
  return `over ${Math.floor(value + 0.05)}`
}

/** "93.0%", ">99.9%", "3.2 turns", "over 200 turns"; and where the measure has no value, "no win". */
export function formatFigure(measure: Measure, figure: Figure | null, digits: number = 1): string {
  if (figure === null) return 'no win'
  if (isShare(measure)) return formatPercent(figure.value, digits, Boolean(figure.standardError))
  return formatLength(figure, digits) + unitOf(measure)
}
