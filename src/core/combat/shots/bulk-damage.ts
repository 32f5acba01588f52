/**
 * Works a damage formula out for many rolls at once, in doubles, which is some hundred times quicker than exact
 * fractions. Wherever rounding could change the whole number, the exact arithmetic decides.
 */
import type { Expr, Operator } from '../../formula/expr'
import type { Num } from '../../formula/num'
import { BATCH, Intervals, OPERATIONS } from './intervals'

export class BulkDamage {
  private readonly rolled = new Intervals()
  private readonly steps: ((count: number) => void)[] = []
  private readonly x: Intervals
  private readonly result: Intervals

  /** `expr` is settled: it reads only `x`, and `reroll`, which counts 0. */
  constructor(
    expr: Expr,
    flatDamage: Num,
    private readonly exactly: (rolled: number) => number,
  ) {
    this.x = flatDamage === 0 ? this.rolled : this.apply('+', this.rolled, Intervals.of(flatDamage))
    this.result = this.compile(expr)
  }

  /** The damage for each of `count` rolls from `first` up. */
  amounts(first: number, count: number): number[] {
    const { rolled, result } = this
    const amounts: number[] = []
    for (let start = first; start < first + count; start += BATCH) {
      const size = Math.min(BATCH, first + count - start)
      for (let i = 0; i < size; i++) rolled.low[i] = rolled.high[i] = start + i
      for (const step of this.steps) step(size)
      for (let i = 0; i < size; i++) {
        const amount = Math.max(0, Math.floor(result.low[i]))
        amounts.push(amount === Math.max(0, Math.floor(result.high[i])) ? amount : this.exactly(start + i))
      }
    }
    return amounts
  }

  private compile(expr: Expr): Intervals {
    if (expr.kind === 'number') return Intervals.of(expr.value)
    if (expr.kind === 'name') return expr.name === 'x' ? this.x : Intervals.of(0)
    // Nothing is known of a curve, so the exact arithmetic decides wherever one counts.
    if (expr.kind === 'curve') return new Intervals()
    const args = expr.args.map((arg) => this.compile(arg))
    const [, exponent] = expr.args
    const isSquare = expr.operator === '^' && exponent.kind === 'number' && exponent.value === 2
    return isSquare ? this.apply('*', args[0], args[0]) : this.apply(expr.operator, ...args)
  }

  private apply(operator: Operator, ...args: Intervals[]): Intervals {
    const [a, b = a, c = a] = args
    const truthOf = (value: Intervals): Intervals => this.apply('!=', value, Intervals.of(0))
    if (operator === 'negate') return this.apply('-', Intervals.of(0), a)
    if (operator === 'not') return this.apply('==', a, Intervals.of(0))
    if (operator === 'and') return this.apply('if', a, truthOf(b), Intervals.of(0))
    if (operator === 'or') return this.apply('if', a, Intervals.of(1), truthOf(b))
    if (operator === 'abs') return this.apply('max', a, this.apply('negate', a))
    if (operator === 'clamp') return this.apply('max', b, this.apply('min', a, c))
    if ((operator === 'min' || operator === 'max') && args.length > 2)
      return args.reduce((left, right) => this.apply(operator, left, right))
    const [operation, to] = [OPERATIONS[operator], new Intervals()]
    this.steps.push((count) => operation(count, to, a, b, c))
    return to
  }
}
