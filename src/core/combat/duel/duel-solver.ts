import { sumOf } from '../../arithmetic'
import { memoize, Trie } from '../../memo'
import { InputError, unlessItFails } from '../../problem'
import type { Terrain } from '../../project/resolved'
import { meanTurnsOf, weightedCourse, weightedEstimate, type Course } from './course'
import { exactCourse, exactFlooredCourse, exactScore, ownWork } from './exact/solver'
import { autoBudget, MAX_FOR_CHOOSING_ARMOR, UNLIMITED, type Budget } from './exact/budget'
import { FightBuilder, type Fight } from './fight'
import type { Pairing } from '../fighters/armament'
import { piecesBySlot, type Outfit } from '../fighters/outfit'
import type { SolveOptions } from '../options'
import type { Estimate, Measure } from '../../measures'
import type { Script } from './automaton/script'
import { flooredScript } from './automaton/slice'
import { Sampler } from './sampler'
import { figuresOf, isScored, type Score, type ScoreFigures } from './score'
import {
  PUBLISHED_ROUNDS,
  publishedStream,
  sampleTo,
  streamOf,
  type PublishedRound,
} from './sampling/streams'
import { ENEMY, other, PLAYER, type Side } from '../variables'

const OUTFITS_PROBED = 7
const DUELS_TO_BREAK_A_TIE = 64

/**
 * Solves one weapon against one enemy, in any outfit, by the method that the options name. Each result is the
 * weighted mean over the enemy's terrains. The sweep, `duel` and the explanation all use it, so their figures agree.
 */
export class DuelSolver {
  readonly terrains: readonly (Terrain | null)[]
  /** They add up to 1. */
  readonly weights: readonly number[]
  /** The error that each terrain's fight may have for their weighted mean to reach the target. */
  readonly fightError: number
  private readonly budget: Budget
  private readonly samples = new Map<string, Score>()
  private readonly survivals = new Trie<number | null>()
  private readonly builders = new Map<string, FightBuilder>()

  constructor(
    readonly pairing: Pairing,
    readonly options: SolveOptions,
    onlyTerrain?: Terrain,
  ) {
    const { rules, tier, enemy } = pairing
    const hexes = onlyTerrain ? [] : enemy.hexes
    const count = sumOf(hexes.map((hex) => hex.count))
    this.terrains =
      hexes.length > 0 ? hexes.map((hex) => tier.terrains.get(hex.terrain)!) : [onlyTerrain ?? null]
    this.weights = hexes.length > 0 ? hexes.map((hex) => hex.count / count) : [1]
    this.fightError = options.error / Math.hypot(...this.weights)
    const combinations = piecesBySlot(rules, tier).reduce((product, pieces) => product * pieces.length, 1)
    this.budget = options.method === 'exact' ? UNLIMITED : autoBudget(combinations)
  }

  builderFor(outfit: Outfit): FightBuilder {
    return memoize(this.builders, outfit.abilitiesKey, () => new FightBuilder(this.pairing, outfit))
  }

  /** One for each terrain. */
  fights(outfit: Outfit): Fight[] {
    const builder = this.builderFor(outfit)
    return this.terrains.map((terrain) => builder.fight(outfit, terrain))
  }

  /** Null where the method leaves this fight to the sampler. */
  exactScore(fight: Fight): Score | null {
    return this.exactly(() => exactScore(fight, this.budget))
  }

  /** Whether solving all these outfits exactly would pass `auto`'s budget, as predicted from a few of them. */
  isTooExpensive(outfits: readonly Outfit[]): boolean {
    if (this.options.method !== 'auto' || outfits.length <= 2 * OUTFITS_PROBED) return false
    let predicted = 0
    for (let probe = 0; probe < OUTFITS_PROBED && predicted <= MAX_FOR_CHOOSING_ARMOR; probe++) {
      const outfit = outfits[Math.floor(((probe + 0.5) * outfits.length) / OUTFITS_PROBED)]
      const fight = this.builderFor(outfit).fight(outfit, this.terrains[0])
      predicted += (ownWork(fight, this.budget) * outfits.length) / OUTFITS_PROBED
    }
    return predicted > MAX_FOR_CHOOSING_ARMOR
  }

  /** One for each terrain, as they are reported. */
  scores(outfit: Outfit): Score[] {
    if (this.options.method === 'published') return this.publishedScores(outfit, 'second')
    return this.fights(outfit).map((fight) => this.exactScore(fight) ?? this.reported(fight))
  }

  figures(outfit: Outfit): ScoreFigures {
    if (this.options.method === 'published') return this.publishedFigures(outfit, 'second')
    return figuresOf(this.scores(outfit), this.weights)
  }

  win(outfit: Outfit): Estimate {
    return this.figures(outfit).win
  }

