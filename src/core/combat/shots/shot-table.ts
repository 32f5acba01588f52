import type { Num } from '../../formula/num'
import { RecentCache, memoize } from '../../memo'
import { hashText } from '../content-key'
import type { Random } from '../random'
import type { Dice } from './dice'
import { certain, meanOf, mixture, type Distribution } from './distribution'

/** One way for a shot to connect, with the damage that follows. */
export interface Impact {
  readonly key: string
  readonly outcome: number
  readonly multiplier: Num
  readonly chance: number
  /** How many results its dice have, which is the cost of `amounts`. */
  readonly results: number
  readonly amounts: () => Distribution
  /** One amount, without a table. */
  readonly draw: (random: Random) => number
  /** The ways that its damage can go, as each follows from one wide roll. Null where it does not. */
  readonly wideRolls: readonly WideRoll[] | null
}

/** Damage by the result of a roll that has many. */
export interface WideRoll {
  readonly key: string
  /** Of its impact's chance. */
  readonly share: number
  readonly dice: Dice
  /** The damage for each of `count` results from `first` up. */
  readonly amounts: (first: number, count: number) => number[]
}

/** Some of a shot's outcomes taken together: their chance, and the damage given that one of them happens. */
export interface Blend {
  readonly chance: number
  readonly damage: Distribution
}

/** Outcomes by their positions in the rules. */
export interface OutcomeSet {
  readonly key: string
  readonly outcomes: readonly number[]
}

export const MISS = -1

const NO_DAMAGE = certain(0)
const outcomeSets = new RecentCache<OutcomeSet>(1000)

/** Equal sets are one object, as every shot of every automaton holds some. */
export function outcomeSet(outcomes: readonly number[]): OutcomeSet {
  const key = outcomes.join()
  return memoize(outcomeSets, key, () => ({ key, outcomes }))
}

/** All that one shot can do. */
export class ShotTable {
  readonly miss: number
  /** The most results that any impact's dice have. */
  readonly results: number
  private whole: Distribution | null = null
  private meanAmount: number | null = null
  private readonly blends = new Map<string, Blend>()

  constructor(readonly impacts: readonly Impact[]) {
    const left = impacts.reduce((rest, { chance }) => rest - chance, 1)
    this.miss = left < 1e-13 ? 0 : left
    this.results = impacts.reduce((most, { results }) => Math.max(most, results), 0)
  }

  /** One throw of the shot. Null is a miss. */
  draw(random: Random): Impact | null {
    let spot = random.next()
    return this.impacts.find(({ chance }) => (spot -= chance) < 0) ?? null
  }

  chanceOf(outcome: number): number {
    if (outcome === MISS) return this.miss
    return this.impacts.reduce((total, impact) => total + (impact.outcome === outcome ? impact.chance : 0), 0)
  }

  /** The amount over the whole shot, a miss counting 0. */
  get amounts(): Distribution {
    return (this.whole ??= this.blend(
      outcomeSet([MISS, ...new Set(this.impacts.map(({ outcome }) => outcome))]),
    ).damage)
  }

  get mean(): number {
    return (this.meanAmount ??= meanOf(this.amounts))
  }

  blend({ key, outcomes }: OutcomeSet): Blend {
    return (
      this.blends.get(key) ??
      memoize(this.blends, key, () => {
        const miss = outcomes.includes(MISS) ? this.miss : 0
        const impacts = this.impacts.filter(({ outcome }) => outcomes.includes(outcome))
        const chance = impacts.reduce((total, impact) => total + impact.chance, miss)
        if (impacts.length === 0) return { chance, damage: NO_DAMAGE }
        const parts = impacts.map((impact) => ({ share: impact.chance / chance, of: impact.amounts() }))
        const recipe = parts.map(({ share, of }) => `${of.key}*${share},`).join('')
        return {
          chance,
          damage: mixture(hashText(recipe), [{ share: miss / chance, of: NO_DAMAGE }, ...parts]),
        }
      })
    )
  }
}
