import type { Cell } from '../../boards/cell'
import { isLeftover, isShare, type Measure } from '../../measures'
import { measureName } from '../../wording/figures'
import { formatCount, formatFixed, formatMeasure } from '../../wording/numbers'
import type { Span } from '../numbers/span'
import { figureText, type Proposal } from './proposal'

/** How near a target counts as reaching it, unless the designer says otherwise. */
export function usualTolerance(measure: Measure): number {
  return isShare(measure) ? 0.01 : 0.1
}

export interface TuneRequest {
  /** The numbers that may move. All others are locked. */
  readonly spans: readonly Span[]
  /** Each proposal gives its figure. */
  readonly matchup?: Cell
  /** Of that figure, the target and the side effects. Default: the win rate with a matchup, and else the lead measure. */
  readonly measure?: Measure
  /** For `matchup`. Without one, the search aims at the goals. */
  readonly target?: { readonly value: number; readonly within: number }
  /** The ids of the goals to aim at. Default: all. */
  readonly goals?: readonly string[]
}

export interface TuneProgress {
  readonly tried: number
  /** The most that it will try. It usually ends well before. */
  readonly most: number
  readonly best: Proposal | null
}

export interface TuneResult {
  /** Best first; at least one. Where nothing comes closer than the game as it stands, one that changes nothing. */
  readonly proposals: readonly Proposal[]
  readonly reached: boolean
  /** True where the whole space was covered, so that nothing in it is better than the first proposal. */
  readonly isProven: boolean
  readonly tried: number
}

function aimText(measure: Measure, value: number): string {
  const [name, figure] = [measureName(measure), formatMeasure(measure, value)]
  if (measure === 'healthLeft' || isLeftover(measure)) return `${figure} ${name}`
  return name.startsWith('turns') ? `${formatFixed(value)} ${name}` : `a ${name} of ${figure}`
}

/** What the search came to, in a sentence or two. */
export function describeResult(
  { target, measure = 'win' }: TuneRequest,
  { proposals, reached, isProven, tried }: TuneResult,
): string {
  const [{ changes, value, retest }] = proposals
  const aim = target ? aimText(measure, target.value) : 'the goals'
  if (reached && changes.length === 0) return `The game already meets ${aim}. Nothing needs to change.`
  if (reached) {
    const proof = isProven
      ? `Nothing in these ranges is ${target ? 'closer' : 'smaller'} than the first.`
      : ''
    return `Found ${formatCount(proposals.filter(({ meetsAim }) => meetsAim).length, 'way')} to meet ${aim}, in ${formatCount(tried, 'try', 'tries')}. ${proof}`.trim()
  }
  if (retest === 'refuted')
    return `The search reached ${aim}, but battles that it never saw did not bear that out. Allow more room, take finer steps, or lower the target error.`
  const verdict = isProven
    ? `These ranges cannot reach ${aim}.`
    : `None of ${formatCount(tried, 'try', 'tries')} reached ${aim}.`
  const closest =
    target && value !== null
      ? `The closest is ${figureText(proposals[0], measure, value)}.`
      : 'The closest comes first.'
  if (changes.length === 0)
    return `${verdict} Nothing tried comes closer than the game as it stands. Widen a range, or let more numbers move.`
  return `${verdict} ${closest} Widen a range, or let more numbers move.`
}
