import type { Battle } from '../rules/battle'
import { Horizon } from './horizon'
import { BattleSampler } from './sampler'

/** Before this many ways have been tried, a walk has cost too little to be worth a forecast. */
const FIRST_FORECAST = 2000
const SAMPLES = 32
/** Steps that still grow dearer after this many ways are taken to go on doing so, up to `MAX_GROWTH` times. */
const STEADY_FROM = 500_000
const MAX_GROWTH = 8
/** A walk's tail begins when this much of the chance is left, and it costs little more once the second is. */
const TAIL_FROM = 0.1
const TAIL_TO = 1e-11
/** About what share of one battle's walk the tail takes. */
const TAIL_SHARE = 0.7

/**
 * Foresees how many ways an exact walk will take, so that it can give up long before it has tried them.
 * The walk's depth is how many steps a battle has played by now, on average, and a few samples say where that will end.
 * Each step deeper costs more than the last, as states multiply and grow rarer, so a short walk's forecast errs on the low side.
 */
export class Forecast {
  private depth = 0
  /** The chance that the battle has not ended. */
  private left = 1
  private last = { ways: 0, depth: 0, waysAStep: 0, turn: 0, left: 1 }
  private next = FIRST_FORECAST
  private fullDepth: number | undefined
  private readonly horizon: Horizon
  private share = 0

  constructor(private readonly battle: Battle) {
    this.horizon = new Horizon(battle)
  }

  /** The states with this progress are next. Gives how many ways the walk is then foreseen to take, at least. */
  beginMoment(progress: number, ways: number): number {
    this.horizon.noteMoment(progress, ways)
    const left = Math.max(TAIL_TO, this.left)
    const isForeseen = ways >= STEADY_FROM && !this.isInTail
    const inAll = isForeseen ? this.horizon.waysInAll(ways) : ways
    const byWork = isForeseen ? Math.min(ways / inAll, 1 - TAIL_SHARE / this.battle.steps.length) : 0
    const byChance = (1 - TAIL_SHARE) * (1 - left) + (TAIL_SHARE * Math.log(left)) / Math.log(TAIL_TO)
    this.share = Math.max(this.share, byWork, byChance)
    return inAll
  }

  /** A state that is reached with this chance has been played in every way. */
  notePlayed(chance: number): void {
    this.depth += chance
  }

  noteEnded(chance: number): void {
    this.left -= chance
  }

  get isInTail(): boolean {
    return this.left < TAIL_FROM
  }

  /** It goes by the work until battles begin to end, and then by the chance that is left. It never falls. */
  get shareDone(): number {
    return this.share
  }

  isDue(ways: number): boolean {
    return ways >= this.next
  }

  /** `turn` is the one that the walk has come to. */
  waysInAll(ways: number, turn: number): number {
    const { depth, last } = this
    this.fullDepth ??= this.meanSteps()
    // Rare states cost as much as any, and add no depth. So less than a whole step counts as one.
    const waysAStep = (ways - last.ways) / Math.max(1, depth - last.depth)
    const stepsLeft = Math.max(0, this.fullDepth - depth)
    const isGrowing = ways >= STEADY_FROM && waysAStep > 1.3 * last.waysAStep
    const growth = isGrowing ? Math.min(MAX_GROWTH, 1 + stepsLeft / (2 * depth)) : 1
    const tail = this.isInTail && ways >= STEADY_FROM ? this.waysInTail(ways, turn) : 0
    this.last = { ways, depth, waysAStep, turn, left: this.left }
    this.next = 2 * ways
    return ways + Math.max(tail, waysAStep * growth * stepsLeft)
  }

  /** Each turn is taken to cost what the latest did, and to end the same share of what is left. */
  private waysInTail(ways: number, turn: number): number {
    const { battle, last, left } = this
    // In a gauntlet, what is left may only be waiting for the next battle.
    if (battle.steps.length > 1 || left <= TAIL_TO) return 0
    const turns = Math.max(1, turn - last.turn)
    const turnsToFade = (turns * Math.log(left / TAIL_TO)) / Math.log(last.left / left)
    return ((ways - last.ways) / turns) * Math.min(turnsToFade, battle.maxTurns - turn)
  }

  private meanSteps(): number {
    const sampler = new BattleSampler(this.battle, 0)
    sampler.tally(0, SAMPLES)
    return sampler.steps / SAMPLES
  }
}
