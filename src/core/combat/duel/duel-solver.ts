import { sumOf } from '../../arithmetic'
import { memoize, Trie } from '../../memo'
import { InputError, unlessItFails } from '../../problem'
import type { Terrain } from '../../project/resolved'
import { meanTurnsOf, weightedCourse, weightedEstimate, type Course } from './course'
import { exactCourse, exactFlooredCourse, exactScore, ownWork } from './exact/solver'
import { autoBudget, MAX_FOR_CHOOSING_ARMOR, UNLIMITED, type Budget } from './exact/budget'
import { FightBuilder, type Fight } from './fight'
import { GeneralFight } from './general-fight'
import { isPlainOutfit, isPlainPairing } from '../plain-duel'
import { setUpDuel } from '../setup/duel'
import type { Pairing } from '../fighters/armament'
import { piecesBySlot, type Outfit } from '../fighters/outfit'
import type { SolveOptions } from '../options'
import type { Estimate, Measure } from '../../measures'
import { flooredScript } from './automaton/slice'
import { Sampler } from './sampler'
import { figuresOf, isScored, type FightSampler, type Score, type ScoreFigures } from './score'
import {
  PUBLISHED_ROUNDS,
  publishedStream,
  sampleTo,
  streamOf,
  type PublishedRound,
  type Purpose,
} from './sampling/streams'
import { ENEMY, other, PLAYER, type Side } from '../variables'

const OUTFITS_PROBED = 7
const DUELS_TO_BREAK_A_TIE = 64
/** Under `auto`, the steps of the general exact walk that a cell's armor shares, and the least that each outfit gets. */
const GENERAL_STEPS = { shared: 60_000, least: 1000 }

