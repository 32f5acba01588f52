/**
 * A battle as the rules read it, and its state. Each fighter has formulas of its own, with all that is fixed about it
 * worked in. A field that ends in `At` is a position in the state's cells, and 0 there means that there is none.
 */
import type { Calculation } from '../../formula/doubles'
import type { Aim, Recipient, StatusRow, Targets } from '../../project/resolved'
import type { BattleSetup, Sheet } from '../setup/types'
import type { Both, Side } from '../variables'
import type { FigureLayout } from './figures'
import type { Layout, Schedule } from './layout'
import type { Log } from './log'
import type { Die, Luck } from './luck'
import type { ShotRules, ShotTable } from './shot-table'

export type Value = Calculation<BattleState>

export interface Battle {
  readonly setup: BattleSetup
  readonly layout: Layout
  readonly figures: FigureLayout
  readonly shotRules: ShotRules
  /** One for each of the set-up's lineups. */
  readonly fields: readonly Field[]
  readonly cellCount: number
  readonly maxTurns: number
  readonly initiativeDie: Die | null
  /** The initiative formula reads a roll. */
  readonly rollsInitiative: boolean
  /** The positions of the counters that absorb damage. */
  readonly absorbing: readonly number[]
  readonly stun: Schedule | null
  readonly bleed: Schedule | null
}

/** The fighters of one lineup. The flags let the rules pass over what nobody here uses. */
export interface Field {
  /** In listed order. */
  readonly fighters: readonly Fighter[]
  readonly sides: Both<readonly Fighter[]>
  /** The cells as the lineup's battle opens, if it is the first. */
  readonly opening: Float64Array
  /** Every distance is 0, and stays so. */
  readonly isMelee: boolean
  readonly countsHits: boolean
  readonly countsAttacks: boolean
  readonly hasTurnTriggers: boolean
  readonly hasTurnEndTriggers: boolean
  readonly hasAfterMoves: boolean
}

export interface Fighter {
  readonly sheet: Sheet
  /** Its position in listed order. */
  readonly index: number
  readonly side: Side
  /** Depends only on its side and its place there. */
  readonly stream: number
  readonly at: number
  /** Its cooldowns lie from `timersAt` up to `end`, which is the next fighter's first cell. */
  readonly timersAt: number
  readonly end: number
  readonly figuresAt: number
  /** As the battle opens. Where statuses change it, `maxHealthAt` holds it. */
  readonly maxHealth: number
  readonly leastHealth: number
  readonly maxHealthAt: number
  /** For each counter, the changing stat that is its max. */
  readonly counterMaxesAt: readonly number[]
  /** How the layout's changing stats come about, without statuses. */
  readonly baseStats: readonly BaseStat[]
  readonly extraActions: readonly { readonly statusAt: number; readonly chance: number }[]
  /** The most that its initiative roll can be, where that has no dice. */
  readonly initiativeUpTo: Value | null
  readonly confusedWeight: Value | null
  readonly blindPicks: Value | null
  /** The usual attack, and then the sheet's moves. */
  readonly moves: readonly Move[]
  readonly draws: readonly Draw[]
  readonly afterDraws: readonly Draw[]
  readonly betweenDraws: readonly Draw[]
  /** The basic skill alone. */
  readonly basicDraws: readonly Draw[]
  readonly ratingSpan: Value
  readonly tempo: Value
  readonly threat: Value | null
  /** In the layout's order. */
  readonly statuses: readonly Status[]
  readonly triggers: Readonly<
    Record<'start' | 'turn' | 'ownTurn' | 'turnEnd' | 'hitTaken' | 'fall', readonly Trigger[]>
  >
  /** Those that count when it is shot at. */
  readonly modifiers: readonly Modifier[]
}

export interface BaseStat {
  readonly sum: number
  readonly rate: number
  readonly min: number
  readonly max: number
  readonly isWhole: boolean
}

/** Moves of which at most one is chosen. A `single` has one move. */
export interface Draw {
  readonly kind: 'single' | 'weight' | 'rating'
  readonly moves: readonly Move[]
}

export interface Cost {
  readonly kind: 'health' | 'counter' | 'supply'
  readonly name: string
  /** What it is paid from. 0 for a supply that nobody in the battle has. */
  readonly at: number
  readonly amount: Value
}

