/** Scoring plans on the same battles, so that luck cancels out of their difference. */
import { BattleSampler } from '../../combat/play/sampler'
import type { Battle } from '../../combat/rules/battle'
import { DEALT, HEALTH_LEFT, WIN } from '../../combat/rules/figures'
import type { Plan } from './plan'

/** Wins decide. Health left tells apart plans that win alike, and damage dealt those that never win. */
const WORTH_OF_HEALTH = 0.1
const WORTH_OF_DAMAGE = 0.03

/** A plan's results in the samples from `first` on, played as they are asked for. */
export class Trial {
  readonly scores: number[] = []
  readonly wins: number[] = []
  private readonly sampler: BattleSampler
  private readonly foesHealth: number

  constructor(
    readonly plan: Plan,
    readonly battle: Battle,
    seed: number,
    private readonly first: number,
  ) {
    this.sampler = new BattleSampler(battle, seed)
    const { lineups, steps } = battle.setup
    this.foesHealth = steps.length * lineups[0][1].fighters.reduce((sum, { maxHealth }) => sum + maxHealth, 0)
  }

  /** Gives the steps that it took. */
  playTo(samples: number): number {
    const { sampler, scores, wins } = this
    const before = sampler.steps
    while (scores.length < samples) {
      const figures = sampler.play(this.first + scores.length)
      let dealt = 0
      for (const { at } of this.battle.figures.fighters) dealt += figures[at + DEALT]
      const progress = figures[WIN] || Math.min(1, dealt / this.foesHealth)
      wins.push(figures[WIN])
      scores.push(figures[WIN] + WORTH_OF_HEALTH * figures[HEALTH_LEFT] + WORTH_OF_DAMAGE * progress)
    }
    return sampler.steps - before
  }
}

export interface Lead {
  readonly mean: number
  readonly error: number
}

/** How far `values` lead `others`, over the first `samples` of each. */
export function leadOf(values: readonly number[], others: readonly number[], samples: number): Lead {
  let [sum, squares] = [0, 0]
  for (let i = 0; i < samples; i++) {
    const gap = values[i] - others[i]
    sum += gap
    squares += gap * gap
  }
  return { mean: sum / samples, error: Math.sqrt(Math.max(0, squares - sum ** 2 / samples)) / samples }
}
