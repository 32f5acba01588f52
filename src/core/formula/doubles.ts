/** Formulas as closures over doubles, for loops that run millions of times. */
import { memoize } from '../memo'
import { InputError, unlessItFails } from '../problem'
import { compile, evaluate } from './evaluate'
import type { Expr, Formula, Operator } from './expr'
import { nearestFraction, toFloat, type Num } from './num'

export type Calculate<Scope> = (scope: Scope) => number

/** A name's value where it is known beforehand, and else how to read it. */
export type Binding<Scope> = Num | Calculate<Scope>

/**
 * A compiled formula. It decides every comparison and rounding as exact fractions would:
 * a double that lands too near a boundary to be trusted is worked out again in fractions.
 */
export class Calculation<Scope> {
  readonly isConstant: boolean
  readonly constant: number
  private readonly calculate: Calculate<Scope>

  constructor(readonly binding: Binding<Scope>) {
    this.isConstant = typeof binding !== 'function'
    this.constant = typeof binding === 'function' ? NaN : toFloat(binding)
    this.calculate = typeof binding === 'function' ? binding : (): number => this.constant
  }

  in(scope: Scope): number {
    return this.isConstant ? this.constant : this.calculate(scope)
  }
}

/** Within this share of a number, a difference is the rounding of a few operations. */
const NOISE = 1e-15
/** Nearer than this, digits that a subtraction has lost may decide. */
const doubtAround = (value: number): number => 1e-6 + 1e-13 * Math.abs(value)

/** For values that no formula compares, such as two fighters' initiative. Equal on paper is equal here. */
export function exceeds(a: number, b: number): boolean {
  return a - b > 1e-13 * (1 + Math.abs(b))
}

/** Rounds down a product of two decimals as on paper. */
export function floorOf(value: number): number {
  return Math.floor(value + 1e-13 * (1 + Math.abs(value)))
}

/** The formula with its result rounded, so that the rounding is as exact as any inside it. */
export function rounded(formula: Formula, operator: 'floor' | 'trunc'): Formula {
  return { ...formula, expr: { kind: 'apply', operator, args: [formula.expr], offset: 0 } }
}

/** `bind` is asked once for each name. The result throws an `InputError` where the arithmetic fails. */
export function calculation<Scope>(
  formula: Formula,
  bind: (name: string) => Binding<Scope>,
): Calculation<Scope> {
  if (formula.expr.kind === 'number') return new Calculation(formula.expr.value)
  const bindings = new Map<string, Binding<Scope>>()
  const bound = (name: string): Binding<Scope> => memoize(bindings, name, () => bind(name))
  const expr = folded(formula, formula.expr, bound)
  if (expr.kind === 'number') return new Calculation(expr.value)
  return new Calculation(closureOf(formula, expr, (name) => bound(name) as Calculate<Scope>))
}

/** Works out, in fractions, every part that reads only what is known beforehand. */
function folded<Scope>(formula: Formula, expr: Expr, bind: (name: string) => Binding<Scope>): Expr {
  if (expr.kind === 'number') return expr
  if (expr.kind === 'name') {
    const value = bind(expr.name)
    return typeof value === 'function' ? expr : { kind: 'number', value }
  }
  const args = expr.args.map((arg) => folded(formula, arg, bind))
  const [first] = args
  if (expr.kind === 'apply' && expr.operator === 'if' && first.kind === 'number')
    return args[first.value === 0 ? 2 : 1]
  const whole: Expr = expr.kind === 'curve' ? { ...expr, args: [first] } : { ...expr, args }
  if (args.some(({ kind }) => kind !== 'number')) return whole
  const value = unlessItFails(() => evaluate({ ...formula, expr: whole }, () => 0))
  return value === undefined ? whole : { kind: 'number', value }
}

const MAX_CURVE_POINTS_KEPT = 10_000

