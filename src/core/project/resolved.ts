/**
 * The project as the engine reads it: defaults filled in, rows in error left out, references followed,
 * and every number worked out at its tier's level. It is immutable, so the engine memoises on identity.
 * It holds fractions and closures, and so never crosses to another process: the document does.
 */
import type { LeadSetting } from '../lead-measures'
import type { Formula } from '../formula/expr'
import type { Num } from '../formula/num'
import type { Roll } from '../formula/roll'
import type { Path, Place } from '../problem'
import type { WrittenRow } from './lists'
import type { Gauntlet, Hero, Member, Party, StatusRow } from './resolved/battles'
import type { Aim, Effect, Move } from './resolved/effects'
import type { ArmorClass, Enemy, Piece, Terrain, Weapon, WeaponClass } from './resolved/rows'
import type { WrittenMove } from './schema/effects'

export type { Roll }
export type * from './resolved/battles'
export type * from './resolved/effects'
export type * from './resolved/rows'

export interface Project {
  readonly name: string
  readonly rules: Rules
  readonly thresholds: Thresholds
  /** The id of the hero who is the player in duels. */
  readonly hero?: string
  /** In rising order. */
  readonly tiers: readonly Tier[]
  /** The rows as a battle in this tier has them, at any level. By default, only a level other than the tier's counts as asked for. */
  readonly castAt: (tier: Tier, level: Num, isAskedFor?: boolean) => Cast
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
  /** The id of the skill that every fighter has as its last move. */
  readonly basicSkill?: string
  readonly aim?: Aim
  /** Only the foes with the most can be aimed at. Its `self` is the candidate. */
  readonly threat?: Formula
  /** It has dice, or else is an even roll from 0 to `upTo`. */
  readonly initiativeRoll?: {
    readonly dice?: Roll
    readonly upTo?: Formula
    readonly every: 'battle' | 'turn' | 'pick'
  }
  readonly finalBlow?: boolean
  /** With `turn`, fighters pick their moves before anyone acts. */
  readonly choose?: 'action' | 'turn'
  /** Reads `level`. */
  readonly ratingSpan?: Formula
  /** By damage type, and then by the target's tag. */
  readonly typeChart?: ReadonlyMap<string, ReadonlyMap<string, Num>>
  /** By custom stat, or `maxHealth`. */
  readonly statRules?: ReadonlyMap<string, StatRule>
  readonly spread?: Spread
  readonly friendlyShots?: boolean
  readonly backToBack?: boolean
  /** Multiplies the chance of a row of `statuses`. Its `target` is the recipient. */
  readonly statusChance?: Formula
  readonly confusion?: Confusion
  readonly unmodelled?: readonly string[]
}

export interface Confusion {
  /** A confused fighter draws its target in proportion to this. */
  readonly weight: Formula | null
  /** Where it holds, a confused fighter's picks stay blind even if it comes to its senses. Where not, it picks as ever. */
  readonly blindPicks: Formula | null
  /** One that is confused already loses no picks to a further status. */
  readonly keepsPicks: boolean
}

/** The formulas read `level`, and the stats as they are added up. */
export interface StatRule {
  readonly base: Formula | null
  readonly min: Formula | null
  readonly max: Formula | null
  readonly whole: boolean
}

/** `dice` even rolls from 0 to `upTo`. Both formulas read the rules' unrounded damage as `base`, and `damage` reads `upTo` and the total `roll`. */
export interface Spread {
  readonly dice: number
  readonly upTo: Formula
  readonly damage: Formula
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
  /** It returns to its start before each battle of a gauntlet. */
  readonly resets?: boolean
  /** The stat that is its max while statuses change that stat. */
  readonly follows?: string
  readonly costRate?: Formula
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
  readonly tags: readonly string[]
  readonly arena: Arena
  readonly weapons: readonly Weapon[]
  readonly armor: readonly Piece[]
  readonly enemies: readonly Enemy[]
  readonly heroes: readonly Hero[]
  readonly parties: readonly Party[]
  readonly encounters: readonly Party[]
  readonly gauntlets: readonly Gauntlet[]
  /** By id. A class with no row of its own is absent. */
  readonly weaponClasses: ReadonlyMap<string, WeaponClass>
  readonly armorClasses: ReadonlyMap<string, ArmorClass>
  readonly terrains: ReadonlyMap<string, Terrain>
}

export interface CastRows {
  readonly heroes: Hero
  readonly enemies: Enemy
  readonly weapons: Weapon
  readonly armor: Piece
  readonly statuses: StatusRow
  readonly parties: Party
  readonly encounters: Party
  readonly gauntlets: Gauntlet
}

/**
 * The project's rows for one tier at one level, each worked out when it is first asked for.
 * A row of another tier keeps its own numbers, but for those of its moves that name a skill.
 * Each method throws an `InputError` where a row has a fault, at this level or at all.
 */
export interface Cast {
  /** The tier with its own numbers, classes and terrains at this level. Its other lists keep the tier's level. */
  readonly tier: Tier
  /** Its level takes the place of the heroes' own. */
  readonly isAskedFor: boolean
  row<List extends keyof CastRows>(list: List, id: string): CastRows[List]
  /** A row as the designer wrote it. */
  written<List extends 'heroes' | 'enemies' | 'skills'>(list: List, id: string): WrittenRow<List>
  /** Moves as they would be on this fighter's row. Problems are reported under `path`. */
  moves(list: 'heroes' | 'enemies', id: string, written: readonly WrittenMove[], path: Path): Move[]
  /** Where a field of a fighter is written: on the member if it has its own, and else on its row. */
  placeOf(member: Member, field: 'moves' | 'ammo'): Place
}
