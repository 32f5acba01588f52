/**
 * Improves a plan one decision at a time. A decision's alternatives race, the worse half dropping out after each
 * round, and the winner must then beat the plan in hand on battles of its own.
 */
import { ROUNDING } from '../../arithmetic'
import type { OnProgress } from '../../combat/play/solve'
import type { Battle } from '../../combat/rules/battle'
import { unlessFaulty } from '../../problem'
import type { Steps } from '../../steps'
import type { Decision } from './decisions'
import type { Plan } from './plan'
import { leadOf, Trial } from './trial'

/** In steps of the sampler, as all work here is counted: what setting a plan up is reckoned to take. */
const COST_OF_SET_UP = 8000
const FIRST_ROUND = { least: 16, most: 256 }
/** A winner is played against the plan in hand for up to this many first rounds. */
const LONGEST_CHECK = 32
/** In standard errors: the lead that settles it early, and at the end. */
const [CLEAR_LEAD, ENOUGH_LEAD] = [3, 1.8]
/** About how many first rounds a decision takes, all told. */
const ROUNDS_A_DECISION = 80

export interface Search {
  readonly decisions: readonly Decision[]
  readonly compile: (plan: Plan) => Battle
  readonly seed: number
  /** The steps that it may take, and that one battle takes. */
  readonly budget: number
  readonly stepsABattle: number
  readonly onProgress?: OnProgress
}

export class PlanSearch {
  private spent = 0
  /** No two races see the same battles, so that no plan is kept for its luck in them. */
  private nextSample = 0
  private round: number

  constructor(private readonly search: Search) {
    const { budget, stepsABattle, decisions } = search
    const affordable = budget / stepsABattle / (decisions.length * ROUNDS_A_DECISION)
    this.round = Math.round(Math.min(FIRST_ROUND.most, Math.max(FIRST_ROUND.least, affordable)))
  }

  *improve(start: Plan): Steps<Plan> {
    const { decisions, budget, compile, onProgress } = this.search
    let held = { plan: start, battle: compile(start) }
    // One pass without a gain may be chance, so it takes two, the second with longer races.
    for (let idlePasses = 0; idlePasses < 2;) {
      const before = held
      for (const decision of decisions) {
        if (this.spent >= budget) return held.plan
        const winner = yield* this.race(held.plan, decision(held.plan))
        if (winner && this.beats(winner, held)) held = winner
        onProgress?.(Math.min(1, this.spent / budget))
        yield
      }
      idlePasses = held === before ? idlePasses + 1 : 0
      if (held === before) this.round *= 2
    }
    return held.plan
  }

  private *race(held: Plan, alternatives: readonly Plan[]): Steps<Trial | undefined> {
    const distinct = new Map(alternatives.map((plan) => [JSON.stringify(plan), plan]))
    distinct.delete(JSON.stringify(held))
    this.spent += distinct.size * COST_OF_SET_UP
    let field = [...distinct.values()].flatMap(
      (plan) => unlessFaulty(() => this.trialOf({ plan, battle: this.search.compile(plan) })) ?? [],
    )
    let samples = this.round
    for (; field.length > 1; samples *= 2) {
      yield
      const totals = new Map<number, Trial>()
      // Plans with the very same total play alike, and the first stands for them all.
      for (const trial of field.toReversed())
        if (this.play(trial, samples))
          totals.set(
            trial.scores.reduce((sum, score) => sum + score),
            trial,
          )
      field = [...totals]
        .sort(([a], [b]) => b - a)
        .slice(0, Math.ceil(totals.size / 3))
        .map(([, trial]) => trial)
    }
    this.nextSample += samples
    return field.at(0)
  }

  private beats(...[challenger, held]: readonly Pick<Trial, 'plan' | 'battle'>[]): boolean {
    const [next, now] = [this.trialOf(challenger), this.trialOf(held)]
    const longest = this.round * LONGEST_CHECK
    this.nextSample += longest
    for (let samples = 4 * this.round; this.play(next, samples) && this.play(now, samples); samples *= 2) {
      const { mean, error } = leadOf(next.scores, now.scores, samples)
      if (mean <= ROUNDING) return false
      const winsAsOften = leadOf(next.wins, now.wins, samples).mean >= 0
      if (samples >= longest) return winsAsOften && mean > ENOUGH_LEAD * error
      if (winsAsOften && mean > CLEAR_LEAD * error) return true
    }
    return false
  }

  private trialOf({ plan, battle }: Pick<Trial, 'plan' | 'battle'>): Trial {
    return new Trial(plan, battle, this.search.seed, this.nextSample)
  }

  /** False where the plan leads into a formula that fails. */
  private play(trial: Trial, samples: number): boolean {
    const steps = unlessFaulty(() => trial.playTo(samples))
    this.spent += steps ?? 0
    return steps !== null
  }
}
