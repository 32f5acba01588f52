import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { AskedShot, Luck, ShotResult } from '../rules/luck'
import { distributionOf, resultCount, type Dice } from '../shots/dice'
import type { Distribution } from '../shots/distribution'
import { ShotResults } from './shot-results'

export class TooManyStates extends InputError {
  constructor() {
    super('This battle can go too many ways to be solved exactly. Use the method "auto" or "sampled".')
  }
}

/** What weights leave of their total is rounding, below this share of it. */
const NO_CHANCE = 1e-14
/** One step whose dice can fall in more ways than this is refused before any is tried. */
const MAX_THROWS = 2_000_000
const MAX_SHOTS_KEPT = 20_000

/**
 * Luck that gives every answer in turn. Play the same step from the same state until `nextWay` is false:
 * each time takes another way through it, whose probability is `chance`.
 */
export class EveryLuck implements Luck {
  chance = 1
  /** For each question of this way: the answer given, and how many there are. */
  private readonly taken: number[] = []
  private readonly counts: number[] = []
  private depth = 0
  private throws = 1
  private readonly mostThrows: number
  private readonly totals = new WeakMap<Dice, Distribution>()
  private readonly shots = new Map<number, Map<number, ShotResults>>()

  /** `budget.ways` is how many more may be tried. */
  constructor(private readonly budget: { ways: number }) {
    this.mostThrows = Math.min(MAX_THROWS, budget.ways)
  }

  nextWay(): boolean {
    const { taken, counts } = this
    if (--this.budget.ways < 0) throw new TooManyStates()
    while (taken.length > 0 && ++taken[taken.length - 1] === counts[counts.length - 1]) {
      taken.pop()
      counts.pop()
    }
    this.depth = 0
    this.chance = this.throws = 1
    return taken.length > 0
  }

  happens(chance: number): boolean {
    const does = this.branch(2) === 0
    this.chance *= does ? chance : 1 - chance
    return does
  }

  below(count: number): number {
    this.countThrows(count)
    this.chance /= count
    return this.branch(count)
  }

  pick(weights: Float64Array, from: number, count: number, total: number): number {
    let left = total
    let possible = 0
    for (let i = 0; i < count; i++) {
      left -= weights[from + i]
      if (weights[from + i] > 0) possible++
    }
    let skipped = this.branch(possible + Number(left > NO_CHANCE * total))
    let index = 0
    while (index < count && (weights[from + index] <= 0 || skipped-- > 0)) index++
    this.chance *= (index < count ? weights[from + index] : left) / total
    return index
  }

  roll(dice: Dice): number {
    this.countThrows(resultCount(dice))
    const { values, chances } = memoize(this.totals, dice, () => distributionOf(dice))
    return values[this.among(chances)]
  }

  shoot(shot: AskedShot, throwWith: (luck: Luck) => ShotResult): ShotResult {
    if (this.shots.size > MAX_SHOTS_KEPT) this.shots.clear()
    const byRoll = memoize(this.shots, shot.table, () => new Map<number, ShotResults>())
    const all = memoize(byRoll, shot.rolled, () => this.resultsOf(throwWith))
    if (shot.readsOutcome) return all.results[this.among(all.chances)]
    // All the hits that fell the target are one answer.
    const ladder = all.byDamage
    const last = ladder.firstWith(shot.mostDamage)
    const index = this.branch(last + 1)
    this.chance *= index === last ? ladder.chancesFrom[index] : ladder.chances[index]
    return ladder.results[index]
  }

  private resultsOf(throwWith: (luck: Luck) => ShotResult): ShotResults {
    const found = new ShotResults()
    const luck = new EveryLuck(this.budget)
    do found.add(throwWith(luck), luck.chance)
    while (luck.nextWay())
    return found
  }

  private among(chances: readonly number[]): number {
    const index = this.branch(chances.length)
    this.chance *= chances[index]
    return index
  }

  private countThrows(results: number): void {
    if ((this.throws *= results) > this.mostThrows) throw new TooManyStates()
  }

  private branch(count: number): number {
    if (count === 1) return 0
    if (this.depth === this.taken.length) {
      this.taken.push(0)
      this.counts.push(count)
    }
    return this.taken[this.depth++]
  }
}
