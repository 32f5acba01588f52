import { sumOf } from '../../arithmetic'
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { Terrain } from '../../project/resolved'
import { healthLeftOf, meanTurnsOf, weightedCourse, weightedEstimate, type Course } from './course'
import { exactCourse, exactFlooredCourse, exactWin, ownWork } from './exact/solver'
import { autoBudget, MAX_FOR_CHOOSING_ARMOR, UNLIMITED, type Budget } from './exact/budget'
import { FightBuilder, type Fight } from './fight'
import type { Pairing } from '../fighters/armament'
import { piecesBySlot, type Outfit } from '../fighters/outfit'
import type { SolveOptions } from '../options'
import type { Estimate, Measure } from '../../measures'
import type { Script } from './automaton/script'
import { withFloor } from './automaton/slice'
import { Sampler } from './sampler'
import {
  estimateOf,
  PUBLISHED_ROUNDS,
  publishedStream,
  sampleTo,
  streamOf,
  type PublishedRound,
} from './sampling/streams'
import { both, ENEMY, PLAYER, type Both, type Side } from '../variables'

const OUTFITS_PROBED = 7

const flooredScripts = new WeakMap<Script, Both<Script>>()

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
  private readonly samples = new Map<string, Sampler>()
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
  exactWin(fight: Fight): number | null {
    return this.exactly(() => exactWin(fight, this.budget))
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

  /** The win chance as it is reported. */
  win(outfit: Outfit): Estimate {
    if (this.options.method === 'published') return this.publishedWin(outfit, 'second')
    const estimates = this.fights(outfit).map((fight) => {
      const exact = this.exactWin(fight)
      return exact === null ? estimateOf(this.reported(fight)) : { value: exact, standardError: 0 }
    })
    return weightedEstimate(estimates, this.weights)
  }

  publishedWin(outfit: Outfit, round: PublishedRound): Estimate {
    const { duels } = PUBLISHED_ROUNDS[round]
    const estimates = this.fights(outfit).map((fight, terrain) => {
      const sampler = new Sampler(fight, publishedStream(this.pairing, outfit, this.terrains[terrain], round))
      sampler.play(duels)
      const value = sampler.wins / duels
      return { value, standardError: Math.sqrt((value * (1 - value)) / duels) }
    })
    return weightedEstimate(estimates, this.weights)
  }

  /** How the duel goes. Where it is sampled, it counts the same sampled duels as `win`. */
  course(outfit: Outfit, withHealthLeft: boolean): Course {
    return weightedCourse(this.courses(outfit, withHealthLeft), this.weights)
  }

  measure(outfit: Outfit, measure: Measure): Estimate {
    if (measure === 'win') return this.win(outfit)
    const floored = { turnsToKill: PLAYER, turnsToDie: ENEMY } as const
    const courses =
      measure === 'turnsToKill' || measure === 'turnsToDie'
        ? this.flooredCourses(outfit, floored[measure])
        : this.courses(outfit, measure === 'healthLeft')
    const { maxTurns } = this.pairing.tier.arena
    const estimates = courses.map((course) =>
      measure === 'healthLeft' ? healthLeftOf(course) : meanTurnsOf(course, maxTurns),
    )
    return weightedEstimate(estimates, this.weights)
  }

  private courses(outfit: Outfit, withHealthLeft: boolean): Course[] {
    return this.fights(outfit).map((fight, terrain) => {
      const exact =
        this.exactWin(fight) === null
          ? null
          : this.exactly(() => exactCourse(fight, this.measuringBudget, withHealthLeft))
      return exact ?? this.sampledCourse(fight, outfit, terrain, fight.scripts.trimmed)
    })
  }

  private flooredCourses(outfit: Outfit, floored: Side): Course[] {
    return this.fights(outfit).map((fight, terrain) => {
      const { whole } = fight.scripts
      const script = memoize(flooredScripts, whole, () => both((side) => withFloor(whole, side)))[floored]
      return (
        this.exactly(() => exactFlooredCourse(fight, script, this.measuringBudget)) ??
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
    const { duels } = isPublished ? PUBLISHED_ROUNDS.second : this.reported(fight)
    const stream = isPublished
      ? publishedStream(this.pairing, outfit, this.terrains[terrain], 'second')
      : streamOf(fight, 'report', this.options.seed)
    return new Sampler(fight, stream, script).course(duels)
  }

  private reported(fight: Fight): Sampler {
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
