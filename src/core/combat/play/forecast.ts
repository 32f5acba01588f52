import type { Battle } from '../rules/battle'
import { BattleSampler } from './sampler'

/** Before this many ways have been tried, a walk has cost too little to be worth a forecast. */
const FIRST_FORECAST = 2000
const SAMPLES = 32
/** Steps that still grow dearer after this many ways are taken to go on doing so, up to `MAX_GROWTH` times. */
const STEADY_FROM = 500_000
const MAX_GROWTH = 8

/**
 * Foresees how many ways an exact walk will take, so that it can give up long before it has tried them.
 * The walk's depth is how many steps a battle has played by now, on average, and a few samples say where that will end.
 * Each step deeper costs more than the last, as states multiply and grow rarer, so a short walk's forecast errs on the low side.
 */
export class Forecast {
  private depth = 0
  private last = { ways: 0, depth: 0, waysAStep: 0 }
  private next = FIRST_FORECAST
  private fullDepth: number | undefined

  constructor(private readonly battle: Battle) {}

  /** A state that is reached with this chance has been played in every way. */
  notePlayed(chance: number): void {
    this.depth += chance
  }

  isDue(ways: number): boolean {
    return ways >= this.next
  }

  waysInAll(ways: number): number {
    const { depth, last } = this
    this.fullDepth ??= this.meanSteps()
    // Rare states cost as much as any, and add no depth. So less than a whole step counts as one.
    const waysAStep = (ways - last.ways) / Math.max(1, depth - last.depth)
    const stepsLeft = Math.max(0, this.fullDepth - depth)
    const isGrowing = ways >= STEADY_FROM && waysAStep > 1.3 * last.waysAStep
    const growth = isGrowing ? Math.min(MAX_GROWTH, 1 + stepsLeft / (2 * depth)) : 1
    this.last = { ways, depth, waysAStep }
    this.next = 2 * ways
    return ways + waysAStep * growth * stepsLeft
  }

  private meanSteps(): number {
    const sampler = new BattleSampler(this.battle, 0)
    sampler.tally(0, SAMPLES)
    return sampler.steps / SAMPLES
  }
}
