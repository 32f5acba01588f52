import { evaluate } from '../../formula/evaluate'
import { namesIn, type Expr, type Formula } from '../../formula/expr'
import { toFloat } from '../../formula/num'
import { variableOf, variablesIn, type OwnedFormula, type Variable } from '../variables'

const COMPARISONS = new Set(['==', '!=', '<', '<=', '>', '>='])

/**
 * The count from which no formula can tell one value of a variable from a higher one:
 * 3 for `min(self.hitsTaken, 3)`, 0 if nothing reads it, and Infinity where that cannot be shown.
 */
export function capOf(variable: Variable, formulas: readonly OwnedFormula[]): number {
  let cap = 0
  for (const owned of formulas) {
    if (!variablesIn(owned).includes(variable)) continue
    const isIt = (expr: Expr): boolean =>
      expr.kind === 'name' && variableOf(expr.name, owned.owner) === variable
    const visit = (expr: Expr): number => {
      if (expr.kind === 'number' || expr.kind === 'name') return isIt(expr) ? Infinity : 0
      return Math.max(
        ...expr.args.map((arg, index) => (isIt(arg) ? capAt(expr, index, owned.formula) : visit(arg))),
      )
    }
    cap = Math.max(cap, visit(owned.formula.expr))
  }
  return cap
}

/** The cap that an operation puts on its argument number `index`. */
function capAt(expr: Expr, index: number, formula: Formula): number {
  if (expr.kind !== 'apply') return Infinity
  const { operator, args } = expr
  const constant = (arg: Expr): number =>
    namesIn(arg).size > 0 ? Infinity : toFloat(evaluate({ ...formula, expr: arg }, () => 0))
  if (operator === 'min') return Math.ceil(Math.min(...args.map(constant)))
  if (operator === 'clamp' && index === 0) return Math.ceil(constant(args[2]))
  if (COMPARISONS.has(operator)) return Math.floor(constant(args[1 - index])) + 1
  const isTested =
    operator === 'and' || operator === 'or' || operator === 'not' || (operator === 'if' && index === 0)
  return isTested ? 1 : Infinity
}

/** Whether a formula can only be 0 or 1. */
export function isCondition({ expr }: Formula): boolean {
  return (
    expr.kind === 'apply' && (COMPARISONS.has(expr.operator) || ['and', 'or', 'not'].includes(expr.operator))
  )
}
