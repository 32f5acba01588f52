import { memoize } from '../../memo'
import { MISS } from '../rules/cells'
import type { ShotResult } from '../rules/luck'

/** The ways that a shot can come out. Throws with the same result are one, which keeps two d10 from being a hundred. */
export class ShotResults {
  readonly results: ShotResult[] = []
  readonly chances: number[] = []
  private readonly positions = new Map<string, number>()
  private ladder: DamageLadder | undefined

  add(result: ShotResult, chance: number): void {
    const key = `${result.outcome},${result.multiplier},${result.damage}`
    const position = memoize(this.positions, key, () => this.results.push(result) - 1)
    this.chances[position] = (this.chances[position] ?? 0) + chance
  }

  /** Once all have been added. */
  get byDamage(): DamageLadder {
    return (this.ladder ??= new DamageLadder(this))
  }
}

function rungOf({ outcome, damage }: ShotResult): number {
  return outcome === MISS ? -1 : damage
}

/** The same where outcomes do not matter: the miss, and then one result for each damage from the least up. */
class DamageLadder {
  readonly results: ShotResult[] = []
  readonly chances: number[] = []
  /** The chance of each result or a later one. */
  readonly chancesFrom: number[]

  constructor({ results, chances }: ShotResults) {
    for (const i of [...results.keys()].sort((a, b) => rungOf(results[a]) - rungOf(results[b]))) {
      const last = this.results.at(-1)
      if (last && rungOf(last) === rungOf(results[i])) this.chances[this.chances.length - 1] += chances[i]
      else {
        this.results.push(results[i])
        this.chances.push(chances[i])
      }
    }
    this.chancesFrom = [...this.chances]
    for (let i = this.chances.length - 2; i >= 0; i--) this.chancesFrom[i] += this.chancesFrom[i + 1]
  }

  /** The position of the first hit that deals this much, or else the last. */
  firstWith(damage: number): number {
    let low = 0
    let high = this.results.length - 1
    while (low < high) {
      const middle = (low + high) >> 1
      if (rungOf(this.results[middle]) < damage) low = middle + 1
      else high = middle
    }
    return low
  }
}