/** A plain fight goes to the duel solver, and any other to the general rules. */
export type AnyFight = Fight | GeneralFight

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
  private readonly generalSteps: number
  private readonly isPlain: boolean
  private latestGeneral?: { readonly outfit: Outfit; readonly fights: GeneralFight[] }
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
    this.generalSteps =
      options.method === 'exact'
        ? Infinity
        : Math.max(GENERAL_STEPS.least, GENERAL_STEPS.shared / combinations)
    this.isPlain = isPlainPairing(pairing)
  }

  /** Whether the duel solver takes it, and not the general rules. */
  isPlainIn(outfit: Outfit): boolean {
    return this.isPlain && isPlainOutfit(this.pairing.rules, outfit)
  }

  builderFor(outfit: Outfit): FightBuilder {
    return memoize(this.builders, outfit.abilitiesKey, () => new FightBuilder(this.pairing, outfit))
  }

  /** One for each terrain. */
  fights(outfit: Outfit): AnyFight[] {
    if (this.isPlainIn(outfit)) return this.plainFights(outfit)
    if (this.latestGeneral?.outfit !== outfit) {
      const setups = this.terrains.map((terrain) => setUpDuel(this.pairing, outfit.pieces, terrain))
      this.latestGeneral = { outfit, fights: setups.map((setup) => new GeneralFight(setup)) }
    }
    return this.latestGeneral.fights
  }

  /** Null where the method leaves this fight to the sampler. */
  exactScore(fight: AnyFight): Score | null {
    return this.exactly(() =>
      fight instanceof GeneralFight ? fight.exactScore(this.generalSteps) : exactScore(fight, this.budget),
    )
  }

  sampler(fight: AnyFight, purpose: Purpose): FightSampler {
    const stream = streamOf(fight, purpose, this.options.seed)
    return fight instanceof GeneralFight ? fight.sampler(stream) : new Sampler(fight, stream)
  }

  /** Whether solving all these outfits exactly would pass `auto`'s budget, as predicted from a few of them. */
  isTooExpensive(outfits: readonly Outfit[]): boolean {
    if (this.options.method !== 'auto' || outfits.length <= 2 * OUTFITS_PROBED) return false
    let predicted = 0
    for (let probe = 0; probe < OUTFITS_PROBED && predicted <= MAX_FOR_CHOOSING_ARMOR; probe++) {
      const outfit = outfits[Math.floor(((probe + 0.5) * outfits.length) / OUTFITS_PROBED)]
      if (!this.isPlainIn(outfit)) continue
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

  private plainFights(outfit: Outfit): Fight[] {
    const builder = this.builderFor(outfit)
    return this.terrains.map((terrain) => builder.fight(outfit, terrain))
  }

  private survivalIn(fight: AnyFight, isRough: boolean): number {
    const exact = isRough && isCoupled(fight) ? null : this.exactFloored(fight, ENEMY, this.budget)
    const course =
      exact ??
      flooredSampler(fight, ENEMY, streamOf(fight, 'choose', this.options.seed)).course(DUELS_TO_BREAK_A_TIE)
    return meanTurnsOf(course, this.pairing.tier.arena.maxTurns).value
  }

  private publishedSamplers(outfit: Outfit, round: PublishedRound, floored?: Side): Sampler[] {
    const { weapon, enemy } = this.pairing
    if (!this.isPlainIn(outfit))
      throw new InputError(
        `The method "published" is for plain duels, and "${weapon.id}" against "${enemy.id}" has a hero, skills, statuses or other rules of battles. ` +
          'Use the method auto, exact or sampled.',
      )
    return this.plainFights(outfit).map((fight, terrain) => {
      const stream = publishedStream(this.pairing, outfit, this.terrains[terrain], round)
      return new Sampler(
        fight,
        stream,
        floored === undefined ? undefined : flooredScript(fight.scripts.whole, floored),
      )
    })
  }

  private publishedScores(outfit: Outfit, round: PublishedRound): Score[] {
    return this.publishedSamplers(outfit, round).map((sampler) => {
      sampler.play(PUBLISHED_ROUNDS[round].duels)
      return sampler.score
    })
  }

  private publishedCourses(outfit: Outfit, floored?: Side): Course[] {
    return this.publishedSamplers(outfit, 'second', floored).map((sampler) =>
      sampler.course(PUBLISHED_ROUNDS.second.duels),
    )
  }

  private courses(outfit: Outfit, withHealthLeft: boolean): Course[] {
    if (this.options.method === 'published') return this.publishedCourses(outfit)
    return this.fights(outfit).map((fight) => {
      const solve = (): Course | null =>
        fight instanceof GeneralFight
          ? fight.exactCourse(this.generalSteps)
          : exactCourse(fight, this.measuringBudget, withHealthLeft)
      const exact = this.exactScore(fight) === null ? null : this.exactly(solve)
      return exact ?? this.sampler(fight, 'report').course(this.reported(fight).sample!.duels)
    })
  }

  private flooredCourses(outfit: Outfit, floored: Side): Course[] {
    if (this.options.method === 'published') return this.publishedCourses(outfit, floored)
    return this.fights(outfit).map(
      (fight) =>
        this.exactFloored(fight, floored, this.measuringBudget) ??
        flooredSampler(fight, floored, streamOf(fight, 'report', this.options.seed)).course(
          this.reported(fight).sample!.duels,
        ),
    )
  }

  private exactFloored(fight: AnyFight, floored: Side, budget: Budget): Course | null {
    return this.exactly(() =>
      fight instanceof GeneralFight
        ? fight.floored(floored).exactCourse(this.generalSteps)
        : exactFlooredCourse(fight, other(floored), budget),
    )
  }

  /** The other measures are only worked out for the armor on show, so they can afford more. */
  private get measuringBudget(): Budget {
    return { curve: this.budget.curve, coupled: 8 * this.budget.coupled }
  }

  private reported(fight: AnyFight): Score {
    return memoize(this.samples, fight.key, () => sampleTo(this.sampler(fight, 'report'), this.fightError))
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

/** Whether the two healths may bear on each other, which makes an exact answer costly. */
export function isCoupled(fight: AnyFight): boolean {
  return fight instanceof GeneralFight || !fight.scripts.apart
}

function flooredSampler(fight: AnyFight, floored: Side, stream: string): FightSampler {
  return fight instanceof GeneralFight
    ? fight.floored(floored).sampler(stream)
    : new Sampler(fight, stream, flooredScript(fight.scripts.whole, floored))
}
