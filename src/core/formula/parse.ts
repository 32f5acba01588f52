import { LRUCache } from 'lru-cache'
import type { BinaryOperator, Operator } from './expr'
import { ArithmeticError, divide, fromDecimal, type Num } from './num'
import { FormulaError, tokenize, type Token } from './tokens'

const MAX_FORMULA_LENGTH = 2000
export const MAX_FORMULA_DEPTH = 64

/** A formula as written, before anything is known about its names. */
export type Syntax = { readonly offset: number } & (
  | { readonly kind: 'number'; readonly value: Num }
  | { readonly kind: 'name'; readonly name: string }
  /** `$2` has position 2. */
  | { readonly kind: 'textNumber'; readonly position: number }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Syntax[] }
  | { readonly kind: 'apply'; readonly operator: Operator; readonly args: readonly Syntax[] }
)

const COMPARISONS: readonly BinaryOperator[] = ['==', '!=', '<', '<=', '>', '>=']

function numberOf({ text, offset }: Token): Num {
  try {
    return text.endsWith('%') ? divide(fromDecimal(text.slice(0, -1).trim()), 100) : fromDecimal(text)
  } catch (error) {
    throw error instanceof ArithmeticError ? new FormulaError('This number is too large.', offset) : error
  }
}

/** Recursive descent, with one method for each level of binding, loosest first. */
class Parser {
  private position = 0
  private depth = 0

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Syntax {
    const syntax = this.either()
    if (this.next.kind !== 'end') throw this.strayToken()
    return syntax
  }

  private get next(): Token {
    return this.tokens[this.position]
  }

  private take<Sign extends string>(...signs: readonly Sign[]): Sign | undefined {
    const sign = signs.find((candidate) => candidate === this.next.text)
    if (sign) this.position++
    return sign
  }

  private nested(parse: () => Syntax): Syntax {
    if (++this.depth > MAX_FORMULA_DEPTH) {
      const message = `A formula can be nested ${MAX_FORMULA_DEPTH} deep at most. Move a part into a constant or a value.`
      throw new FormulaError(message, this.next.offset)
    }
    const syntax = parse()
    this.depth--
    return syntax
  }

  private chain(operators: readonly BinaryOperator[], operand: () => Syntax): Syntax {
    let left = operand()
    for (;;) {
      const { offset } = this.next
      const operator = this.take(...operators)
      if (!operator) return left
      left = { kind: 'apply', operator, args: [left, operand()], offset }
    }
  }

  private either(): Syntax {
    return this.chain(['or'], () => this.chain(['and'], () => this.denial()))
  }

  private denial(): Syntax {
    const { offset } = this.next
    if (!this.take('not')) return this.comparison()
    return { kind: 'apply', operator: 'not', args: [this.nested(() => this.denial())], offset }
  }

  private comparison(): Syntax {
    const left = this.sum()
    const { offset } = this.next
    const operator = this.take(...COMPARISONS)
    if (!operator) return left
    const right = this.sum()
    const second = this.next.offset
    if (this.take(...COMPARISONS)) {
      throw new FormulaError('Comparisons do not chain. Write "a < b and b < c".', second)
    }
    return { kind: 'apply', operator, args: [left, right], offset }
  }

  private sum(): Syntax {
    return this.chain(['+', '-'], () => this.chain(['*', '/'], () => this.signed()))
  }

  private signed(): Syntax {
    const { offset } = this.next
    const sign = this.take('-', '+')
    if (!sign) return this.power()
    const operand = this.nested(() => this.signed())
    return sign === '+' ? operand : { kind: 'apply', operator: 'negate', args: [operand], offset }
  }

  private power(): Syntax {
    const base = this.atom()
    const { offset } = this.next
    if (!this.take('^')) return base
    return { kind: 'apply', operator: '^', args: [base, this.nested(() => this.signed())], offset }
  }

  private atom(): Syntax {
    const token = this.tokens[this.position++]
    const { kind, text, offset } = token
    if (kind === 'number') return { kind, value: numberOf(token), offset }
    if (kind === 'textNumber') return { kind, position: Number(text.slice(1)), offset }
    if (kind === 'name') return this.next.text === '(' ? this.call(token) : { kind, name: text, offset }
    if (kind === 'end') throw new FormulaError('The formula stops short. Add a number or a name.', offset)
    if (text !== '(') throw new FormulaError(`A number or a name is missing before "${text}".`, offset)
    const inner = this.nested(() => this.either())
    this.close(token)
    return inner
  }

  private call({ text: name, offset }: Token): Syntax {
    const opening = this.tokens[this.position++]
    const args: Syntax[] = []
    if (this.next.text !== ')') {
      do args.push(this.nested(() => this.either()))
      while (this.take(','))
    }
    this.close(opening)
    return { kind: 'call', name, args, offset }
  }

  private close(opening: Token): void {
    if (this.take(')')) return
    if (this.next.kind !== 'end') throw this.strayToken()
    throw new FormulaError('This "(" is never closed. Add a ")".', opening.offset)
  }

  private strayToken(): FormulaError {
    const { text, offset } = this.next
    if (text === ')') return new FormulaError('This ")" closes nothing. Take it out, or add a "(".', offset)
    if (text === ',') {
      return new FormulaError('A comma only parts the values of a function. Write decimals as 1.5.', offset)
    }
    if (/^d(?:\d|f$)/i.test(text)) {
      return new FormulaError(
        'A formula cannot roll dice. They go in a damage field or in the rolls.',
        offset,
      )
    }
    return new FormulaError(`A sign such as + or * is missing before "${text}".`, offset)
  }
}

const parsed = new LRUCache<string, Syntax>({ maxSize: 1_000_000, sizeCalculation: (_, text) => text.length })

/** Throws a `FormulaError` at the first fault. */
export function parseFormula(text: string): Syntax {
  const known = parsed.get(text)
  if (known) return known
  if (text.trim() === '') throw new FormulaError('This is empty. Write a number or a formula, or remove it.')
  if (text.length > MAX_FORMULA_LENGTH) {
    const message = 'A formula can have 2,000 characters at most. Move a part into a constant or a value.'
    throw new FormulaError(message, MAX_FORMULA_LENGTH)
  }
  const syntax = new Parser(tokenize(text)).whole()
  parsed.set(text, syntax)
  return syntax
}

type Word = Extract<Syntax, { kind: 'name' | 'call' }>

/** Every name and call in a formula. */
export function wordsIn(syntax: Syntax, found: Word[] = []): Word[] {
  if (syntax.kind === 'name' || syntax.kind === 'call') found.push(syntax)
  if (syntax.kind === 'call' || syntax.kind === 'apply') for (const arg of syntax.args) wordsIn(arg, found)
  return found
}
