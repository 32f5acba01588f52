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
  /** For each batch, the sum of each figure. */
  readonly batches: Float64Array
}

/** Samples are added in order, from a multiple of `BATCHES`. */
function addSample(tally: Tally, figures: Float64Array): void {
  const { sums, squares, batches } = tally
  const batch = (tally.samples++ % BATCHES) * sums.length
  for (let i = 0; i < sums.length; i++) {
    const figure = figures[i]
    batches[batch + i] += figure
    sums[i] += figure
    squares[i] += figure * figure
  }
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
    const { count } = this.battle.figures
    const [sums, squares, batches] = [count, count, count * BATCHES].map((size) => new Float64Array(size))
    const tally = { samples: 0, sums, squares, batches }
    this.addTo(tally, first, end)
    return tally
  }

  addTo(tally: Tally, first: number, end: number): void {
    const machine = samplingMachineFor(this.battle)
    for (let sample = first; sample < end; sample++) {
      this.steps += machine.play(sample, this.seed)
      addSample(tally, machine.figures)
    }
  }
}
