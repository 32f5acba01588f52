/** The places on the axis that tell two rule sets apart. */
import { ROUNDING } from '../arithmetic'
import { formatNumber } from '../wording/numbers'
import type { Range } from './axis'
import type { Study } from './study'

export interface Landmarks {
  /** Stretches on which the mean damage is the same. */
  readonly equal: readonly Range[]
  /** The values nearest to where one overtakes the other. */
  readonly crossings: readonly number[]
  readonly highest: Extreme | null
  readonly lowest: Extreme | null
  /** From where to the end of the axis the first rule set never misses, if it does before that. */
  readonly neverMissesFrom: number | null
}

interface Extreme {
  readonly at: number
  readonly ratio: number
}

const MAX_NAMED = 3

/** The first rule set's mean damage over the second's. */
export function ratiosOf({ ruleSets: [own, rival] }: Study): (number | null)[] {
  return own.points.map((point, index) => {
    const base = rival.points[index]?.mean
    return point && base ? point.mean / base : null
  })
}

export function landmarksOf(study: Study): Landmarks {
  const { values } = study
  const ratios = ratiosOf(study)
  const sides = ratios.map((ratio) =>
    ratio === null ? NaN : Math.abs(ratio - 1) < ROUNDING ? 0 : Math.sign(ratio - 1),
  )
  const equal: Range[] = []
  const crossings: number[] = []
  for (let index = 0; index < values.length; index++) {
    if (sides[index] === 0) {
      const start = index
      while (sides[index + 1] === 0) index++
      if (index > start) equal.push([values[start], values[index]])
      else crossings.push(values[index])
    } else if (sides[index] * sides[index + 1] < 0) {
      const [here, next] = [index, index + 1].map((at) => Math.abs((ratios[at] ?? 0) - 1))
      crossings.push(values[here <= next ? index : index + 1])
    }
  }
  const extreme = (side: number): Extreme | null =>
    ratios.reduce<Extreme | null>((best, ratio, index) => {
      const isBeyond = ratio !== null && (ratio - (best?.ratio ?? 1)) * side > ROUNDING
      return isBeyond ? { at: values[index], ratio } : best
    }, null)
  const lastMiss = study.ruleSets[0].points.findLastIndex((point) => point?.miss !== 0)
  const neverMissesFrom = lastMiss < 0 ? null : (values.at(lastMiss + 1) ?? null)
  return { equal, crossings, highest: extreme(1), lowest: extreme(-1), neverMissesFrom }
}

export function landmarkSentences(landmarks: Landmarks): string[] {
  const { equal, crossings, highest, lowest, neverMissesFrom } = landmarks
  const listed = (parts: readonly string[]): string =>
    parts.slice(0, MAX_NAMED).join(', ') + (parts.length > MAX_NAMED ? ' and elsewhere' : '')
  const times = ({ ratio, at }: Extreme): string => `${formatNumber(ratio)} times, at ${formatNumber(at)}`
  const stretches = equal.map(([from, to]) => `from ${formatNumber(from)} to ${formatNumber(to)}`)
  return [
    equal.length > 0 && `Equal ${listed(stretches)}.`,
    highest && `At most ${times(highest)}.`,
    lowest && `At least ${times(lowest)}.`,
    crossings.length > 0 && `Level at ${listed(crossings.map((value) => formatNumber(value)))}.`,
    neverMissesFrom !== null && `No miss from ${formatNumber(neverMissesFrom)} up.`,
  ].filter((sentence) => typeof sentence === 'string')
}
