import type { Battle } from '../rules/battle'
import type { Log } from '../rules/log'
import { machineFor, samplingMachineFor, seedOf, type Seed } from '../rules/machine'

/** Sample n belongs to batch n modulo this. */
export const BATCHES = 32

/** The sums of each figure over some samples, and of its square. It is plain data. */
export interface Tally {
  samples: number
  readonly sums: Float64Array
  readonly squares: Float64Array
  /** For each figure, its sum in each batch. */
  readonly batches: Float64Array
}

export function emptyTally({ figures }: Battle): Tally {
  return {
    samples: 0,
    sums: new Float64Array(figures.count),
    squares: new Float64Array(figures.count),
    batches: new Float64Array(figures.count * BATCHES),
  }
}

/** Samples are added in order, from a multiple of `BATCHES`. */
export function addSample(tally: Tally, figures: Float64Array): void {
  const { sums, squares, batches } = tally
  const batch = tally.samples++ % BATCHES
  for (let i = 0; i < sums.length; i++) {
    batches[i * BATCHES + batch] += figures[i]
    sums[i] += figures[i]
    squares[i] += figures[i] * figures[i]
  }
}

/** The same ranges, merged in the same order, give the same digits wherever each was played. */
export function mergeTally(into: Tally, { samples, sums, squares, batches }: Tally): void {
  for (let i = 0; i < batches.length; i++) into.batches[i] += batches[i]
  into.samples += samples
  sums.forEach((sum, i) => (into.sums[i] += sum))
  squares.forEach((square, i) => (into.squares[i] += square))
}

/** Plays a battle's samples by number. A sample depends on the seed and its number, never on what was played before. */
export class BattleSampler {
  /** How many steps of the rules it has played, which is a measure of its work. */
  steps = 0
  private readonly seed: Seed
  private readonly figures: Float64Array

  constructor(
    readonly battle: Battle,
    seed: number,
  ) {
    this.seed = seedOf(seed)
    this.figures = new Float64Array(battle.figures.count)
  }

  /** The figures of one sample, valid until this sampler plays the next. `log` must play no battle itself. */
  play(sample: number, log?: Log): Float64Array {
    const machine = log ? machineFor(this.battle) : samplingMachineFor(this.battle)
    this.steps += machine.play(sample, this.seed, log)
    this.figures.set(machine.figures)
    return this.figures
  }

  /** The samples from `first` up to but not including `end`. */
  tally(first: number, end: number): Tally {
    const tally = emptyTally(this.battle)
    for (let sample = first; sample < end; sample++) addSample(tally, this.play(sample))
    return tally
  }
}
