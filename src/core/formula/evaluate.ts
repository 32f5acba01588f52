import { InputError, type Place } from '../problem'
import type { Expr, Formula, Operator } from './expr'
import * as num from './num'
import type { Num } from './num'

export type Evaluator<Scope> = (scope: Scope) => Num

type EagerOperator = Exclude<Operator, 'if' | 'and' | 'or'>

const viaFloat =
  (work: (x: number) => number) =>
  (value: Num): Num =>
    num.approximate(work(num.toFloat(value)))

const OPERATIONS: Record<EagerOperator, (...args: Num[]) => Num> = {
  '+': num.add,
  '-': num.subtract,
  '*': num.multiply,
  '/': num.divide,
  '^': num.power,
  '==': (a, b) => Number(num.compare(a, b) === 0),
  '!=': (a, b) => Number(num.compare(a, b) !== 0),
  '<': (a, b) => Number(num.compare(a, b) < 0),
  '<=': (a, b) => Number(num.compare(a, b) <= 0),
  '>': (a, b) => Number(num.compare(a, b) > 0),
  '>=': (a, b) => Number(num.compare(a, b) >= 0),
  negate: num.negate,
  not: (value) => Number(value === 0),
  min: (...values) => values.reduce(num.min),
  max: (...values) => values.reduce(num.max),
  clamp: num.clamp,
  floor: num.floor,
  ceil: num.ceil,
  round: num.round,
  trunc: num.trunc,
  abs: num.abs,
  sqrt: viaFloat(Math.sqrt),
  exp: viaFloat(Math.exp),
  ln: viaFloat(Math.log),
}

/**
 * Turns a formula into closures. `bind` is asked once for each name, and says how to read it from a scope.
 * The result throws an `InputError` that names the formula's place when the arithmetic fails.
 */
export function compile<Scope>(formula: Formula, bind: (name: string) => Evaluator<Scope>): Evaluator<Scope> {
  const build = (expr: Expr): Evaluator<Scope> => {
    if (expr.kind === 'number') return () => expr.value
    if (expr.kind === 'name') return bind(expr.name)
    const args = expr.args.map(build)
    const [a, b, c] = args
    if (expr.kind === 'curve') return (scope) => expr.curve.at(a(scope))
    if (expr.operator === 'if') return (scope) => (a(scope) !== 0 ? b(scope) : c(scope))
    if (expr.operator === 'and') return (scope) => Number(a(scope) !== 0 && b(scope) !== 0)
    if (expr.operator === 'or') return (scope) => Number(a(scope) !== 0 || b(scope) !== 0)
    return applying(OPERATIONS[expr.operator], args, formula.place, expr.offset)
  }
  return build(formula.expr)
}

function applying<Scope>(
  operation: (...args: Num[]) => Num,
  args: Evaluator<Scope>[],
  place: Place,
  offset: number,
): Evaluator<Scope> {
  const [a, b] = args
  return (scope) => {
    try {
      if (args.length === 2) return operation(a(scope), b(scope))
      return args.length === 1 ? operation(a(scope)) : operation(...args.map((arg) => arg(scope)))
    } catch (error) {
      throw error instanceof num.ArithmeticError ? InputError.at(place, error.message, offset) : error
    }
  }
}

type Reader = (name: string) => Num

const compiled = new WeakMap<Formula, Evaluator<Reader>>()

/** Works a formula out, asking `read` for each name that it needs. */
export function evaluate(formula: Formula, read: Reader): Num {
  if (formula.expr.kind === 'number') return formula.expr.value
  let evaluator = compiled.get(formula)
  if (!evaluator)
    compiled.set(formula, (evaluator = compile<Reader>(formula, (name) => (scope) => scope(name))))
  return evaluator(read)
}
