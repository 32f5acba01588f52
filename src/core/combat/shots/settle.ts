/** A shot's formula with all put in but its two rolls, `x` and `reroll`. */
import { evaluate } from '../../formula/evaluate'
import { namesIn, type Expr, type Formula } from '../../formula/expr'
import type { Num } from '../../formula/num'
import { unlessItFails } from '../../problem'

const isNumber = (expr: Expr, value: Num): boolean => expr.kind === 'number' && expr.value === value
const isRoll = (name: string): boolean => name === 'x' || name === 'reroll'

/** A part that fails is left as it is, since no roll may reach it. */
export function settled(formula: Formula, read: (name: string) => Num, expr: Expr = formula.expr): Expr {
  if (expr.kind === 'number') return expr
  if (expr.kind === 'name') return isRoll(expr.name) ? expr : { kind: 'number', value: read(expr.name) }
  const args = expr.args.map((arg) => settled(formula, read, arg))
  const part = { ...expr, args } as Expr
  if (args.every(({ kind }) => kind === 'number')) {
    const value = unlessItFails(() => evaluate({ ...formula, expr: part }, read))
    return value === undefined ? part : { kind: 'number', value }
  }
  return expr.kind === 'apply' ? (simplified(expr.operator, args) ?? part) : part
}

function simplified(operator: string, [a, b, c]: readonly Expr[]): Expr | undefined {
  if (operator === 'if' && a.kind === 'number') return a.value === 0 ? c : b
  if ((operator === '+' || operator === '-') && isNumber(b, 0)) return a
  if (operator === '+' && isNumber(a, 0)) return b
  if (operator !== '*') return undefined
  const [factor, rest] = a.kind === 'number' ? [a, b] : [b, a]
  if (isNumber(factor, 1)) return rest
  return isNumber(factor, 0) && rest.kind === 'name' ? factor : undefined
}

/** How a settled formula uses the second roll. Where it is only `added` to the first, the two are one roll. */
export function rerollUseIn(expr: Expr): 'unused' | 'added' | 'apart' {
  if (!namesIn(expr).has('reroll')) return 'unused'
  const readsOnlyTheSum = (part: Expr): boolean => {
    if (part.kind === 'number' || part.kind === 'name') return part.kind === 'number'
    const names = part.args.map((arg) => (arg.kind === 'name' ? arg.name : '')).sort()
    const isSum = part.kind === 'apply' && part.operator === '+' && names.join() === 'reroll,x'
    return isSum || part.args.every(readsOnlyTheSum)
  }
  return readsOnlyTheSum(expr) ? 'added' : 'apart'
}
