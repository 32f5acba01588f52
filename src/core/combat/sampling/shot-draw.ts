import { remembered } from '../../memo'
import type { Impact, ShotTable } from '../shots/shot-table'
import type { Random } from './random'

/** Wider rolls are thrown and worked out each time, which beats a table that few duels would repay. */
const MOST_TABULATED = 4096

/** Draws a shot's outcome and damage. With a table that takes one random number, by Walker's alias method. */
export class ShotDraw {
  /** The last draw's damage. */
  damage = 0
  private readonly impacts: (Impact | null)[] = []
  private readonly damages: number[] = []
  private readonly keep: Float64Array
  private readonly alias: Int32Array
  private readonly isTabulated: boolean

  constructor(table: ShotTable) {
    this.isTabulated = table.results <= MOST_TABULATED
    const weights: number[] = []
    const add = (impact: Impact | null, damage: number, chance: number): void => {
      this.impacts.push(impact)
      this.damages.push(damage)
      weights.push(chance)
    }
    if (table.miss > 0) add(null, 0, table.miss)
    for (const impact of table.impacts) {
      const { values, chances } = this.isTabulated ? impact.amounts() : { values: [0], chances: [1] }
      values.forEach((damage, i) => add(impact, damage, impact.chance * chances[i]))
    }

    this.keep = Float64Array.from(weights, (chance) => chance * weights.length)
    this.alias = Int32Array.from(weights, (_, index) => index)
    const light = [...this.alias].filter((index) => this.keep[index] < 1)
    const heavy = [...this.alias].filter((index) => this.keep[index] >= 1)
    while (light.length > 0 && heavy.length > 0) {
      const [small, large] = [light.pop()!, heavy.pop()!]
      this.alias[small] = large
      this.keep[large] -= 1 - this.keep[small]
      ;(this.keep[large] < 1 ? light : heavy).push(large)
    }
  }

  /** Null is a miss. */
  draw(random: Random): Impact | null {
    const spot = random.next() * this.keep.length
    const slot = spot | 0
    const index = slot + (this.alias[slot] - slot) * Number(spot - slot >= this.keep[slot])
    const impact = this.impacts[index]
    this.damage = this.isTabulated || !impact ? this.damages[index] : impact.draw(random)
    return impact
  }
}

const draws = new WeakMap<ShotTable, ShotDraw>()

export function shotDrawOf(table: ShotTable): ShotDraw {
  return remembered(draws, table, () => new ShotDraw(table))
}
