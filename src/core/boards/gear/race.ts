import { weightedEstimate } from '../../combat/duel/course'
import type { DuelSolver } from '../../combat/duel/duel-solver'
import type { Fight } from '../../combat/duel/fight'
import type { Estimate } from '../../measures'
import { Sampler } from '../../combat/duel/sampler'
import { estimateOf, streamOf } from '../../combat/duel/sampling/streams'
import { Trie } from '../../memo'
import type { Wardrobe } from './wardrobe'

/** How many standard errors a profile may trail by and still be in the running. */
const DOUBT = 2
const MIN_DUELS = 32

/**
 * Every profile's win chance for one pairing: exact where the method allows, and otherwise sampled
 * thinly at first and then where a maximum is in doubt.
 */
export class Race {
  readonly values: Float64Array
  readonly errors: Float64Array
  distinctFights = 0
  exactFights = 0
  private readonly sampled: (number | Sampler)[][] = []
  private readonly mostDuels: number
  private readonly isTooExpensive: boolean

  constructor(
    private readonly solver: DuelSolver,
    private readonly wardrobe: Wardrobe,
  ) {
    const { profiles } = wardrobe
    const { weights } = solver
    this.values = new Float64Array(profiles.length)
    this.errors = new Float64Array(profiles.length)
    this.mostDuels = 0.25 / solver.fightError ** 2

    this.isTooExpensive = solver.isTooExpensive(profiles.map(({ outfit }) => outfit))

    const solved = new Trie<number | Sampler>()
    for (let profile = 0; profile < profiles.length; profile++) {
      const results = solver
        .fights(profiles[profile].outfit)
        .map((fight) => (fight.within(solved).value ??= this.solve(fight)))
      for (let terrain = 0; terrain < results.length; terrain++) {
        const result = results[terrain]
        if (typeof result === 'number') this.values[profile] += weights[terrain] * result
        else this.sampled[profile] = results
      }
    }

    // Enough for the mean over all combinations to reach the target error.
    const duels = Math.max(MIN_DUELS, Math.ceil((2 * this.mostDuels) / profiles.length))
    this.sampled.forEach((_, profile) => this.playUpTo(profile, profiles.length === 1 ? MIN_DUELS : duels))
  }

  get isExact(): boolean {
    return this.exactFights === this.distinctFights
  }

  estimate(profile: number): Estimate {
    return { value: this.values[profile], standardError: this.errors[profile] }
  }

  /** The profile with the highest value, or the lowest for a `sign` of −1. The first one wins a tie. */
  leader(candidates: readonly number[], sign: 1 | -1 = 1): number {
    const { values, errors } = this
    const lead = (a: number, b: number): number => sign * (values[a] - values[b])
    const first = (field: readonly number[]): number =>
      field.reduce((best, next) => (lead(next, best) > 0 ? next : best))
    if (this.isExact) return first(candidates)

    // Each round doubles the duels of at most half as many profiles, so all rounds cost alike.
    let room = Math.max(4, candidates.length)
    for (;;) {
      const best = first(candidates)
      const couldOvertake = (profile: number): boolean =>
        lead(profile, best) + DOUBT * Math.hypot(errors[profile], errors[best]) >
        2 * this.solver.options.error
      const rivals = candidates.filter((profile) => profile !== best && couldOvertake(profile))
      room = Math.floor(room / 2)
      const field = [best, ...rivals.sort((a, b) => lead(b, a)).slice(0, Math.max(1, room))]
      if (rivals.length === 0 || field.filter((profile) => this.double(profile)).length === 0) return best
    }
  }

  /** Firms up each piece's best profile where it is near `top`, as a lucky one would count as a best loadout. */
  firmUpPieces(top: number, near: number): void {
    for (let round = 0; round < 12 && !this.isExact; round++) {
      const leaders = new Set(this.wardrobe.pieceFigures(this.values).map(({ bestProfile }) => bestProfile))
      const isInDoubt = (profile: number): boolean =>
        this.errors[profile] > 3 * this.solver.options.error &&
        this.values[profile] + DOUBT * this.errors[profile] > top - near
      if ([...leaders].filter((profile) => isInDoubt(profile) && this.double(profile)).length === 0) return
    }
  }

  private solve(fight: Fight): number | Sampler {
    const win = this.isTooExpensive && !fight.scripts.apart ? null : this.solver.exactWin(fight)
    this.distinctFights++
    if (win !== null) this.exactFights++
    return win ?? new Sampler(fight, streamOf(fight, 'choose', this.solver.options.seed))
  }

  /** False once the profile has all the duels that it may have. */
  private double(profile: number): boolean {
    const samplers = (this.sampled[profile] ?? []).filter((result) => typeof result !== 'number')
    const played = Math.min(...samplers.map(({ duels }) => duels))
    if (played >= this.mostDuels) return false
    this.playUpTo(profile, 2 * played)
    return true
  }

  private playUpTo(profile: number, duels: number): void {
    const estimates = this.sampled[profile].map((result) => {
      if (typeof result === 'number') return { value: result, standardError: 0 }
      result.play(Math.min(duels, Math.ceil(this.mostDuels)) - result.duels)
      return estimateOf(result)
    })
    const { value, standardError } = weightedEstimate(estimates, this.solver.weights)
    this.values[profile] = value
    this.errors[profile] = standardError
  }
}
