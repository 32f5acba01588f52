import type { Curve, Expr, Operator } from './expr'
import { FUNCTIONS, isBuiltin, MOD } from './functions'
import type { Num } from './num'
import type { Syntax } from './parse'
import { FormulaError } from './tokens'

/** Twice the size of the longest formula. Only constants that expand into each other can reach it. */
const MAX_PARTS = 4000

/** What a formula's words mean where it stands. Each method throws a `FormulaError` for a word it refuses. */
export interface Glossary {
  /** Undefined where the name is no constant. */
  constant(name: string, offset: number): Expr | undefined
  /** Undefined for `mod`, where no curve has that id. */
  curve(name: string, offset: number): Curve | undefined
  checkName(name: string, offset: number): void
  /** The value of `$position`. */
  textNumber(position: number, offset: number): Num
}

/** Checks every word of a formula, and puts in its constants, curves and `$n`. */
export function link(syntax: Syntax, glossary: Glossary): Expr {
  let parts = 0

  const count = (offset: number): void => {
    if (++parts <= MAX_PARTS) return
    const message =
      'With its constants written out, this formula has more than 4,000 parts. Repeat them less.'
    throw new FormulaError(message, offset)
  }

  /** An error inside a constant is reported where the formula names that constant. */
  const inline = (expr: Expr, offset: number): Expr => {
    count(offset)
    if (expr.kind === 'number') return expr
    if (expr.kind === 'curve') return { ...expr, args: [inline(expr.args[0], offset)], offset }
    if (expr.kind === 'apply') return { ...expr, args: expr.args.map((arg) => inline(arg, offset)), offset }
    glossary.checkName(expr.name, offset)
    return { ...expr, offset }
  }

  const remainder = (args: readonly Syntax[], offset: number): Expr => {
    if (args.length !== 2) throw new FormulaError(`mod takes two values. Write ${MOD.usage}.`, offset)
    const apply = (operator: Operator, ...parts: Expr[]): Expr => ({
      kind: 'apply',
      operator,
      args: parts,
      offset,
    })
    const [a, b] = args
    return apply('-', build(a), apply('*', build(b), apply('floor', apply('/', build(a), build(b)))))
  }

  const call = (name: string, args: readonly Syntax[], offset: number): Expr => {
    if (!isBuiltin(name)) {
      const curve = glossary.curve(name, offset)
      if (!curve) return remainder(args, offset)
      if (args.length !== 1) throw new FormulaError(`A curve takes one value: write ${name}(level).`, offset)
      return { kind: 'curve', curve, args: [build(args[0])], offset }
    }
    const { usage, fewest, most } = FUNCTIONS[name]
    if (args.length < fewest || args.length > most) {
      throw new FormulaError(
        `${name} has too ${args.length < fewest ? 'few' : 'many'} values. Write ${usage}.`,
        offset,
      )
    }
    return { kind: 'apply', operator: name, args: args.map(build), offset }
  }

  const build = (node: Syntax): Expr => {
    const { offset } = node
    count(offset)
    if (node.kind === 'number') return { kind: 'number', value: node.value }
    if (node.kind === 'textNumber')
      return { kind: 'number', value: glossary.textNumber(node.position, offset) }
    if (node.kind === 'call') return call(node.name, node.args, offset)
    if (node.kind === 'apply') return { ...node, args: node.args.map(build) }
    const constant = glossary.constant(node.name, offset)
    if (constant) return inline(constant, offset)
    glossary.checkName(node.name, offset)
    return node
  }

  return build(syntax)
}
