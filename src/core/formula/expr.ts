import type { Place } from '../problem'
import type { Num } from './num'

export type BinaryOperator =
  '+' | '-' | '*' | '/' | '^' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or'

export type Builtin =
  'if' | 'min' | 'max' | 'clamp' | 'floor' | 'ceil' | 'round' | 'trunc' | 'abs' | 'sqrt' | 'exp' | 'ln'

export type Operator = BinaryOperator | Builtin | 'negate' | 'not'

export interface Curve {
  /** A cache key made from the curve's points and shape. It leaves out the id, so a rename changes no result. */
  readonly key: string
  readonly at: (x: Num) => Num
}

/** A parsed formula, with constants, curves and a perk's `$n` already put in. `offset` is into its text. */
export type Expr =
  | { readonly kind: 'number'; readonly value: Num }
  /** The whole dotted name: `x`, `self.health`, `target.tags.flying`. */
  | { readonly kind: 'name'; readonly name: string; readonly offset: number }
  | {
      readonly kind: 'apply'
      readonly operator: Operator
      readonly args: readonly Expr[]
      readonly offset: number
    }
  | { readonly kind: 'curve'; readonly curve: Curve; readonly args: readonly [Expr]; readonly offset: number }

export interface Formula {
  /** As the designer wrote it. */
  readonly text: string
  readonly expr: Expr
  readonly place: Place
}

export function namesIn(expr: Expr, found: Set<string> = new Set()): Set<string> {
  if (expr.kind === 'name') found.add(expr.name)
  else if (expr.kind !== 'number') for (const arg of expr.args) namesIn(arg, found)
  return found
}
