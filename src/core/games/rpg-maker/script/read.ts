/** A damage formula, which is a JavaScript program whose last value counts. It is parsed, and never run. */
import { parse, type Expression, type ModuleDeclaration, type Statement } from 'acorn'
import { parseFormula } from '../../../formula/parse'
import { FormulaError } from '../../../formula/tokens'
import { memoize } from '../../../memo'
import type { Database } from '../database'
import type { Names } from '../names'
import { dotted, ExpressionReader, plainNumber, TooLong } from './expression'
import { zeroForNaN } from './not-a-number'
import { numeral, type Text } from './text'

const MAX_SCRIPT_LENGTH = 4000

export interface Script {
  readonly formula: string
  /** A range that is added to it. */
  readonly roll?: string
  readonly unmodelled: readonly string[]
  /** The formula says all that the script does. */
  readonly isReversible: boolean
}

const unreadable = (reason: string): Script => ({ formula: '0', unmodelled: [reason], isReversible: false })
const TOO_LONG = unreadable('Its formula is too long or too deeply nested to read, and counts as 0.')

/** An enemy has no level, and arithmetic on what is missing leaves the game with no damage at all. */
export function isVoidWithoutLevel(formula: string): boolean {
  return formula.includes('attacker.level') && !/if\(|[<>=]|\b(?:and|or|not)\b/.test(formula)
}

export class ScriptReader {
  private readonly known = new Map<string, Script>()

  constructor(
    private readonly database: Database,
    private readonly names: Names,
  ) {}

  read(source: string): Script {
    return memoize(this.known, source, () => {
      if (source.length > MAX_SCRIPT_LENGTH) return TOO_LONG
      try {
        return this.translate(source)
      } catch (error) {
        if (error instanceof SyntaxError)
          return unreadable('Its formula is not valid JavaScript, and counts as 0, as in the game.')
        if (error instanceof TooLong || error instanceof FormulaError || error instanceof RangeError)
          return TOO_LONG
        throw error
      }
    })
  }

  private translate(source: string): Script {
    const { body } = parse(source, { ecmaVersion: 2020 })
    const reader = new ExpressionReader(this.database, this.names, source)
    const [only] = body
    const rolled =
      body.length === 1 && only.type === 'ExpressionStatement' ? splitRoll(only.expression) : null
    const value = (rolled ? reader.read(rolled.rest) : lastValue(reader, body, null)) ?? numeral(0)
    const { text } = zeroForNaN(value)
    // Only a long text can pass the limits of a formula.
    if (text.length > 100) parseFormula(text)
    const unmodelled = [...reader.unmodelled]
    return { formula: text, roll: rolled?.roll, unmodelled, isReversible: unmodelled.length === 0 && !rolled }
  }
}

/** `REST + Math.randomInt(n)` is a roll on top of the rest. */
function splitRoll(node: Expression): { rest: Expression; roll: string } | null {
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return null
  for (const [term, rest] of [
    [node.right, node.left],
    [node.left, node.right],
  ] as Expression[][]) {
    if (term.type !== 'CallExpression' || dotted(term.callee)?.join('.') !== 'Math.randomInt') continue
    const results = plainNumber(term.arguments[0])
    if (results !== null && Number.isSafeInteger(results) && results > 1)
      return { rest, roll: `0-${results - 1}` }
  }
  return null
}

function lastValue(
  reader: ExpressionReader,
  statements: readonly (Statement | ModuleDeclaration)[],
  before: Text | null,
): Text | null {
  let value = before
  for (const statement of statements) {
    if (statement.type === 'ExpressionStatement') value = reader.read(statement.expression)
    else if (statement.type === 'BlockStatement') value = lastValue(reader, statement.body, value)
    else if (statement.type === 'IfStatement')
      value = reader.branch(
        reader.test(statement.test),
        ...[statement.consequent, statement.alternate].map(
          (way) => () => lastValue(reader, way ? [way] : [], null),
        ),
      )
    else if (statement.type === 'VariableDeclaration') {
      for (const { id, init } of statement.declarations)
        if (id.type === 'Identifier' && init) reader.variables.set(id.name, reader.read(init))
    } else if (statement.type !== 'EmptyStatement') reader.leaveOut(statement, 'is not run')
  }
  return value
}
