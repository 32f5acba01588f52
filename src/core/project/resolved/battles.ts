/** The lists that battles add. They name each other by id, since a battle settles the level of what they name. */
import type { Formula } from '../../formula/expr'
import type { Num } from '../../formula/num'
import type { Roll } from '../../formula/roll'
import type { Path } from '../../problem'
import type { WrittenAim, WrittenMove } from '../schema/effects'
import type { Aim, Effect } from './effects'
import type { AttackFields, Equipped, Row, Traits } from './rows'

/** The attack fields count only while it has no weapon, but `accuracy` always does. */
export interface Hero extends Equipped, AttackFields {
  /** Reads `level` and the summed stats. Null: `rules.health`. */
  readonly health: Formula | null
  readonly damage: Roll
  readonly defense: Num
  readonly flatDamage: Num
  readonly resist: ReadonlyMap<string, Num>
  readonly statusResist: ReadonlyMap<string, Num>
  readonly weapon: string | null
  /** A second weapon, of whose attack fields only the damage type counts. */
  readonly offhand?: string
  readonly level?: number
  readonly maxLevel?: number
  readonly armor: readonly string[]
  readonly aim?: Aim
  /** What it may wear. Null: any. */
  readonly weaponClasses: readonly string[] | null
  readonly armorClasses: readonly string[] | null
}

export interface StatusRow extends Traits {
  readonly id: string
  readonly name: string
  /** Its position in the project's list, which is the order that effects run in. */
  readonly order: number
  /** Null: until the battle ends. */
  readonly turns: Roll | null
  readonly timing: 'own' | 'turn' | 'action'
  readonly stacks: number
  readonly skips: Formula
  readonly blocks: readonly string[]
  /** Both by custom stat, and for each stack. They read `amount` and `level`. */
  readonly stats: ReadonlyMap<string, Formula>
  readonly boost: ReadonlyMap<string, Formula>
  readonly effects: readonly Effect[]
  readonly lasting: boolean
  readonly opposes: string | null
  readonly confuses: 'foes' | 'allies' | 'anyone' | null
  readonly endsWithSource: boolean
  readonly restarts?: boolean
  readonly endsWhen?: Formula
  readonly unmodelled?: readonly string[]
}

/** An optional field replaces the row's own, or for `level` the battle's. */
export interface Member {
  readonly list: 'heroes' | 'enemies'
  readonly id: string
  readonly count: number
  readonly back: number
  /** Where it is written. */
  readonly path: Path
  readonly level?: Num
  readonly moves?: readonly WrittenMove[]
  readonly aim?: Aim
  readonly writtenAim?: WrittenAim
  readonly weapon?: string
  readonly armor?: readonly string[]
  readonly ammo?: string
  /** The ids of perks that are switched off. */
  readonly withoutPerks?: readonly string[]
  /** In place of a hero's formula, for a look at it without gear that its health may rest on. */
  readonly health?: number
}

/** A row of `parties` or of `encounters`. */
export interface Party extends Row {
  /** Null where it is for every tier. */
  readonly tier: number | null
  readonly members: readonly Member[]
  readonly supplies: ReadonlyMap<string, number>
  readonly terrain: string | null
}

export interface Rest {
  readonly kind: 'rest'
  /** By `health` or counter: the share of its maximum that is regained. */
  readonly shares: ReadonlyMap<string, Num>
  readonly raise: boolean
}

/** `times` battles, each against one of these encounters, drawn by weight. */
export interface Meeting {
  readonly kind: 'battle'
  readonly oneOf: ReadonlyMap<string, Num>
  readonly times: number
}

export interface Gauntlet extends Row {
  readonly tier: number | null
  readonly steps: readonly (Meeting | Rest)[]
}
