/**
 * The project as the engine reads it: defaults filled in, rows in error left out, references followed,
 * and every number worked out at its tier's level. It is immutable, so the engine memoises on identity.
 * It holds fractions and closures, and so never crosses to another process: the document does.
 */
import type { LeadSetting } from '../lead-measures'
import type { Formula } from '../formula/expr'
import type { Num } from '../formula/num'
import type { Roll } from '../formula/roll'

export type { Roll }

export interface Project {
  readonly name: string
  readonly rules: Rules
  readonly thresholds: Thresholds
  /** In rising order. */
  readonly tiers: readonly Tier[]
}

export type Threshold = Exclude<keyof Thresholds, 'measure'>

export interface Thresholds {
  /** What the verdicts go by. */
  readonly measure: LeadSetting
  readonly tolerance: number
  readonly farBehind: number
  readonly beatable: number
  readonly dominant: number
  readonly almostNever: number
  readonly mostlyBehind: number
}

export interface Rules {
  /** Reads `level` and `self.STAT`. */
  readonly health: Formula
  readonly slots: readonly string[]
  readonly rolls: readonly { readonly name: string; readonly roll: Roll }[]
  readonly values: readonly NamedFormula[]
  readonly outcomes: readonly Outcome[]
  readonly damage: Formula
  readonly ammoScore: Formula | null
  readonly extras: readonly NamedFormula[]
  readonly initiative: 'alternate' | 'fixed' | 'player' | 'enemy' | Formula
  readonly tempo: Formula
  readonly counters: readonly Counter[]
  readonly effects: readonly Effect[]
}

export interface NamedFormula {
  readonly name: string
  readonly formula: Formula
}

export interface Outcome {
  readonly name: string
  readonly chance: Formula
  readonly multiplier: Formula
}

export interface Counter {
  readonly name: string
  /** Both read `level` and `self.STAT`. */
  readonly start: Formula
  readonly max: Formula
  readonly absorbs: boolean
}

export type TriggerEvent = 'attack' | 'hit' | 'hitTaken' | 'turn' | 'use'
export type Status = 'stun' | 'bleed' | 'fear'
export type Copied = 'damageType' | 'range' | 'damage'

export interface Modifier {
  readonly kind: 'modifier'
  readonly stat: string
  readonly add: Formula
}

interface Trigger {
  readonly on: TriggerEvent
  readonly chance: Formula
  readonly cooldown: Formula
}

export interface StatusTrigger extends Trigger {
  readonly kind: 'status'
  readonly apply: Status
  /** Null where the designer left it out: the status's own default then holds. */
  readonly amount: Formula | null
  readonly turns: Formula | null
}

export interface ChangeTrigger extends Trigger {
  readonly kind: 'change'
  /** `health`, `distance` or a counter's name. */
  readonly change: string
  readonly by: Formula
  readonly who: 'self' | 'foe'
}

export interface Copy {
  readonly kind: 'copy'
  readonly copy: readonly Copied[]
}

export type Effect = Modifier | StatusTrigger | ChangeTrigger | Copy

export interface Row {
  readonly id: string
  readonly name: string
  readonly tags: readonly string[]
  /** Only the row's own; any other known stat reads 0. */
  readonly stats: ReadonlyMap<string, Num>
}

/** One object for each perk of the project, whichever row holds it. */
export interface Perk extends Row {
  readonly text: string
  /** Its position in the project's list, which is the order that effects run in. */
  readonly order: number
  readonly effects: readonly Effect[]
}

export interface Move {
  readonly id: string
  readonly name: string
  readonly when: Formula
  readonly cooldown: number
  readonly continues: boolean
  readonly effects: readonly Effect[]
  readonly accuracy?: Num
  readonly damage?: Roll
  readonly damageType?: string
  readonly shots?: number
  readonly minRange?: number
  readonly optimalRange?: number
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
}

interface Equipped extends Row {
  readonly perks: readonly Perk[]
  readonly moves: readonly Move[]
}

export interface Weapon extends Equipped, AttackFields {
  readonly class: string | null
  /** Null only where the weapon has a caliber. */
  readonly damage: Roll | null
  /** All that it accepts, in the project's order; empty where it has no caliber. */
  readonly ammo: readonly Ammo[]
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

/** The rule set's plain numbers, at one tier's level. */
export interface Arena {
  readonly tooFarPenalty: Num
  readonly tooClosePenalty: Num
  readonly startDistance: number
  readonly maxDistance: number
  readonly maxTurns: number
}

/** Its lists hold the tier's own rows and those of `"tier": "all"`, in the project's order. */
export interface Tier {
  readonly tier: number
  /** The tier's `name`, or "Tier 2". */
  readonly name: string
  readonly level: Num
  readonly accuracy: Num
  readonly defense: Num
  readonly flatDamage: Num
  readonly stats: ReadonlyMap<string, Num>
  readonly arena: Arena
  readonly weapons: readonly Weapon[]
  readonly armor: readonly Piece[]
  readonly enemies: readonly Enemy[]
  /** By id. A class with no row of its own is absent. */
  readonly weaponClasses: ReadonlyMap<string, WeaponClass>
  readonly armorClasses: ReadonlyMap<string, ArmorClass>
  readonly terrains: ReadonlyMap<string, Terrain>
}