  /** The win rate's error is by the procedure's own formula. */
  publishedFigures(outfit: Outfit, round: PublishedRound): ScoreFigures {
    const scores = this.publishedScores(outfit, round)
    const { duels } = PUBLISHED_ROUNDS[round]
    const wins = scores.map(({ win }) => ({
      value: win,
      standardError: Math.sqrt((win * (1 - win)) / duels),
    }))
    return { ...figuresOf(scores, this.weights), win: weightedEstimate(wins, this.weights) }
  }

  /** How the duel goes. Where it is sampled, it counts the same sampled duels as `win`. */
  course(outfit: Outfit, withHealthLeft: boolean): Course {
    return weightedCourse(this.courses(outfit, withHealthLeft), this.weights)
  }

  /** Null for the turns to win, where no duel is won. */
  measure(outfit: Outfit, measure: Measure): Estimate | null {
    if (isScored(measure)) return this.figures(outfit)[measure]
    const courses =
      measure === 'meanTurns'
        ? this.courses(outfit, false)
        : this.flooredCourses(outfit, measure === 'turnsToKill' ? PLAYER : ENEMY)
    const { maxTurns } = this.pairing.tier.arena
    return weightedEstimate(
      courses.map((course) => meanTurnsOf(course, maxTurns)),
      this.weights,
    )
  }

  /**
   * The turns to die, only as finely as it takes to tell armor apart: coupled fights are sampled thinly if
   * `isRough`. Null where a formula fails past the duel's end.
   */
  survival(outfit: Outfit, isRough: boolean): number | null {
    let total = 0
    for (const [terrain, fight] of this.fights(outfit).entries()) {
      const known = fight.within(this.survivals)
      if (known.value === undefined)
        known.value = unlessItFails(() => this.survivalIn(fight, isRough)) ?? null
      if (known.value === null) return null
      total += this.weights[terrain] * known.value
    }
    return total
  }

  private survivalIn(fight: Fight, isRough: boolean): number {
    const script = flooredScript(fight.scripts.whole, ENEMY)
    const exact =
      isRough && !fight.scripts.apart
        ? null
        : this.exactly(() => exactFlooredCourse(fight, PLAYER, this.budget))
    const course =
      exact ??
      new Sampler(fight, streamOf(fight, 'choose', this.options.seed), script).course(DUELS_TO_BREAK_A_TIE)
    return meanTurnsOf(course, script.maxTurns).value
  }

  private publishedScores(outfit: Outfit, round: PublishedRound): Score[] {
    return this.fights(outfit).map((fight, terrain) => {
      const sampler = new Sampler(fight, publishedStream(this.pairing, outfit, this.terrains[terrain], round))
      sampler.play(PUBLISHED_ROUNDS[round].duels)
      return sampler.score
    })
  }

  private courses(outfit: Outfit, withHealthLeft: boolean): Course[] {
    return this.fights(outfit).map((fight, terrain) => {
      const exact =
        this.exactScore(fight) === null
          ? null
          : this.exactly(() => exactCourse(fight, this.measuringBudget, withHealthLeft))
      return exact ?? this.sampledCourse(fight, outfit, terrain, fight.scripts.trimmed)
    })
  }

  private flooredCourses(outfit: Outfit, floored: Side): Course[] {
    return this.fights(outfit).map((fight, terrain) => {
      const script = flooredScript(fight.scripts.whole, floored)
      return (
        this.exactly(() => exactFlooredCourse(fight, other(floored), this.measuringBudget)) ??
        this.sampledCourse(fight, outfit, terrain, script)
      )
    })
  }

  /** The other measures are only worked out for the armor on show, so they can afford more. */
  private get measuringBudget(): Budget {
    return { curve: this.budget.curve, coupled: 8 * this.budget.coupled }
  }

  private sampledCourse(fight: Fight, outfit: Outfit, terrain: number, script: Script): Course {
    const isPublished = this.options.method === 'published'
    const { duels } = isPublished ? PUBLISHED_ROUNDS.second : this.reported(fight).sample!
    const stream = isPublished
      ? publishedStream(this.pairing, outfit, this.terrains[terrain], 'second')
      : streamOf(fight, 'report', this.options.seed)
    return new Sampler(fight, stream, script).course(duels)
  }

  private reported(fight: Fight): Score {
    return memoize(this.samples, fight.key, () =>
      sampleTo(fight, streamOf(fight, 'report', this.options.seed), this.fightError),
    )
  }

  private exactly<T>(solve: () => T | null): T | null {
    const { method } = this.options
    const result = method === 'exact' || method === 'auto' ? solve() : null
    if (result !== null || method !== 'exact') return result
    const { weapon, enemy } = this.pairing
    throw new InputError(
      `"${weapon.id}" against "${enemy.id}" has too many states to solve exactly within the memory limit. ` +
        'Use the method auto or sampled, or smaller health and narrower damage ranges.',
    )
  }
}
