import { namesIn, type Formula } from '../formula/expr'
import { memoize } from '../memo'
import type { Rules } from '../project/resolved'

export const PLAYER = 0
export const ENEMY = 1
export type Side = typeof PLAYER | typeof ENEMY
export const SIDES = [PLAYER, ENEMY] as const

/** One for the player and one for the enemy. */
export type Both<T> = readonly [T, T]

export function other(side: Side): Side {
  return side === PLAYER ? ENEMY : PLAYER
}

export function both<T>(make: (side: Side) => T): [T, T] {
  return [make(PLAYER), make(ENEMY)]
}

/** A formula's name with the fighter given by side, not as `self` or `foe`: the player's `foe.health` is `1.health`. */
export type Variable = string

export function variableOf(name: string, owner: Side): Variable {
  const dot = name.indexOf('.')
  if (dot < 0) return name
  const own = name.startsWith('self.') || name.startsWith('attacker.')
  return `${own ? owner : other(owner)}${name.slice(dot)}`
}

/** The fighter that a variable belongs to, if any. */
export function sideOf(variable: Variable): Side | null {
  if (variable[1] !== '.') return null
  return variable[0] === '0' ? PLAYER : ENEMY
}

export function fieldOf(variable: Variable): string {
  return variable.slice(2)
}

/** A formula, and the fighter that it calls `self` or `attacker`. */
export interface OwnedFormula {
  readonly formula: Formula
  readonly owner: Side
}

const read = new WeakMap<Formula, Both<Variable[]>>()

export function variablesIn({ formula, owner }: OwnedFormula): readonly Variable[] {
  const find = (side: Side): Variable[] => [...namesIn(formula.expr)].map((name) => variableOf(name, side))
  return memoize(read, formula, () => both(find))[owner]
}

const CHANGING_FIELDS = new Set(['health', 'bleeding', 'stunned', 'afraid', 'hitsTaken', 'turnsFiring'])

/** Whether it can change during a duel. */
export function isChanging(variable: Variable, counters: Rules['counters']): boolean {
  if (sideOf(variable) === null) return variable === 'turn' || variable === 'distance'
  const field = fieldOf(variable)
  return CHANGING_FIELDS.has(field) || counters.some((counter) => counter.name === field)
}

/** Whether it is settled before the duel: the level, a stat, a tag, full health, armor. */
export function isFixed(variable: Variable, counters: Rules['counters']): boolean {
  return variable === 'level' || (sideOf(variable) !== null && !isChanging(variable, counters))
}

/** Each variable of the formulas once, in a stable order. */
export function variablesInAll(formulas: readonly OwnedFormula[]): Variable[] {
  return [...new Set(formulas.flatMap(variablesIn))].sort()
}
