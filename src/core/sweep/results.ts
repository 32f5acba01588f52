import type { Estimate, Method } from '../combat/options'

/** A weapon against an enemy, over every armor combination: the sweep's unit of work and of caching. */
export interface Pair {
  readonly tier: number
  readonly weapon: string
  readonly enemy: string
}

/** A win chance, and the pieces that give it. */
export interface Loadout extends Estimate {
  readonly armor: readonly string[]
}

export interface FightCounts {
  /** Weapon × combination × enemy × terrain. */
  readonly total: number
  /** After equal fights are merged. */
  readonly distinct: number
  /** How many of the distinct ones were solved exactly. */
  readonly exact: number
}

/** Plain data: it crosses between processes and is stored in the cache. */
export interface PairResult extends Pair {
  readonly ammo: string | null
  /** `sampled` if any of its fights was. */
  readonly method: Exclude<Method, 'auto'>
  readonly best: Loadout
  readonly worst: Loadout
  /** The mean over every combination. */
  readonly average: Estimate
  /** The best full set of each armor class that has one. */
  readonly sets: readonly (Loadout & { readonly armorClass: string })[]
  /** The best combination that is no full set, if there is one. */
  readonly bestMixed: Loadout | null
  /** For each piece, the mean and the best win chance over the combinations that hold it. */
  readonly pieces: readonly { readonly id: string; readonly average: number; readonly best: number }[]
  readonly fights: FightCounts
  /** A finer estimate of `best`, made where its error could flip a verdict. Only verdicts read it. */
  readonly closerLook?: Estimate
}

/** Which armor a heatmap cell is shown for. Best and worst always go by win chance. */
export type ArmorChoice =
  | { readonly kind: 'best' | 'worst' | 'average' }
  /** The best full set of one class. */
  | { readonly kind: 'class'; readonly armorClass: string }
  | { readonly kind: 'pieces'; readonly armor: readonly string[] }

export interface CellMeasure extends Estimate {
  /** Null for the average over all combinations. */
  readonly armor: readonly string[] | null
}

export interface Standing {
  readonly id: string
  /** Counts of real-choice enemies. */
  readonly amongBest: number
  readonly farBehind: number
  /** True where sampling error could move it into or out of "dominant" or "almost never". */
  readonly inDoubt: boolean
}

export interface Shortlist {
  readonly weapons: readonly string[]
  readonly armorClasses: readonly string[]
}

/** One tier's results and verdicts, as `run --json` prints them. */
export interface TierReport {
  readonly tier: number
  readonly fights: FightCounts
  readonly cells: readonly {
    readonly weapon: string
    readonly enemy: string
    readonly win: number
    readonly standardError: number
    readonly method: Exclude<Method, 'auto'>
    readonly armor: readonly string[]
    readonly ammo: string | null
  }[]
  readonly enemies: readonly {
    readonly id: string
    readonly best: number
    readonly bestWeapon: string
    readonly realChoice: boolean
    readonly mixingBeatsSet: boolean
    /** True where sampling error could flip `realChoice` or `mixingBeatsSet`. */
    readonly inDoubt: boolean
  }[]
  readonly weapons: readonly (Standing & { readonly average: number; readonly onlyBest: number })[]
  readonly armorClasses: readonly (Standing & {
    readonly allWeaponsAveraged: number
    readonly withBestWeapon: number
  })[]
  readonly pieces: readonly {
    readonly id: string
    readonly average: number
    readonly inBestLoadout: number
  }[]
  readonly summary: {
    readonly dominant: Shortlist
    readonly almostNever: Shortlist
    readonly realChoiceEnemies: number
    /** Why both lists are empty, where no enemy offers a real choice. */
    readonly reason: string | null
  }
}
