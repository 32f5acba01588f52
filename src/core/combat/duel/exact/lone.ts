import { meanOf, type Distribution } from '../../shots/distribution'
import { MAX_HEALTHS } from './axis'
import { LEFT_AT_THE_END } from './flow'
import { sharedMachine } from './machine'
import { TooLarge } from './too-large'

/** The chance that each wound in turn is the one that fells, and after it the chance to stand and the mean health. */
export interface Run {
  readonly falls: number[]
  readonly standing: number[]
  readonly healths: number[]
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
  const { wasm } = machine
  const losses = wounds.map((wound) => machine.loss(wound))
  const run: Run = { falls: [], standing: [], healths: [] }
  wasm.refillLone(maxHealth)
  for (let i = 0, work = 0, standing = 1; i < pattern.length && standing > 0; i++) {
    const { values } = wounds[pattern[i]]
    const before = wasm.loneSpread()
    work += (before + Math.max(0, values[values.length - 1] + 1)) * values.length
    const spread = Math.min(maxHealth, before + values[values.length - 1] - values[0])
    if (work > maxWork || spread > MAX_HEALTHS) throw new TooLarge()
    run.falls.push(wasm.woundLone(losses[pattern[i]]))
    standing = wasm.loneStanding()
    if (standing < LEFT_AT_THE_END) standing = 0
    run.standing.push(standing)
    run.healths.push(standing > 0 ? wasm.loneHealth() : 0)
  }
  // Runs are kept, and a copy has no room to spare.
  return { falls: run.falls.slice(), standing: run.standing.slice(), healths: run.healths.slice() }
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
