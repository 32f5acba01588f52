import { InputError, type Path } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { placeOf } from '../../project/place'
import { requireKnob, tidy, type Knob } from './knob'

/** The values that a number may take: `from`, then a step at a time up to `to`. */
export interface Span {
  readonly path: Path
  readonly from: number
  readonly to: number
  readonly step: number
}

const MAX_DECIMALS = 6
const LARGEST = 1e15

/** The coarsest of 1, 0.1, 0.01, … on which all these values lie. */
function precisionOf(values: readonly number[]): number {
  let decimals = 0
  while (decimals < MAX_DECIMALS && values.some((value) => !Number.isInteger(tidy(value * 10 ** decimals))))
    decimals++
  return tidy(10 ** -decimals)
}

/** The finest step that a designer would write, going by how the number and the ends of its range are written. */
export function finestStep(
  { isWhole, isShare, value, finest = 1 }: Knob,
  ends: readonly number[] = [],
): number {
  return isWhole ? 1 : Math.min(precisionOf([value, ...ends]), isShare ? 0.01 : finest)
}

/** The largest of 1, 2, 5, 10, … (and 0.5, 0.2, …) that is at most `size`. */
function roundStep(size: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(size))
  return tidy(magnitude * ([5, 2].find((factor) => factor * magnitude <= size) ?? 1))
}

/** About half its size either way, in round steps. */
export function usualSpan(knob: Knob): Span {
  const { path, value, least, isShare } = knob
  const magnitude = Math.max(Math.abs(value), knob.magnitude?.() ?? 0)
  const finest = finestStep(knob, [Number(magnitude.toPrecision(2))])
  const reach = Math.max(magnitude / 2, (isShare ? 10 : 4) * finest)
  const step = Math.max(finest, roundStep(reach / 10))
  const from = Math.max(least, tidy(Math.ceil(tidy((value - reach) / step)) * step))
  const to = tidy(Math.floor(tidy((value + reach) / step)) * step)
  return { path, from, to: isShare && value <= 1 ? Math.min(1, to) : to, step }
}

export function countOf({ from, to, step }: Span): number {
  return Math.floor(tidy((to - from) / step)) + 1
}

export function valueIn({ from, step }: Span, index: number): number {
  return tidy(from + index * step)
}

/** At most `most` of its values, evenly spread, with both ends. */
export function spread(span: Span, most: number = Infinity): number[] {
  const count = countOf(span)
  const length = Math.min(count, most)
  return Array.from({ length }, (_, at) =>
    valueIn(span, length === 1 ? 0 : Math.round((at * (count - 1)) / (length - 1))),
  )
}

/** The value of the span that is nearest to any number. */
export function snap(span: Span, value: number): number {
  return valueIn(span, Math.min(countOf(span) - 1, Math.max(0, Math.round((value - span.from) / span.step))))
}

export function spanFault({ isWhole, least }: Knob, { from, to, step }: Span): string | null {
  if (from > to) return 'A range goes from low to high.'
  if (Math.max(-from, to) > LARGEST) return 'The range is too large: the limit is 10^15.'
  if (!(step >= 10 ** -MAX_DECIMALS)) return 'The step must be above 0, and 0.000001 at the finest.'
  if (isWhole && !(Number.isInteger(from) && Number.isInteger(step)))
    return 'This number is whole, so its range must start on a whole number and go in whole steps.'
  return to < least ? `This number cannot go below ${least}.` : null
}

/** The knob of each span. Throws an `InputError` for a span that makes no sense. */
export function knobsOf(doc: ProjectDocument, spans: readonly Span[]): Knob[] {
  const paths = spans.map(({ path }) => JSON.stringify(path))
  return spans.map((span, index) => {
    const knob = requireKnob(doc, span.path)
    const fault = paths.indexOf(paths[index]) < index ? 'This number is listed twice.' : spanFault(knob, span)
    if (fault) throw InputError.at(placeOf(doc, span.path), fault)
    return knob
  })
}
