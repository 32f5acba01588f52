import { evaluate } from '../../../formula/evaluate'
import { memoize } from '../../../memo'
import { unlessItFails } from '../../../problem'
import type { Expr, Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import type { ChangeTrigger, Rules, StatusTrigger } from '../../../project/resolved'
import type { Armament } from '../../fighters/armament'
import { counterLimits } from '../../fighters/fighter'
import type { OffensePlan } from '../../shots/offense-plan'
import {
  both,
  isFixed,
  SIDES,
  variablesInAll,
  variableOf,
  variablesIn,
  type Both,
  type OwnedFormula,
  type Side,
  type Variable,
} from '../../variables'
import { capOf } from './caps'

/**
 * A duel without its shots' numbers: who walks, reloads, attacks and triggers what, and when.
 * Fights that differ only in accuracy, damage, armor or health share one.
 */
export interface Script {
  readonly startDistance: number
  readonly maxDistance: number
  readonly maxTurns: number
  readonly initiative: Rules['initiative']
  /** `multiplier` is null where it is not the same in every shot. */
  readonly outcomes: readonly { readonly name: string; readonly multiplier: Num | null }[]
  readonly parts: Both<Part>
  readonly fixed: ReadonlyMap<Variable, Num>
  /** From this turn on, every formula gives the same value. Only the number of actions varies, with period `turnPeriod`. */
  readonly turnCap: number
  readonly turnPeriod: number
}

/** What one fighter does in a script. */
export interface Part {
  /** How much of its behaviour is played out. Each role includes the ones before it. */
  readonly role: 'idle' | 'walks' | 'acts' | 'shoots'
  /** `floored` health stops at 1. */
  readonly health: 'mortal' | 'floored' | 'ignored'
  readonly clip: number | null
  readonly tempo: Formula
  readonly attacks: readonly {
    readonly shots: number
    readonly minRange: number
    readonly optimalRange: number
  }[]
  readonly moves: readonly ScriptMove[]
  readonly triggers: readonly ScriptTrigger[]
  readonly counters: readonly ScriptCounter[]
  /** A shield that is not among the counters, as whoever runs the duel keeps it. */
  readonly shield?: ScriptCounter
  /** The changing variables that its shots read. */
  readonly shotReads: readonly Variable[]
  /** Each count stops at its cap, as every formula gives the same value for higher ones. */
  readonly caps: { readonly hitsTaken: number; readonly turnsFiring: number }
}

export interface ScriptMove {
  readonly label: string
  readonly when: Formula
  readonly cooldown: number
  readonly continues: boolean
}

export interface ScriptTrigger {
  readonly label: string
  readonly during: number | null
  readonly effect: (StatusTrigger & { readonly amount: Formula }) | ChangeTrigger
}

export interface ScriptCounter {
  readonly name: string
  readonly start: number
  readonly max: number
  readonly absorbs: boolean
}

/** A script before the fighters' fixed numbers are put in. */
export interface Outline extends Omit<Script, 'parts' | 'fixed' | 'turnPeriod'> {
  readonly parts: Both<Omit<Part, 'counters'>>
  readonly counters: Rules['counters']
}

type Limits = Pick<Script, 'startDistance' | 'maxDistance' | 'maxTurns'>

export function outlineOf(
  rules: Rules,
  limits: Limits,
  armaments: Both<Armament>,
  plans: Both<OffensePlan>,
): Outline {
  const bare = both((side) => ({
    role: 'shoots' as const,
    health: 'mortal' as const,
    clip: armaments[side].clip,
    tempo: rules.tempo,
    attacks: armaments[side].attacks.map(({ shots, minRange, optimalRange }) => ({
      shots,
      minRange,
      optimalRange,
    })),
    moves: armaments[side].moves.map(({ name, when, cooldown, continues }) => ({
      label: name,
      when,
      cooldown,
      continues,
    })),
    triggers: triggersOf(armaments[side]),
    shotReads: plans[side].changing,
  }))
  const readers = [
    ...formulasOf({ initiative: rules.initiative, parts: bare }),
    ...plans.flatMap((p) => p.formulas),
  ]
  const caps = (side: Side): Part['caps'] => ({
    hitsTaken: capOf(`${side}.hitsTaken`, readers),
    turnsFiring: capOf(`${side}.turnsFiring`, readers),
  })
  return {
    startDistance: Math.min(limits.startDistance, limits.maxDistance),
    maxDistance: limits.maxDistance,
    maxTurns: limits.maxTurns,
    initiative: rules.initiative,
    outcomes: rules.outcomes.map(({ name, multiplier: { expr } }) => ({
      name,
      multiplier: expr.kind === 'number' ? expr.value : null,
    })),
    parts: both((side) => ({ ...bare[side], caps: caps(side) })),
    counters: rules.counters,
    turnCap: Math.max(1, capOf('turn', readers)),
  }
}

/** The fixed variables that `scriptOf` needs. */
export function fixedReadsOf(outline: Outline): Variable[] {
  const { counters } = outline
  const limits = counters.flatMap(({ start, max }) => [start, max])
  const formulas = [
    ...formulasOf(outline),
    ...SIDES.flatMap((owner) => limits.map((formula) => ({ formula, owner }))),
  ]
  return variablesInAll(formulas).filter((variable) => isFixed(variable, counters))
}

export function scriptOf({ counters, ...outline }: Outline, fixed: ReadonlyMap<Variable, Num>): Script {
  const reader =
    (side: Side) =>
    (name: string): Num =>
      fixed.get(variableOf(name, side))!
  const parts = both((side) => ({
    ...outline.parts[side],
    counters: counters.map((row) => ({
      name: row.name,
      absorbs: row.absorbs,
      ...counterLimits(row, reader(side)),
    })),
  }))
  const periods = both((side) => {
    const tempo = settledValue({ formula: parts[side].tempo, owner: side }, fixed)
    return tempo === null ? Infinity : typeof tempo === 'number' ? 1 : Number(tempo.d)
  })
  const turnPeriod = periods[0] === periods[1] ? periods[0] : periods[0] * periods[1]
  return { ...outline, parts, fixed, turnPeriod }
}

/** The formula's value if it reads only fixed variables and does not fail; else null. */
export function settledValue(owned: OwnedFormula, fixed: Script['fixed']): Num | null {
  if (!variablesIn(owned).every((variable) => fixed.has(variable))) return null
  return (
    unlessItFails(() => evaluate(owned.formula, (name) => fixed.get(variableOf(name, owned.owner))!)) ?? null
  )
}

interface WithFormulas {
  readonly initiative: Script['initiative']
  readonly parts: Both<Pick<Part, 'tempo' | 'moves' | 'triggers'>>
}

export function formulasOf({ initiative, parts }: WithFormulas): OwnedFormula[] {
  return SIDES.flatMap((owner) => {
    const { tempo, moves, triggers } = parts[owner]
    const order = typeof initiative === 'string' ? [] : [initiative]
    const formulas = [tempo, ...order, ...moves.map(({ when }) => when), ...triggers.flatMap(triggerFormulas)]
    return formulas.map((formula) => ({ formula, owner }))
  })
}

const variablesRead = new WeakMap<Script, ReadonlySet<Variable>>()

/** All that its formulas read, and all that changes of what its shots read. */
export function variablesReadBy(script: Script): ReadonlySet<Variable> {
  return memoize(
    variablesRead,
    script,
    () =>
      new Set([...variablesInAll(formulasOf(script)), ...script.parts.flatMap(({ shotReads }) => shotReads)]),
  )
}

export function triggerFormulas({ effect }: ScriptTrigger): Formula[] {
  const own =
    effect.kind === 'change' ? [effect.by] : [effect.amount, ...(effect.turns ? [effect.turns] : [])]
  return [effect.chance, effect.cooldown, ...own]
}

const literal = (value: Num): Expr => ({ kind: 'number', value })
const builtIn = (text: string, expr: Expr): Formula => ({ text, expr, place: { path: [] } })

const DEFAULT_AMOUNTS = {
  stun: builtIn('0', literal(0)),
  fear: builtIn('2', literal(2)),
  bleed: builtIn('5% * foe.maxHealth', {
    kind: 'apply',
    operator: '*',
    args: [literal(num.divide(5, 100)), { kind: 'name', name: 'foe.maxHealth', offset: 0 }],
    offset: 0,
  }),
}

function triggersOf({ effects }: Armament): ScriptTrigger[] {
  return effects.flatMap(({ effect, label, during }): ScriptTrigger[] => {
    if (effect.kind === 'change') return [{ label, during, effect }]
    if (effect.kind !== 'status') return []
    const amount = (effect.apply === 'stun' ? null : effect.amount) ?? DEFAULT_AMOUNTS[effect.apply]
    return [{ label, during, effect: { ...effect, amount } }]
  })
}
