import { evaluate } from '../../../formula/evaluate'
import type { Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import type { Status } from '../../../project/resolved'
import type { Situation } from '../../shots/offense'
import { fieldOf, sideOf, variableOf, type Both, type Side } from '../../variables'
import type { Script } from './script'
import { stateValue, type DuelState } from './state'

/** The next thing in a duel that needs dice or touches health. Whoever runs the duel carries it out. */
export type Step =
  | { readonly kind: 'chance'; readonly chance: number; readonly yes: DuelState; readonly no: DuelState }
  | {
      readonly kind: 'shot'
      readonly attacker: Side
      readonly situation: Situation
      readonly hit: DuelState
      readonly miss: DuelState
    }
  | {
      readonly kind: 'health'
      readonly side: Side
      /** Negative heals; null is the damage that the shot rolled. */
      readonly loss: number | null
      readonly moment: number
      readonly next: DuelState
    }
  /** A change to a `Part`'s own `shield`. */
  | { readonly kind: 'shield'; readonly side: Side; readonly loss: number; readonly next: DuelState }
  | { readonly kind: 'endOfTurn'; readonly next: DuelState }

/** What the rules may ask of whoever runs the duel. The last three are of the shot that has just landed. */
export interface Facts {
  health(side: Side): number
  outcome(): number
  multiplier(): Num
  damage(): number
  /** Told of what happens between steps, for a replay. */
  readonly log?: (event: RuleEvent) => void
}

export type RuleEvent = { readonly side: Side } & (
  | { readonly kind: 'stunned' | 'reload' | 'bleed' }
  /** `side` acts first in this turn. */
  | { readonly kind: 'order'; readonly actions: Both<number> }
  | { readonly kind: 'step'; readonly distance: number }
  | { readonly kind: 'move'; readonly label: string }
  | { readonly kind: 'absorb'; readonly counter: string; readonly amount: number; readonly left: number }
  /** `side` is the one that it lands on. Null turns last until the duel ends. */
  | {
      readonly kind: 'status'
      readonly label: string
      readonly status: Status
      readonly amount: number
      readonly turns: number | null
      /** A stronger one of its kind will be active as it starts, and only the strongest counts. */
      readonly isOutweighed: boolean
    }
  /** `now` is null for health, which the step that follows changes. */
  | {
      readonly kind: 'change'
      readonly label: string
      readonly what: string
      readonly by: number
      readonly now: number | null
    }
)

/** A duel being moved on. The rules change `state` in place. */
export interface Play {
  readonly script: Script
  readonly state: DuelState
  readonly facts: Facts
}

/** Works out an effect formula of `owner`'s. `ofShot` answers for the names of a shot that has landed. */
export function workOut(play: Play, formula: Formula, owner: Side, ofShot?: (name: string) => Num): Num {
  const { script, state, facts } = play
  return evaluate(formula, (name) => {
    const variable = variableOf(name, owner)
    const fixed = script.fixed.get(variable)
    if (fixed !== undefined) return fixed
    const side = sideOf(variable)
    if (side !== null && fieldOf(variable) === 'health') return facts.health(side)
    if (side !== null || name === 'turn' || name === 'distance') return stateValue(script, state, variable)
    return ofShot?.(name) ?? 0
  })
}

export function asChance(value: Num): number {
  return num.toFloat(num.clamp(value, 0, 1))
}

/** A span that outlasts any duel need not be counted down. */
export function asTurns(script: Script, value: Num): number {
  const turns = Math.max(0, num.wholePart(value))
  return turns >= script.maxTurns ? Infinity : turns
}
