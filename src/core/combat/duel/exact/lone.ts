import { meanOf, type Distribution } from '../../shots/distribution'
import type { Pointer } from '../../wasm'
import { MAX_HEALTHS } from './axis'
import { LEFT_AT_THE_END } from './flow'
import { sharedMachine, type Machine } from './machine'
import { TooLarge } from './too-large'

/** The chance that each wound in turn is the one that fells, and after it the chance to stand and the mean health. */
export interface Run {
  readonly falls: Float64Array
  readonly standing: Float64Array
  readonly healths: Float64Array
}

/** `lists` has the three end to end. */
export function runIn(lists: Float64Array): Run {
  const length = lists.length / 3
  const listAt = (index: number): Float64Array => lists.subarray(index * length, (index + 1) * length)
  return { falls: listAt(0), standing: listAt(1), healths: listAt(2) }
}

/** Wounds one fighter time after time, until it has surely fallen. `pattern` has positions in `wounds`. */
export function runOf(
  pattern: readonly number[],
  wounds: readonly Distribution[],
  maxHealth: number,
  maxWork: number,
): Run {
  // Where every wound is a multiple of some unit, health may as well be counted in that unit.
  let unit = 0
  for (const { values } of wounds)
    for (let i = 0; i < values.length && unit !== 1; i++) unit = commonDivisor(unit, values[i])
  if (unit > 1) {
    const scaled = wounds.map(({ key, values, chances }) => ({
      key: `${key}/${unit}`,
      values: values.map((value) => value / unit),
      chances,
    }))
    const units = Math.ceil(maxHealth / unit)
    const run = runOf(pattern, scaled, units, maxWork)
    const roundedUp = units * unit - maxHealth
    return { ...run, healths: run.healths.map((health, i) => health * unit - roundedUp * run.standing[i]) }
  }
  if (predictedWork(pattern, wounds, maxHealth, maxWork) > maxWork) throw new TooLarge()
  const machine = sharedMachine()
  const losses = wounds.map((wound) => machine.loss(wound))
  machine.wasm.beginRun(maxHealth, pattern.length, maxWork, MAX_HEALTHS, LEFT_AT_THE_END)
  const dealt = deal(machine, pattern, losses)
  const at = machine.wasm.endRun() / 8
  return runIn(machine.doubles.slice(at, at + 3 * dealt))
}

/** Gives how many wounds it took. */
function deal({ wasm }: Machine, pattern: readonly number[], losses: readonly Pointer[]): number {
  for (let i = 0; i < pattern.length; i++) if (!wasm.woundLone(losses[pattern[i]])) return i + 1
  return pattern.length
}

/** How far, in standard deviations, the total of the wounds is surely followed on each side of its mean. */
const REACH = 6.5

/** An estimate on the low side, so that a run that cannot fit is given up before any of it is done. */
function predictedWork(
  pattern: readonly number[],
  wounds: readonly Distribution[],
  maxHealth: number,
  maxWork: number,
): number {
  const atMost = ({ values }: Distribution): number =>
    (maxHealth + values[values.length - 1] + 1) * values.length
  if (wounds.every((wound) => atMost(wound) * pattern.length <= maxWork)) return 0
  const means = wounds.map(meanOf)
  const variances = wounds.map(({ values, chances }, kind) =>
    values.reduce((total, value, i) => total + chances[i] * (value - means[kind]) ** 2, 0),
  )
  let [work, mean, variance, least, most] = [0, 0, 0, 0, 0]
  for (const kind of pattern) {
    const { values } = wounds[kind]
    const reach = REACH * Math.sqrt(variance)
    const spread = Math.min(maxHealth, most, mean + reach) - Math.max(0, least, mean - reach)
    if (spread < 0) break
    work += (spread + Math.max(0, values[values.length - 1] + 1)) * values.length
    mean += means[kind]
    variance += variances[kind]
    least += values[0]
    most += values[values.length - 1]
  }
  return work
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b)
}
