import { formatNumber } from '../wording/numbers'
import { evaluate } from '../formula/evaluate'
import type { Expr, Formula } from '../formula/expr'
import { toFloat, type Num } from '../formula/num'
import { parseFormula, type Syntax } from '../formula/parse'
import { unlessFaulty } from '../problem'

export type Reader = (name: string) => Num

export interface WorkedFormula {
  /** As the designer wrote it. */
  readonly text: string
  /** The same text, with the number of each name, constant and `$n` put in. */
  readonly filled: string
  readonly value: number
}

interface Blank {
  readonly offset: number
  readonly length: number
  readonly expr: Expr
}

const DIGITS = 4

/** Linking keeps the shape of what was written, so the two trees can be walked side by side. */
function blanksIn(syntax: Syntax, expr: Expr): Blank[] {
  const { offset } = syntax
  if (syntax.kind === 'name') return [{ offset, length: syntax.name.length, expr }]
  if (syntax.kind === 'textNumber') return [{ offset, length: `$${syntax.position}`.length, expr }]
  if (syntax.kind === 'number' || !('args' in expr)) return []
  return syntax.args.flatMap((arg, index) => blanksIn(arg, expr.args[index]))
}

/** Null for a constant that cannot be worked out, as happens in a branch that is not taken. */
function numberText(formula: Formula, read: Reader): string | null {
  const value = unlessFaulty(() => toFloat(evaluate(formula, read)))
  if (value === null) return null
  const text = formatNumber(value, DIGITS).replaceAll(',', '')
  return value < 0 ? `(${text})` : text
}

export function workFormula(formula: Formula, read: Reader): WorkedFormula {
  const { text } = formula
  const blanks = blanksIn(parseFormula(text), formula.expr).sort((a, b) => b.offset - a.offset)
  const filled = blanks.reduce((line, { offset, length, expr }) => {
    const number = numberText({ ...formula, expr }, read)
    return number === null ? line : line.slice(0, offset) + number + line.slice(offset + length)
  }, text)
  return { text, filled, value: toFloat(evaluate(formula, read)) }
}
