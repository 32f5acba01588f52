/** Effects and moves. An optional field is absent unless the designer wrote it. */
import type { Formula } from '../../formula/expr'
import type { Num } from '../../formula/num'
import type { Roll } from '../../formula/roll'
import type { AIMS, BUILT_IN_STATUSES, RECIPIENTS, TARGETS, TRIGGER_EVENTS } from '../schema/effects'

export type TriggerEvent = (typeof TRIGGER_EVENTS)[number]
export type Status = (typeof BUILT_IN_STATUSES)[number]
export type Recipient = (typeof RECIPIENTS)[number]
export type Targets = (typeof TARGETS)[number]
export type Copied = 'damageType' | 'range' | 'damage'

export interface Modifier {
  readonly kind: 'modifier'
  readonly stat: string
  readonly add: Formula
}

interface Firing {
  readonly on: TriggerEvent
  readonly chance: Formula
  readonly cooldown: Formula
  /** Default: the target. */
  readonly who?: Recipient
  /** Thrown for each recipient. The formulas read it as `roll`. */
  readonly roll?: Roll
}

interface Applying extends Firing {
  /** Null where the designer left it out: the status's own default then holds. */
  readonly amount: Formula | null
  readonly turns: Formula | null
  /** In place of `turns`, where that is a range or dice. */
  readonly rolledTurns?: Roll
}

/** Applies a built-in status. */
export interface StatusTrigger extends Applying {
  readonly kind: 'status'
  readonly apply: Status
}

/** Applies a row of `statuses`. */
export interface ApplyTrigger extends Applying {
  readonly kind: 'apply'
  readonly apply: string
  /** Rates and the rules' status chance do not bear on it. */
  readonly certain?: boolean
}

export interface RemoveTrigger extends Firing {
  readonly kind: 'remove'
  /** A row of `statuses`, or else a built-in status. */
  readonly remove: string
}

export interface ChangeTrigger extends Firing {
  readonly kind: 'change'
  /** `health`, `distance` or a counter's name. */
  readonly change: string
  readonly by: Formula
  readonly who: Recipient
}

export interface Copy {
  readonly kind: 'copy'
  readonly copy: readonly Copied[]
}

export type Trigger = StatusTrigger | ApplyTrigger | RemoveTrigger | ChangeTrigger
export type Effect = Modifier | Trigger | Copy

/** Which candidate becomes the target. */
export type Aim =
  { readonly kind: (typeof AIMS)[number] } | { readonly kind: 'best' | 'weight'; readonly formula: Formula }

/** A move that names a skill has that skill's fields filled in. */
export interface Move {
  /** Its own, or else its skill's. */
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
  readonly skill?: string
  readonly targets?: Targets
  /** By counter, `health` or supply. */
  readonly cost?: ReadonlyMap<string, Formula>
  readonly level?: Num
  readonly requires?: Formula
  readonly power?: Formula
  readonly stats?: ReadonlyMap<string, Num>
  readonly tags?: readonly string[]
  readonly scatter?: boolean
  readonly rollOnce?: boolean
  readonly retarget?: boolean
  readonly maxTargets?: number
  readonly after?: 'foeTurn'
  readonly only?: Formula
  readonly aim?: Aim
  readonly weight?: Formula
  readonly rating?: Formula
  readonly between?: boolean
  readonly among?: 'standing' | 'fallen' | 'all'
  readonly friendlyFire?: boolean
  readonly needsTarget?: boolean
  /** `health` or a counter's name. */
  readonly affects?: string
  readonly heals?: boolean
  readonly drains?: boolean
  readonly extraShots?: Formula
  readonly volleys?: number
  readonly unmodelled?: readonly string[]
}
