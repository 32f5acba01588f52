import { sumOf } from '../../arithmetic'
import type { Battle } from '../rules/battle'
import { STEP_SHIFT, TURN_SHIFT } from '../rules/cells'
import { TURNS } from '../rules/figures'
import { BattleSampler } from './sampler'

const SAMPLES = 128
/** Long battles grow rarer by a factor of e about every variance ÷ mean turns. A walk follows about this many such. */
const FADES = 30
/** Where battles are of two kinds, short and long, the variance says too much. */
const MAX_TIMES_LONGEST = 3

/**
 * Foresees the whole of a long walk, by its turns. A turn costs as much when its states are rare as when they are
 * likely, so the walk goes on at the pace of its latest turn until well after the longest battle of any sample.
 */
export class Horizon {
  private latest = { progress: 0, ways: 0, waysATurn: 0 }
  private turnsABattle: number | undefined

  constructor(private readonly battle: Battle) {}

  /** The walk is about to play the states with this progress. */
  noteMoment(progress: number, ways: number): void {
    const { latest } = this
    if (Math.floor(progress / 2 ** TURN_SHIFT) === Math.floor(latest.progress / 2 ** TURN_SHIFT)) return
    this.latest = { progress, ways, waysATurn: ways - latest.ways }
  }

  waysInAll(ways: number): number {
    const { battle, latest } = this
    const turns = (this.turnsABattle ??= this.sampleTurns())
    const step = Math.floor(latest.progress / 2 ** STEP_SHIFT)
    const turn = Math.floor((latest.progress % 2 ** STEP_SHIFT) / 2 ** TURN_SHIFT)
    const battlesLeft = battle.steps.slice(step).filter(({ lineups }) => lineups.length > 0).length
    const turnsLeft = Math.max(0, turns - turn) + battlesLeft * turns
    return ways + Math.max(latest.waysATurn, ways - latest.ways) * turnsLeft
  }

  private sampleTurns(): number {
    const { battle } = this
    const sampler = new BattleSampler(battle, 0)
    const lengths = Array.from({ length: SAMPLES }, (_, sample) => {
      const figures = sampler.play(sample)
      // In a gauntlet, one more battle is fought than is won, unless all are won.
      return figures[TURNS] / (1 + sumOf([...figures.subarray(battle.clearedFiguresAt, -1)]))
    })
    const mean = Math.max(1, sumOf(lengths) / SAMPLES)
    const variance = sumOf(lengths.map((length) => (length - mean) ** 2)) / SAMPLES
    return Math.min(
      battle.maxTurns,
      mean + (FADES * variance) / mean,
      MAX_TIMES_LONGEST * Math.max(...lengths),
    )
  }
}
