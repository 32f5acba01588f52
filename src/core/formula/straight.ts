import { namesIn, type Expr } from './expr'

export const COMPARISONS: ReadonlySet<string> = new Set(['==', '!=', '<', '<=', '>', '>='])

export function readsAny(expr: Expr, isIt: (name: string) => boolean): boolean {
  return [...namesIn(expr)].some(isIt)
}

/** Whether an expression is a straight line in one name, all other names held still. */
export function isStraightIn(expr: Expr, isIt: (name: string) => boolean): boolean {
  const reads = (part: Expr): boolean => readsAny(part, isIt)
  if (expr.kind === 'name' || !reads(expr)) return true
  if (expr.kind !== 'apply' || !expr.args.every((arg) => isStraightIn(arg, isIt))) return false
  if (expr.operator === '*') return !expr.args.every(reads)
  return expr.operator === '/' ? !reads(expr.args[1]) : ['+', '-', 'negate'].includes(expr.operator)
}

/** The comparisons of straight lines that read a name. Null if it is also read in any other way. */
export function comparisonsOn(expr: Expr, isIt: (name: string) => boolean): (readonly Expr[])[] | null {
  if (expr.kind === 'number' || !readsAny(expr, isIt)) return []
  if (expr.kind === 'name') return null
  const isComparison = expr.kind === 'apply' && COMPARISONS.has(expr.operator)
  if (isComparison && expr.args.every((arg) => isStraightIn(arg, isIt))) return [expr.args]
  const within = expr.args.map((arg) => comparisonsOn(arg, isIt))
  return within.every((found) => found !== null) ? within.flat() : null
}
