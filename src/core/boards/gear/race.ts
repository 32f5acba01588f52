import { ROUNDING } from '../../arithmetic'
import { isCoupled, type AnyFight, type DuelSolver } from '../../combat/duel/duel-solver'
import { shareOf, type FightSampler, type Score } from '../../combat/duel/score'
import { Trie } from '../../memo'
import type { Ranked, Rating } from './detail'
import { longestLived } from './ties'
import type { Wardrobe } from './wardrobe'

/** How many standard errors a profile may trail by and still be in the running. */
const DOUBT = 2
const MIN_DUELS = 32
/** Past this, a profile's own error says whether the mean needs more of it. */
const MOST_AT_FIRST = 1000

/**
 * Every profile's win chance and health left for one pairing: exact where the method allows, and otherwise sampled
 * thinly at first and then where a maximum is in doubt.
 */
export class Race {
  readonly values: Readonly<Record<Ranked, Float64Array>>
  readonly errors: Readonly<Record<Ranked, Float64Array>>
  distinctFights = 0
  exactFights = 0
  private readonly sampled: (Score | FightSampler)[][] = []
  private readonly solved = new Trie<Score | FightSampler>()
  private readonly mostDuels: number
  private readonly isTooExpensive: boolean

  constructor(
    private readonly solver: DuelSolver,
    private readonly wardrobe: Wardrobe,
  ) {
    const { profiles } = wardrobe
    const lists = (): Record<Ranked, Float64Array> => ({
      win: new Float64Array(profiles.length),
      healthLeft: new Float64Array(profiles.length),
    })
    this.values = lists()
    this.errors = lists()
    this.mostDuels = 0.25 / solver.fightError ** 2

    this.isTooExpensive = solver.isTooExpensive(profiles.map(({ outfit }) => outfit))

    for (let profile = 0; profile < profiles.length; profile++) this.enter(profile)

    // Enough for the mean over all combinations to reach the target error.
    const duels = Math.max(MIN_DUELS, Math.ceil((2 * this.mostDuels) / profiles.length))
    this.sampled.forEach((_, profile) => {
      if (profiles.length === 1) return this.playUpTo(profile, MIN_DUELS)
      const enough = solver.options.error * Math.sqrt(wardrobe.combinations / profiles[profile].count)
      const error = (): number => Math.max(this.errors.win[profile], this.errors.healthLeft[profile])
      let played = 0
      do this.playUpTo(profile, (played = Math.min(duels, 2 * played || MOST_AT_FIRST)))
      while (played < duels && error() > enough)
    })
  }

  get isExact(): boolean {
    return this.exactFights === this.distinctFights
  }

  rating(profile: number): Rating {
    const { values, errors } = this
    return {
      value: Math.min(1, values.win[profile]),
      standardError: errors.win[profile],
      healthLeft: {
        value: Math.min(1, values.healthLeft[profile]),
        standardError: errors.healthLeft[profile],
      },
    }
  }

  /** The best profile, or the worst for a `sign` of −1. */
  leader(candidates: readonly number[], sign: 1 | -1 = 1): number {
    const { win, healthLeft } = this.values
    const byWin = this.frontRunner(candidates, 'win', sign)
    const mark = win[byWin]
    // Sampling cannot tell a sure result from one within its error of that.
    const { error } = this.solver.options
    const slack = !this.isExact && Math.min(mark, 1 - mark) <= error ? error : ROUNDING
    const tiesInWins = (profile: number): boolean =>
      profile === byWin || sign * (mark - win[profile]) <= slack

    let tied = candidates.filter(tiesInWins)
    let byHealth = this.frontRunner(tied, 'healthLeft', sign)
    // The duels that it took may have shown that it does not tie after all.
    while (!tiesInWins(byHealth))
      byHealth = this.frontRunner((tied = tied.filter(tiesInWins)), 'healthLeft', sign)
    return longestLived(
      tied.filter((profile) => Math.abs(healthLeft[profile] - healthLeft[byHealth]) <= ROUNDING),
      sign,
      (profile) => this.solver.survival(this.wardrobe.profiles[profile].outfit, !this.isExact),
    )
  }

  private frontRunner(candidates: readonly number[], measure: Ranked, sign: 1 | -1): number {
    const [values, errors] = [this.values[measure], this.errors[measure]]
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
    const [values, errors] = [this.values.win, this.errors.win]
    for (let round = 0; round < 12 && !this.isExact; round++) {
      const leaders = new Set(this.wardrobe.pieceFigures(values).map(({ bestProfile }) => bestProfile))
      const isInDoubt = (profile: number): boolean =>
        errors[profile] > 3 * this.solver.options.error &&
        values[profile] + DOUBT * errors[profile] > top - near
      if ([...leaders].filter((profile) => isInDoubt(profile) && this.double(profile)).length === 0) return
    }
  }

  /** Adds up a profile's exact fights, and keeps its results if any must be sampled. */
  private enter(profile: number): void {
    const { solver, values } = this
    const fights = solver.fights(this.wardrobe.profiles[profile].outfit)
    const results: (Score | FightSampler)[] = []
    for (let terrain = 0; terrain < fights.length; terrain++) {
      const result = (fights[terrain].within(this.solved).value ??= this.solve(fights[terrain]))
      results.push(result)
      if ('play' in result) {
        this.sampled[profile] = results
      } else {
        values.win[profile] += solver.weights[terrain] * result.win
        values.healthLeft[profile] += solver.weights[terrain] * result.healthLeft
      }
    }
  }

  private solve(fight: AnyFight): Score | FightSampler {
    const score = this.isTooExpensive && isCoupled(fight) ? null : this.solver.exactScore(fight)
    this.distinctFights++
    if (score !== null) this.exactFights++
    return score ?? this.solver.sampler(fight, 'choose')
  }

  /** False once the profile has all the duels that it may have. */
  private double(profile: number): boolean {
    const samplers = (this.sampled[profile] ?? []).filter((result) => 'play' in result)
    const played = Math.min(...samplers.map(({ duels }) => duels))
    if (played >= this.mostDuels) return false
    this.playUpTo(profile, 2 * played)
    return true
  }

  private playUpTo(profile: number, duels: number): void {
    const scores = this.sampled[profile].map((result) => {
      if (!('play' in result)) return result
      result.play(Math.min(duels, Math.ceil(this.mostDuels)) - result.duels)
      return result.score
    })
    for (const measure of ['win', 'healthLeft'] as const) {
      const { value, standardError } = shareOf(scores, this.solver.weights, measure)
      this.values[measure][profile] = value
      this.errors[measure][profile] = standardError
    }
  }
}
