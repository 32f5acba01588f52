/** Formulas as trees of `Value`s, which assembly/battle/formula.ts works out. They stay data, and never become code. */
import { compile, evaluate, type Evaluator } from '../../../formula/evaluate'
import type { Curve, Expr, Formula, Operator } from '../../../formula/expr'
import { nearestFraction, toFloat, type Num } from '../../../formula/num'
import { memoize } from '../../../memo'
import { unlessItFails } from '../../../problem'
import type { Handle, Value } from '../battle'
import { ABOVE, BELOW, EQUAL, Op } from '../kinds'

/** What a name or a formula comes to: a number where that is known beforehand, and else how to work it out. */
export type Bound = Num | Value

type Read = (value: Value) => number
/** Works a part of a formula out exactly. Throws an `InputError` where the arithmetic fails. */
export type InFractions = (read: Read) => number

class Part implements Value {
  at = 0
  constant = NaN
  owner = 0
  byFighter: readonly number[] | null = null
  exact: Handle | null = null

  constructor(
    readonly op: Op,
    readonly a: Value | null = null,
    readonly b: Value | null = null,
    readonly c: Value | null = null,
  ) {}
}

export function varies(bound: Bound): bound is Value {
  return bound instanceof Part
}

export function asValue(bound: Bound): Value {
  if (varies(bound)) return bound
  return bound === 0 ? ZERO : bound === 1 ? ONE : constant(toFloat(bound))
}

function constant(value: number): Value {
  const part = new Part(Op.Constant)
  part.constant = value
  return part
}

export const ZERO = constant(0)
export const ONE = constant(1)

/** Something that the battle holds. `owner` is the position of the fighter who reads it. */
export function reading(
  op: Op,
  at: number = 0,
  owner: number = 0,
  byFighter: readonly number[] | null = null,
): Value {
  const part = new Part(op)
  part.at = at
  part.owner = owner
  part.byFighter = byFighter
  return part
}

export function cell(at: number): Value {
  return reading(Op.Cell, at)
}

/** In doubles alone, for what the engine itself puts together. */
export function operation(op: Op, a: Bound, b?: Bound, c?: Bound): Part {
  return new Part(op, asValue(a), b === undefined ? null : asValue(b), c === undefined ? null : asValue(c))
}

/** `holds` has the bits of `BELOW`, `EQUAL` and `ABOVE`. */
export function comparison(holds: number, a: Bound, b: Bound): Part {
  const part = operation(Op.Compare, a, b)
  part.at = holds
  return part
}

/** The formula with its result rounded, so that the rounding is as exact as any inside it. */
export function rounded(formula: Formula, operator: 'floor' | 'trunc'): Formula {
  return { ...formula, expr: { kind: 'apply', operator, args: [formula.expr], offset: 0 } }
}

/** `bind` is asked once for each name. */
export function bindFormula(formula: Formula, bind: (name: string) => Bound): Bound {
  if (formula.expr.kind === 'number') return formula.expr.value
  const bindings = new Map<string, Bound>()
  const bound = (name: string): Bound => memoize(bindings, name, () => bind(name))
  const expr = folded(formula, formula.expr, bound)
  return expr.kind === 'number' ? expr.value : treeOf(formula, expr, (name) => bindings.get(name) as Value)
}

/** Works out, in fractions, every part that reads only what is known beforehand. */
function folded(formula: Formula, expr: Expr, bind: (name: string) => Bound): Expr {
  if (expr.kind === 'number') return expr
  if (expr.kind === 'name') {
    const value = bind(expr.name)
    return varies(value) ? expr : { kind: 'number', value }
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

function treeOf(formula: Formula, expr: Expr, named: (name: string) => Value): Value {
  if (expr.kind === 'name') return named(expr.name)
  if (expr.kind === 'number') return asValue(expr.value)
  const args = expr.args.map((arg) => treeOf(formula, arg, named))
  if (expr.kind === 'curve')
    return Object.assign(operation(Op.Curve, args[0]), { exact: pointsOf(expr.curve) })
  if (args.length === 1 && (expr.operator === 'min' || expr.operator === 'max')) return args[0]
  let evaluator: Evaluator<Read> | undefined
  const exact: InFractions = (read) => {
    evaluator ??= compile<Read>({ ...formula, expr }, (name) => (of) => nearestFraction(of(named(name))))
    return toFloat(evaluator(read))
  }
  const part = applying(expr.operator, args)
  part.exact = exact
  return keptByTarget(part, args)
}

/** Where a part reads nothing but what is fixed about the target, the rules keep what it comes to for each. */
function keptByTarget(part: Part, args: readonly Value[]): Value {
  const ofTarget = args.find(({ op }) => op === Op.OfTarget)
  if (!ofTarget || args.some(({ op }) => op !== Op.OfTarget && op !== Op.Constant)) return part
  const kept = new Part(Op.OfTarget, part)
  kept.owner = ofTarget.owner
  kept.byFighter = ofTarget.byFighter!.map(() => NaN)
  return kept
}

/** All that can change what these come to for one target, each once. */
export function changingReads(values: readonly Value[]): Value[] {
  const found: Value[] = []
  const seen = new Set<Value>()
  const visit = (value: Value | null): void => {
    if (value === null || value.op === Op.Constant || value.op === Op.OfTarget || seen.has(value)) return
    seen.add(value)
    if (value.a !== null) [value.a, value.b, value.c].forEach(visit)
    else if (value.op === Op.OfFoe || !found.some(({ op, at }) => op === value.op && at === value.at))
      found.push(value)
  }
  values.forEach(visit)
  return found
}

const MAX_CURVE_POINTS_KEPT = 10_000

function pointsOf(curve: Curve): (x: number) => number {
  const known = new Map<number, number>()
  return (x) => {
    if (known.size > MAX_CURVE_POINTS_KEPT) known.clear()
    return memoize(known, x, () => toFloat(curve.at(nearestFraction(x))))
  }
}

// prettier-ignore
const OPS: Readonly<Partial<Record<Operator, Op>>> = {
  '+': Op.Add, '-': Op.Subtract, '*': Op.Multiply, '/': Op.Divide, '^': Op.Power,
  and: Op.And, or: Op.Or, not: Op.Not, if: Op.If,
  floor: Op.Floor, ceil: Op.Ceil, trunc: Op.Trunc, round: Op.Round,
  abs: Op.Abs, sqrt: Op.Sqrt, exp: Op.Exp, ln: Op.Ln,
}

// prettier-ignore
const COMPARISONS: Readonly<Partial<Record<Operator, number>>> = {
  '<': BELOW, '<=': BELOW | EQUAL, '==': EQUAL, '!=': BELOW | ABOVE, '>=': EQUAL | ABOVE, '>': ABOVE,
}

function applying(operator: Operator, args: readonly Value[]): Part {
  const [a, b, c] = args
  if (operator === 'negate') return operation(Op.Subtract, 0, a)
  if (operator === 'clamp') return operation(Op.Max, b, operation(Op.Min, a, c))
  if (operator === 'min' || operator === 'max') {
    const op = operator === 'min' ? Op.Min : Op.Max
    return args.slice(2).reduce<Part>((best, arg) => operation(op, best, arg), operation(op, a, b))
  }
  const holds = COMPARISONS[operator]
  return holds ? comparison(holds, a, b) : operation(OPS[operator]!, a, b, c)
}
