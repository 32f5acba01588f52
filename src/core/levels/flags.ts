/** What stands out in results across levels: sudden falls, and one line passing another. */
import { meanOfKnown } from '../arithmetic'
import { NOISE_ERRORS } from '../estimates'
import { isShare, measureInfo, type Measure } from '../measures'
import { measureName } from '../wording/figures'
import { formatNumber, formatPercent } from '../wording/numbers'
import { stepName, type LevelLine, type LevelLines } from './lines'

/** `from` and `to` are positions among the steps. */
export interface Spike {
  readonly from: number
  readonly to: number
  readonly before: number
  readonly after: number
}

export interface Overtake {
  /** The position of the first step at which `leader` is ahead. */
  readonly at: number
  readonly leader: LevelLine
  readonly passed: LevelLine
}

export interface Flag {
  readonly kind: 'spike' | 'overtake'
  readonly from: number
  readonly to: number
  /** The figure at `to`. */
  readonly value: number
  readonly text: string
}

/** A lead counts once it is this wide, so that two lines which run together are not flagged at every wobble. */
const CLEAR_LEAD = 0.05
const WIDEST_SPIKE = 3
const STEPS_PER_WIDTH = 10

/** Falls of the lines' mean by `least` or more within a few steps. Falls that overlap are one spike. */
export function findSpikes({ steps, lines }: LevelLines, least: number): Spike[] {
  const means = steps.map((_, index) => meanOfKnown(lines.map(({ values }) => values[index])))
  const errors = steps.map((_, index) => meanOfKnown(lines.map((line) => line.errors?.[index] ?? null)) ?? 0)
  const width = Math.max(1, Math.min(WIDEST_SPIKE, Math.floor(steps.length / STEPS_PER_WIDTH)))
  const spikes: Spike[] = []
  means.forEach((after, to) => {
    for (let from = to - 1; after !== null && from >= Math.max(0, to - width); from--) {
      const before = means[from]
      if (
        before === null ||
        before - after < Math.max(least, NOISE_ERRORS * Math.hypot(errors[from], errors[to])) - 1e-12
      )
        continue
      const last = spikes.at(-1)
      if (!last || from >= last.to + Number(width > 1)) spikes.push({ from, to, before, after })
      else if (after < last.after) spikes[spikes.length - 1] = { ...last, to, after }
      break
    }
  })
  return spikes
}

function overtakesBetween(first: LevelLine, second: LevelLine): Overtake[] {
  const found: Overtake[] = []
  let [clearSide, side, since] = [0, 0, 0]
  first.values.forEach((value, index) => {
    const rival = second.values[index]
    if (value === null || rival === null) return
    const lead = value - rival
    if (Math.sign(lead) !== side) [side, since] = [Math.sign(lead), index]
    const doubt = NOISE_ERRORS * Math.hypot(first.errors?.[index] ?? 0, second.errors?.[index] ?? 0)
    if (Math.abs(lead) < Math.max(CLEAR_LEAD, doubt)) return
    const [leader, passed] = side > 0 ? [first, second] : [second, first]
    if (clearSide === -side) found.push({ at: since, leader, passed })
    clearSide = side
  })
  return found
}

/** Each place where a line that was clearly behind another goes on to be clearly ahead of it. */
export function findOvertakes(lines: readonly LevelLine[]): Overtake[] {
  return lines
    .flatMap((first, index) => lines.slice(index + 1).flatMap((second) => overtakesBetween(first, second)))
    .sort((a, b) => a.at - b.at)
}

/** Spikes first. `passing` words an overtake: "overtook", which suits a plural name too. Only shares are flagged. */
export function flagsOf(
  shown: LevelLines,
  leastSpike: number,
  passing: string,
  measure: Measure = 'win',
): Flag[] {
  if (!isShare(measure)) return []
  const isRisk = measureInfo(measure).better === 'lower'
  /** Turns a risk into its opposite, of which more is better, and back. */
  const turned = (value: number): number => (isRisk ? 1 - value : value)
  const lines = shown.lines.map((line) => ({
    ...line,
    values: line.values.map((value) => (value === null ? null : turned(value))),
  }))
  const at = (index: number): string => stepName(shown.steps, index)
  const shareAt = (index: number, value: number): string =>
    formatPercent(
      turned(value),
      1,
      lines.some(({ errors }) => errors?.[index]),
    )
  const spikes = findSpikes({ ...shown, lines }, leastSpike).map(({ from, to, before, after }): Flag => {
    const size = `${formatNumber((before - after) * 100, 1)} points, from ${shareAt(from, before)} to ${shareAt(to, after)}`
    return {
      kind: 'spike',
      from,
      to,
      value: turned(after),
      text: `From ${at(from)} to ${at(to)} the mean ${measureName(measure)} ${isRisk ? 'rose' : 'fell'} ${size}.`,
    }
  })
  const overtakes = findOvertakes(lines).map(({ at: to, leader, passed }): Flag => ({
    kind: 'overtake',
    from: to,
    to,
    value: turned(leader.values[to] ?? 0),
    text: `${leader.name} ${passing} ${passed.name} at ${at(to)}.`,
  }))
  return [...spikes, ...overtakes]
}
