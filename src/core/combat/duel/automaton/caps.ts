import { evaluate } from '../../../formula/evaluate'
import { namesIn, type Expr, type Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import type { Num } from '../../../formula/num'
import { COMPARISONS, isStraightIn, readsAny } from '../../../formula/straight'
import { memoize } from '../../../memo'
import { variableOf, variablesIn, type OwnedFormula, type Variable } from '../../variables'

const LOGIC = new Set(['and', 'or', 'not'])

/**
 * The count from which no formula can tell one value of a variable from a higher one: 3 for
 * `min(5% * self.hitsTaken, 15%)`, 0 if nothing reads it, and Infinity where that cannot be shown.
 */
export function capOf(variable: Variable, formulas: readonly OwnedFormula[]): number {
  const readers = formulas.filter((owned) => variablesIn(owned).includes(variable))
  return Math.max(0, ...readers.map((owned) => cachedCap(variable, owned)))
}

const caps = new WeakMap<Formula, Map<string, number>>()

function cachedCap(variable: Variable, owned: OwnedFormula): number {
  const known = memoize(caps, owned.formula, () => new Map<string, number>())
  return memoize(known, `${owned.owner}${variable}`, () => capIn(variable, owned))
}

function capIn(variable: Variable, { formula, owner }: OwnedFormula): number {
  const isIt = (name: string): boolean => variableOf(name, owner) === variable
  const reads = (expr: Expr): boolean => readsAny(expr, isIt)
  const valueAt = (expr: Expr, count: number): Num => evaluate({ ...formula, expr }, () => count)

  const isStraight = (expr: Expr): boolean => [...namesIn(expr)].every(isIt) && isStraightIn(expr, isIt)

  /** The cap that an operation puts on an argument that is a straight line in the count. */
  const capOnLine = (expr: Expr & { kind: 'apply' }, index: number): number => {
    const { operator, args } = expr
    const start = valueAt(args[index], 0)
    const slope = num.subtract(valueAt(args[index], 1), start)
    if (slope === 0) return 0
    const rises = num.compare(slope, 0) > 0
    const countAt = (level: Num): Num => num.divide(num.subtract(level, start), slope)
    const meets = (bound: Expr): number =>
      namesIn(bound).size > 0 ? Infinity : num.toFloat(num.ceil(countAt(valueAt(bound, 0))))
    if (operator === (rises ? 'min' : 'max')) return Math.min(...args.map(meets))
    if (operator === 'clamp' && index === 0) return meets(args[rises ? 2 : 1])
    if (LOGIC.has(operator) || (operator === 'if' && index === 0)) return num.wholePart(countAt(0)) + 1
    if (!COMPARISONS.has(operator) || namesIn(args[1 - index]).size > 0) return Infinity
    return num.wholePart(countAt(valueAt(args[1 - index], 0))) + 1
  }

  const visit = (expr: Expr): number => {
    if (!reads(expr) || expr.kind === 'number') return 0
    if (expr.kind === 'name') return Infinity
    const capOnArgument = (arg: Expr, index: number): number =>
      expr.kind === 'apply' && reads(arg) && isStraight(arg) ? capOnLine(expr, index) : visit(arg)
    return Math.max(...expr.args.map(capOnArgument))
  }
  return visit(formula.expr)
}

/** Whether a formula can only be 0 or 1. */
export function isCondition({ expr }: Formula): boolean {
  return expr.kind === 'apply' && (COMPARISONS.has(expr.operator) || LOGIC.has(expr.operator))
}
