import type { Num } from '../../formula/num'
import type { Aim, Arena, Effect, Move, Perk, Rest, Rules, StatusRow } from '../../project/resolved'
import type { Dice } from '../shots/dice'
import type { Both } from '../variables'

/** The best play is set up as the written one is, and `playBattle` searches on from there. */
export const PLAYS = ['written', 'basic', 'best'] as const
export type Play = (typeof PLAYS)[number]

/** A battle as the user asks for it. It is plain data, so it can cross between processes. */
export interface BattleRequest {
  /** An id, or `LIST.ID`. */
  readonly ours: string
  readonly theirs: string
  /** Default: ours', else theirs', else the first. */
  readonly tier?: number
  /** Replaces the tier's level. */
  readonly level?: number
  readonly play?: Play
}

/** One way to attack, with gear, ammunition and mastery counted in. */
export interface Strike {
  readonly accuracy: Num
  readonly dice: Dice
  readonly damageType: string
  /** The type is the fighter's usual one, to which its extra types add. */
  readonly isUsualType: boolean
  readonly shots: number
  readonly minRange: number
  readonly optimalRange: number
}

export interface SheetMove {
  readonly move: Move
  readonly strike: Strike
  /** It is `rules.basicSkill`, at the end of the list. */
  readonly isBasic: boolean
}

/** How a stat comes about, so that statuses can work it out again: `sum` × `rate`, held within the bounds, and rounded. */
export interface StatMakeUp {
  readonly sum: Num
  readonly rate: Num
  readonly min: Num | null
  readonly max: Num | null
  readonly isWhole: boolean
}

/** All about a fighter that no battle changes. */
export interface Sheet {
  readonly list: 'heroes' | 'enemies'
  readonly id: string
  readonly name: string
  readonly level: Num
  readonly back: number
  readonly maxHealth: number
  /** Its health stops here. Only the turns to kill and to die set it. */
  readonly leastHealth?: number
  readonly stats: ReadonlyMap<string, Num>
  /** Of the stats that a rate or a rule bears on, and of `maxHealth`. */
  readonly makeUps: ReadonlyMap<string, StatMakeUp>
  /** Each is the chance of one more action in a turn. */
  readonly extraActions: readonly Num[]
  readonly tags: readonly string[]
  /** In the order of `rules.counters`. */
  readonly counters: readonly { readonly start: number; readonly max: number }[]
  readonly hitPenalty: Num
  readonly tooClosePenalty: Num
  readonly bonus: Num
  readonly flatDamage: Num
  readonly defense: Num
  /** Against any damage type that `armorByType` leaves out. */
  readonly armor: Num
  readonly armorByType: ReadonlyMap<string, Num>
  readonly resist: ReadonlyMap<string, Num>
  readonly statusResist: ReadonlyMap<string, Num>
  readonly clip: number | null
  readonly aim: Aim
  readonly usual: Strike
  /** Only those that it has at its level, in the order that they are tried. */
  readonly moves: readonly SheetMove[]
  readonly perks: readonly Perk[]
  /** The rules' effects and then its perks', each with the name of what brings it. */
  readonly effects: readonly { readonly label: string; readonly effect: Effect }[]
  /** The statuses that anyone in the battle can apply, at this fighter's level and in the project's order. */
  readonly statuses: readonly StatusRow[]
}

export interface Team {
  readonly id: string
  readonly name: string
  readonly fighters: readonly Sheet[]
  readonly supplies: ReadonlyMap<string, number>
}

/** One battle, against a lineup drawn by weight. */
export interface BattleStep {
  readonly kind: 'battle'
  /** Positions in `lineups`. */
  readonly lineups: readonly number[]
  readonly weights: readonly number[]
}

/** A battle or a gauntlet with every row looked up and every number added up. A single battle has one step. */
export interface BattleSetup {
  readonly rules: Rules
  readonly tier: number
  readonly level: Num
  readonly arena: Arena
  /** The name of theirs, or of the gauntlet. */
  readonly name: string
  readonly isGauntlet: boolean
  /** Ours and theirs, for each encounter. Ours are the same fighters in each, but for ammunition and terrain. */
  readonly lineups: readonly Both<Team>[]
  readonly steps: readonly (BattleStep | Rest)[]
  /** What the game does in this battle that is left out. Empty where nothing is known to be. */
  readonly approximate: readonly string[]
}
