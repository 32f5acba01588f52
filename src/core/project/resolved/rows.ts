import type { Num } from '../../formula/num'
import type { Roll } from '../../formula/roll'
import type { Aim, Effect, Move } from './effects'

export interface Row {
  readonly id: string
  readonly name: string
  readonly tags: readonly string[]
  /** Only the row's own; any other known stat reads 0. */
  readonly stats: ReadonlyMap<string, Num>
  /** What the game does here that battles leave out. */
  readonly unmodelled?: readonly string[]
}

/** What a fighter has from its own row, its gear and its statuses alike. */
export interface Traits {
  /** By stat, or by one of the names in `rates.ts`. */
  readonly rates?: ReadonlyMap<string, Num>
  readonly extraTypes?: readonly string[]
  /** Each is the chance of one more action in a turn. */
  readonly extraActions?: readonly Num[]
  readonly basicSkill?: string
}

/** One object for each perk of the project, whichever row holds it. */
export interface Perk extends Row {
  readonly text: string
  /** Its position in the project's list, which is the order that effects run in. */
  readonly order: number
  readonly effects: readonly Effect[]
}

export interface AttackFields {
  readonly accuracy: Num
  readonly damageType: string
  readonly minRange: number
  readonly optimalRange: number
  readonly maxRange: number
  readonly shots: number
  /** Null: never reloads. */
  readonly clip: number | null
}

export interface RatingFields {
  readonly rating: Num
  readonly primeType: string | null
  readonly primeRating: Num
  readonly weakType: string | null
  readonly weakRating: Num
  readonly resist: ReadonlyMap<string, Num>
  /** By status id: the share of the chance to get it that is taken away. */
  readonly statusResist?: ReadonlyMap<string, Num>
}

export interface Equipped extends Row, Traits {
  readonly perks: readonly Perk[]
  readonly moves: readonly Move[]
}

export interface Weapon extends Equipped, AttackFields {
  readonly class: string | null
  /** Null only where the weapon has a caliber. */
  readonly damage: Roll | null
  /** All that it accepts, in the project's order; empty where it has no caliber. */
  readonly ammo: readonly Ammo[]
  readonly statusResist?: ReadonlyMap<string, Num>
}

export interface Ammo extends Row {
  readonly accuracy: Num
  readonly damage: Roll
  readonly damageType: string
}

export interface Piece extends Equipped, RatingFields {
  readonly class: string | null
  readonly slot: string
  readonly defense: Num
  readonly hitPenalty: Num
}

export interface Enemy extends Equipped, AttackFields, RatingFields {
  readonly health: number
  readonly damage: Roll
  readonly defense: Num
  readonly hitPenalty: Num
  /** Only terrains with a count above 0; empty where it is fought with no terrain. */
  readonly hexes: readonly { readonly terrain: string; readonly count: number }[]
  readonly aim?: Aim
  /** The id of a weapon whose attack fields stand in for its own. */
  readonly weapon?: string
}

export interface Terrain extends Row {
  readonly cover: Num
  readonly damageBonus: ReadonlyMap<string, Num>
}

/** A class as one tier's player has it: the mastery rows reached, summed, and the perks unlocked. */
export interface WeaponClass extends Row {
  readonly accuracy: Num
  /** The sums, rounded down. */
  readonly minDamage: number
  readonly maxDamage: number
  readonly perks: readonly Perk[]
}

export interface ArmorClass extends Row {
  readonly armor: Num
  readonly primeArmor: Num
  readonly defense: Num
  readonly perks: readonly Perk[]
}