export interface Move {
  /** Its position in the fighter's moves: 0 is the usual attack. */
  readonly index: number
  readonly label: string
  readonly usesAt: number
  readonly targets: Targets
  readonly maxTargets: number
  /** Whom it reaches on the side that it is for. */
  readonly among: 'standing' | 'fallen' | 'all'
  /** It shoots at each of its targets, and not at one. */
  readonly isForAll: boolean
  readonly friendlyFire: boolean
  readonly needsTarget: boolean
  readonly aim: Aim['kind']
  readonly aimValue: Value | null
  readonly only: Value | null
  readonly requires: Value | null
  readonly when: Value
  /** Its weight or rating, in a draw. */
  readonly weight: Value
  /** The fighter's initiative with this move picked. */
  readonly initiative: Value
  readonly costs: readonly Cost[]
  /** The stacks of the statuses that block it. */
  readonly blockersAt: readonly number[]
  readonly timerAt: number
  readonly cooldown: number
  readonly continues: boolean
  readonly isAfter: boolean
  readonly shots: number
  readonly extraShots: Value | null
  /** 0 for a move that has none. */
  readonly volleys: number
  /** The position of the counter that its shots affect, or -1 for health. */
  readonly affects: number
  readonly heals: boolean
  readonly drains: boolean
  readonly reach: number
  readonly scatters: boolean
  readonly retargets: boolean
  readonly rollsOnce: boolean
  readonly damage: Die
  /** The fighter's own come first in each of these, and then the move's. */
  readonly onUse: readonly Trigger[]
  readonly onAttack: readonly Trigger[]
  readonly onHit: readonly Trigger[]
  readonly modifiers: readonly Modifier[]
  /** The table for a shot at the state's `other`, once the modifiers are added up. */
  readonly tableFor: (state: BattleState) => ShotTable
}

export interface Modifier {
  /** The status that brings it. */
  readonly statusAt: number
  readonly slot: number
  readonly add: Value
}

export interface Trigger {
  readonly label: string
  /** The status that brings it. */
  readonly statusAt: number
  readonly does: 'health' | 'counter' | 'distance' | 'apply' | 'remove' | 'afflict' | 'cure' | 'nothing'
  /** The position of its counter or status in the layout, or of its built-in status among the schedules. */
  readonly subject: number
  readonly who: Recipient
  readonly timerAt: number
  readonly cooldown: Value
  readonly roll: Die | null
  readonly chance: Value
  /** By recipient: what its resistance leaves of the chance. */
  readonly exposure: readonly number[] | null
  /** What rates and the rules multiply the chance by. It reads the recipient as the other. */
  readonly rate: Value | null
  /** How much it changes, or the status's amount. Null: the status's default. */
  readonly amount: Value | null
  readonly turns: Value | null
  readonly rolledTurns: Die | null
}

/** A status as one fighter would bear it. */
export interface Status {
  readonly row: StatusRow
  readonly at: number
  /** It loses its turns, and it ends, in its bearer's own turn or else at the end of a turn. */
  readonly countsOwnTurns: boolean
  readonly endsInOwnTurn: boolean
  readonly endsWhen: Value | null
  readonly turns: Die | null
  readonly skips: Value | null
  /** `stat` is a position among the layout's changing stats. */
  readonly changes: readonly {
    readonly stat: number
    readonly add: Value
    readonly boost: Value
    readonly rate: number
  }[]
}

/**
 * A battle in progress. Between two calls of `advance`, `cells` is all of it: to copy them is to copy the battle.
 * The rules only add to `figures`, and never read them. The other fields are the rules' working space.
 */
export interface BattleState {
  readonly cells: Float64Array
  readonly figures: Float64Array
  readonly battle: Battle
  field: Field
  luck: Luck
  log: Log | undefined
  /** The other fighter of the formula being worked out. Null: the nearest foe. */
  other: Fighter | null
  /** What formulas read by these names. */
  roll: number
  stacks: number
  amount: number
  dealt: number
  outcome: number
  multiplier: number
  /** The sums of a shot's modifiers, by slot. */
  readonly added: Float64Array
  /** A move's candidates, and then its targets: the first `targetCount` of these. */
  readonly targets: Fighter[]
  targetCount: number
  /** Room for a number for each fighter or move. */
  readonly scores: Float64Array
  readonly weights: Float64Array
  /** Room for a number for each changing stat. */
  readonly factors: Float64Array
  /** How many fighters' `fall` triggers are running. */
  falling: number
  /** 1 while the triggers of a final blow run. */
  leastHealth: number
}