function closureOf<Scope>(
  formula: Formula,
  expr: Expr,
  read: (name: string) => Calculate<Scope>,
): Calculate<Scope> {
  if (expr.kind === 'name') return read(expr.name)
  if (expr.kind === 'number') {
    const value = toFloat(expr.value)
    return () => value
  }
  const args = expr.args.map((arg) => closureOf(formula, arg, read))
  if (expr.kind === 'curve') {
    const known = new Map<number, number>()
    return (scope) => {
      const x = args[0](scope)
      if (known.size > MAX_CURVE_POINTS_KEPT) known.clear()
      return memoize(known, x, () => toFloat(expr.curve.at(nearestFraction(x))))
    }
  }
  let inFractions: ((scope: Scope) => Num) | undefined
  const exactly: Calculate<Scope> = (scope) => {
    inFractions ??= compile<Scope>({ ...formula, expr }, (name) => (at) => nearestFraction(read(name)(at)))
    return toFloat(inFractions(scope))
  }
  const [left, right] = expr.args.map((arg) => (arg.kind === 'number' ? toFloat(arg.value) : null))
  const [a, b] = args
  if (expr.operator === '*' && left !== null) return (scope) => left * b(scope)
  if (expr.operator === '*' && right !== null) return (scope) => a(scope) * right
  if (expr.operator === '/' && right) return (scope) => a(scope) / right
  if (expr.operator !== '/') return operation(expr.operator, args, exactly)
  return (scope) => {
    const dividend = a(scope)
    const divisor = b(scope)
    if (divisor === 0) throw InputError.at(formula.place, 'division by zero', expr.offset)
    return dividend / divisor
  }
}

function operation<Scope>(
  operator: Exclude<Operator, '/'>,
  args: readonly Calculate<Scope>[],
  exactly: Calculate<Scope>,
): Calculate<Scope> {
  const [a, b, c] = args
  const sum =
    (sign: number): Calculate<Scope> =>
    (scope) => {
      const first = a(scope)
      const total = first + sign * b(scope)
      return total !== 0 && Math.abs(total) < 1e-9 * Math.abs(first) ? exactly(scope) : total
    }
  const comparison =
    (below: number, equal: number, above: number): Calculate<Scope> =>
    (scope) => {
      const first = a(scope)
      const gap = first - b(scope)
      if (Math.abs(gap) > doubtAround(first)) return gap < 0 ? below : above
      return Math.abs(gap) <= Math.min(0.25, NOISE * Math.abs(first)) ? equal : exactly(scope)
    }
  /** `round` jumps at the multiples of `step`. */
  const rounding =
    (round: (value: number) => number, step: number): Calculate<Scope> =>
    (scope) => {
      const value = a(scope)
      const edge = Math.round(value / step) * step
      const gap = Math.abs(value - edge)
      if (gap > doubtAround(value)) return round(value) + 0
      return gap <= Math.min(1e-6, NOISE * Math.abs(value)) ? round(edge) + 0 : exactly(scope)
    }
  /** The fractions say what is wrong with a result that is not finite. */
  const finite = (value: number, scope: Scope): number => (Math.abs(value) < 1e300 ? value : exactly(scope))
  const extreme =
    (pick: (x: number, y: number) => number): Calculate<Scope> =>
    (scope) => {
      let best = a(scope)
      for (let i = 1; i < args.length; i++) best = pick(best, args[i](scope))
      return best
    }
  // prettier-ignore
  switch (operator) {
    case '+': return sum(1)
    case '-': return sum(-1)
    case '*': return (scope) => finite(a(scope) * b(scope), scope)
    case '^': return (scope) => finite(a(scope) ** b(scope), scope)
    case '==': return comparison(0, 1, 0)
    case '!=': return comparison(1, 0, 1)
    case '<': return comparison(1, 0, 0)
    case '<=': return comparison(1, 1, 0)
    case '>': return comparison(0, 0, 1)
    case '>=': return comparison(0, 1, 1)
    case 'and': return (scope) => (a(scope) !== 0 && b(scope) !== 0 ? 1 : 0)
    case 'or': return (scope) => (a(scope) !== 0 || b(scope) !== 0 ? 1 : 0)
    case 'not': return (scope) => (a(scope) === 0 ? 1 : 0)
    case 'if': return (scope) => (a(scope) !== 0 ? b(scope) : c(scope))
    case 'negate': return (scope) => 0 - a(scope)
    case 'min': return extreme(Math.min)
    case 'max': return extreme(Math.max)
    case 'clamp': return (scope) => Math.max(b(scope), Math.min(a(scope), c(scope)))
    case 'floor': return rounding(Math.floor, 1)
    case 'ceil': return rounding(Math.ceil, 1)
    case 'trunc': return rounding(Math.trunc, 1)
    case 'round': return rounding((value) => Math.sign(value) * Math.round(Math.abs(value)), 0.5)
    case 'abs': return (scope) => Math.abs(a(scope))
    case 'sqrt': return (scope) => finite(Math.sqrt(a(scope)), scope)
    case 'exp': return (scope) => finite(Math.exp(a(scope)), scope)
    case 'ln': return (scope) => finite(Math.log(a(scope)), scope)
  }
}
