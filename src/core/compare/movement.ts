/** One figure before and after, and whether the step between them is more than chance. */
import { ROUNDING } from '../arithmetic'
import { differenceOf, errorOfMean, meanEstimate, NOISE_ERRORS } from '../estimates'
import { isShare, measureInfo, type Estimate, type Measure } from '../measures'
import { formatFigure, formatLength } from '../wording/figures'
import { formatMeasureShift } from '../wording/numbers'

/** Anything less is printed as no change. */
const LEAST_SHOWN = { share: 0.0005, turns: 0.05, amount: 0.05 }

export interface Movement {
  readonly before: number
  readonly after: number
  /** Of the difference. 0 where both are exact. */
  readonly standardError: number
  /** True for a sampled shift that is within its noise. */
  readonly noise: boolean
  /** The two figures, each with its own error and bound. */
  readonly ends: readonly [before: Estimate, after: Estimate]
}

type Step = Pick<Movement, 'before' | 'after'>

export function sizeOf({ before, after }: Step): number {
  return Math.abs(after - before)
}

export function hasMoved(step: Step): boolean {
  return sizeOf(step) > ROUNDING
}

export function isReal(movement: Movement): boolean {
  return hasMoved(movement) && !movement.noise
}

export function isEnoughToShow(measure: Measure, shift: number): boolean {
  return Math.abs(shift) >= LEAST_SHOWN[measureInfo(measure).unit]
}

/** More than noise, and more than rounding would hide. */
export function shows(measure: Measure, movement: Movement): boolean {
  return isReal(movement) && isEnoughToShow(measure, sizeOf(movement))
}

export function helpsPlayer(measure: Measure, shift: number): boolean {
  return shift > 0 === (measureInfo(measure).better === 'higher')
}

function between(ends: Movement['ends'], standardError: number): Movement {
  const step = { before: ends[0].value, after: ends[1].value }
  const noise = hasMoved(step) && sizeOf(step) <= NOISE_ERRORS * standardError
  return { ...step, standardError, noise, ends }
}

export function movementOf(before: Estimate, after: Estimate): Movement {
  return between([before, after], differenceOf(before, after).standardError)
}

export function meanMovement(movements: readonly Movement[]): Movement {
  const [before, after] = [0, 1].map((side) => meanEstimate(movements.map(({ ends }) => ends[side])))
  return before.batches && after.batches
    ? movementOf(before, after)
    : between([before, after], errorOfMean(movements))
}

/** "54% → 61%", "3.0 → 2.5 turns". `digits` is for shares. */
export function stepText(measure: Measure, [before, after]: Movement['ends'], digits: number = 1): string {
  return isShare(measure)
    ? `${formatFigure(measure, before, digits)} → ${formatFigure(measure, after, digits)}`
    : `${formatLength(before)} → ${formatFigure(measure, after)}`
}

/** The fewest decimals at which a share's step can be read. */
export function digitsFor(step: Step): number {
  return sizeOf(step) < 0.02 ? 1 : 0
}

/** "+7.0 pts", "−0.5 turns". A length that the turn limit cut short gives only a bound on its shift, if that. */
export function shiftText(measure: Measure, { before, after, ends }: Movement): string {
  const text = formatMeasureShift(measure, after - before)
  const [shorter, longer] = after > before ? ends : [ends[1], ends[0]]
  return shorter.atLeast ? 'unknown' : longer.atLeast ? `${text} or more` : text
}
