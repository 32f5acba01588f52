import { roundAtLeast, ROUNDING, withoutNoise } from '../arithmetic'
import { meanOf } from '../combat/shots/distribution'
import { damageDealt } from '../combat/shots/spread'
import { toFloat } from '../formula/num'
import { InputError, unlessFaulty } from '../problem'
import type { Rules } from '../project/resolved'
import { EDGE } from './edge'
import { inputsAt, type Probe } from './probe'

export type Range = readonly [from: number, to: number]

const EDGE_RANGES: readonly Range[] = [
  [-10, 15],
  [-20, 10],
  [-30, 30],
  [-75, 125],
  [-100, 220],
]
const OTHER_RANGES: readonly Range[] = [1, 10, 20, 50, 100, 200, 500].map((to) => [0, to])
const MAX_STEPS = 320
const YES_OR_NO = /\.(tags\..+|bleeding|stunned|afraid)$/

/** What the charts can run against, the most telling first. */
export function axesOf({ held }: Probe): string[] {
  const rank = (name: string): number => (name === 'armor' ? 0 : YES_OR_NO.test(name) ? 2 : 1)
  const names = [...held.keys()].sort((a, b) => rank(a) - rank(b))
  return held.has('accuracy') || names.length === 0 ? [EDGE, ...names] : names
}

/** The narrowest round range outside which the mean damage has all but stopped changing. */
export function usualRange(ruleSets: readonly Rules[], probe: Probe, axis: string): Range {
  const held = toFloat(probe.held.get(axis) ?? 0)
  if (/\.health$/.test(axis)) return [0, Math.max(1, held)]
  const isShare = axis === 'resist' || axis === 'bonus' || (held > 0 && held < 1)
  if (isShare || YES_OR_NO.test(axis)) return [0, Math.max(1, Math.ceil(held))]
  const ranges = axis === EDGE ? EDGE_RANGES : OTHER_RANGES.filter(([, to]) => to >= held)
  const widest = ranges.at(-1) ?? [0, Math.ceil(2 * held)]
  const settles = (range: Range): boolean =>
    ruleSets.every((rules) => {
      const meanAt = (value: number): number =>
        unlessFaulty(() => meanOf(damageDealt(rules, inputsAt(probe, axis, value)))) ?? 0
      const [ends, limits] = [range.map(meanAt), widest.map(meanAt)]
      return ends.every((mean, end) => Math.abs(mean - limits[end]) <= 0.02 * Math.max(...limits))
    })
  return ranges.find(settles) ?? widest
}

/** Round values across a range: whole ones wherever there are enough of them to draw a line. */
export function valuesAcross([from, to]: Range): number[] {
  if (!(to > from)) throw new InputError('The range must run from a lower number to a higher one.')
  const least = to - from >= 5 ? Math.max(1, (to - from) / MAX_STEPS) : (to - from) / 100
  const step = roundAtLeast(least)
  const first = Math.ceil(from / step - ROUNDING)
  const length = Math.floor(to / step + ROUNDING) - first + 1
  return Array.from({ length }, (_, index) => withoutNoise((first + index) * step))
}
