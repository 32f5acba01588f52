/** A JavaScript expression as a formula. It is read, and never run. */
import type {
  BinaryExpression,
  CallExpression,
  Expression,
  LogicalExpression,
  MemberExpression,
  Node,
} from 'acorn'
import type { Database } from '../database'
import type { Names } from '../names'
import { answerOf, BATTLERS, propertyOf } from './battler'
import { atom, BINDING, call, condition, enclosed, infix, numeral, type Text } from './text'

/** As long as a formula may be. Variables that are used twice could otherwise double it without end. */
const MAX_LENGTH = 2000

export class TooLong extends Error {}

/** JavaScript's functions that formulas have too, each with how many values it takes. */
export const MATH = new Map<string, { readonly name: string; readonly takesMany?: true }>([
  ...['floor', 'ceil', 'round', 'trunc', 'abs', 'sqrt', 'exp'].map((name) => [name, { name }] as const),
  ['log', { name: 'ln' }],
  ['min', { name: 'min', takesMany: true }],
  ['max', { name: 'max', takesMany: true }],
])

const MATH_CONSTANTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ PI: Math.PI, E: Math.E, SQRT2: Math.SQRT2 }),
)
const COMPARISONS = ['<', '<=', '>', '>=', '==', '!=', '===', '!==']
const ZERO = numeral(0)
const asCondition = ({ text, binding }: Text): Text => condition(text, binding)

export function plainNumber(node: Node | undefined): number | null {
  const { type, value } = (node ?? {}) as { type?: string; value?: unknown }
  return type === 'Literal' && typeof value === 'number' && Number.isFinite(value) ? value : null
}

/** `['Math', 'max']` for `Math.max`. */
export function dotted(node: Node): readonly [string, string] | null {
  if (node.type !== 'MemberExpression') return null
  const { object, property, computed } = node as MemberExpression
  return !computed && object.type === 'Identifier' && property.type === 'Identifier'
    ? [object.name, property.name]
    : null
}

export class ExpressionReader {
  readonly unmodelled = new Set<string>()
  /** What the script's own variables hold at this point. */
  variables = new Map<string, Text>()

  constructor(
    private readonly database: Database,
    private readonly names: Names,
    private readonly source: string,
  ) {}

  read(node: Expression): Text {
    const text = this.textOf(node) ?? this.leaveOut(node, 'counts as 0')
    if (text.text.length > MAX_LENGTH) throw new TooLong()
    return text
  }

  leaveOut({ start, end }: Node, consequence: string, standIn: Text = ZERO): Text {
    const quoted = this.source.slice(start, end).replace(/\s+/g, ' ')
    this.unmodelled.add(
      `In its formula, ${quoted.length > 60 ? `${quoted.slice(0, 59)}…` : quoted} ${consequence}.`,
    )
    return standIn
  }

  /** For a place where only whether it is 0 counts. */
  test(node: Expression): Text {
    if (node.type !== 'LogicalExpression' || node.operator === '??') return this.read(node)
    const word = node.operator === '&&' ? 'and' : 'or'
    return asCondition(infix(this.test(node.left), word, this.test(node.right), BINDING[word]))
  }

  private textOf(node: Expression): Text | null {
    switch (node.type) {
      case 'Literal':
        return typeof node.value === 'boolean'
          ? condition(String(Number(node.value)))
          : plainNumber(node) === null
            ? null
            : numeral(node.value as number)
      case 'Identifier':
        return this.variables.get(node.name) ?? null
      case 'UnaryExpression':
        if (node.operator === '!')
          return condition(`not ${enclosed(this.test(node.argument), BINDING.not)}`, BINDING.not)
        if (node.operator === '-')
          return { text: `-${enclosed(this.read(node.argument), BINDING.atom)}`, binding: BINDING.sign }
        return node.operator === '+' ? this.read(node.argument) : null
      case 'BinaryExpression':
        return this.binary(node)
      case 'LogicalExpression':
        return this.logical(node)
      case 'ConditionalExpression':
        return call('if', this.test(node.test), this.read(node.consequent), this.read(node.alternate))
      case 'SequenceExpression':
        return node.expressions.map((part) => this.read(part)).at(-1)!
      case 'AssignmentExpression': {
        if (node.left.type !== 'Identifier' || BATTLERS.has(node.left.name))
          return this.leaveOut(node, 'is not run')
        const operator = node.operator.slice(0, -1) as BinaryExpression['operator'] | ''
        const value =
          operator === ''
            ? this.read(node.right)
            : this.binary({ left: node.left, operator, right: node.right })
        if (value) this.variables.set(node.left.name, value)
        return value
      }
      case 'MemberExpression': {
        const [owner = '', name = ''] = dotted(node) ?? []
        if (owner === 'Math' && MATH_CONSTANTS.has(name)) return numeral(MATH_CONSTANTS.get(name)!)
        return BATTLERS.has(owner) ? propertyOf(this.database, BATTLERS.get(owner)!, name) : null
      }
      case 'CallExpression':
        return this.called(node) ?? this.leaveOut(node, 'is not run')
    }
    return null
  }

  private logical(node: LogicalExpression): Text {
    const [left, right] = [this.read(node.left), this.read(node.right)]
    if (node.operator === '??') return left
    if (!left.isCondition || !right.isCondition)
      return node.operator === '&&' ? call('if', left, right, ZERO) : call('if', left, left, right)
    const word = node.operator === '&&' ? 'and' : 'or'
    return asCondition(infix(left, word, right, BINDING[word]))
  }

  private binary(node: Pick<BinaryExpression, 'left' | 'operator' | 'right'>): Text | null {
    const { operator } = node
    if (node.left.type === 'PrivateIdentifier') return null
    const [left, right] = [this.read(node.left), this.read(node.right)]
    const least = (join: (a: number, b: number) => number): number | undefined =>
      left.least === undefined || right.least === undefined ? undefined : join(left.least, right.least)
    if (COMPARISONS.includes(operator))
      return asCondition(infix(left, operator.slice(0, 2), right, BINDING.comparison))
    // prettier-ignore
    switch (operator) {
      case '+': return { ...infix(left, '+', right, BINDING.sum), least: least((a, b) => a + b) }
      case '-': return infix(left, '-', right, BINDING.sum)
      case '*': return { ...infix(left, '*', right, BINDING.product), least: least((a, b) => a * b) }
      case '/': return unlessZero(right, { ...infix(left, '/', right, BINDING.product), least: least((a) => (a > 0 ? Number.MIN_VALUE : 0)) })
      case '%': return unlessZero(right, call('mod', left, right))
      case '**': return infix(left, '^', right, BINDING.power)
      case '|': return right.text === '0' ? call('trunc', left) : null
    }
    return null
  }

  private called(node: CallExpression): Text | null {
    const { callee } = node
    if (node.arguments.some(({ type }) => type === 'SpreadElement')) return null
    const args = (): Text[] => (node.arguments as Expression[]).map((arg) => this.read(arg))
    const count = node.arguments.length
    const [owner = '', name = ''] = dotted(callee) ?? []
    if (BATTLERS.has(owner)) {
      const id = plainNumber(node.arguments[0])
      return count === Number(id !== null)
        ? answerOf(this.database, this.names, BATTLERS.get(owner)!, name, id)
        : null
    }
    if (callee.type === 'Identifier')
      return callee.name === 'parseInt' && count === 1 ? call('trunc', ...args()) : null
    if (callee.type !== 'MemberExpression' || callee.object.type === 'Super') return null
    if (owner !== 'Math') {
      const isClamp = callee.property.type === 'Identifier' && callee.property.name === 'clamp' && count === 2
      return isClamp ? call('clamp', this.read(callee.object), ...args()) : null
    }
    if (name === 'random') return this.leaveOut(node, 'counts as its mean', atom('0.5', 0.5))
    if (name === 'randomInt' && count === 1)
      return this.leaveOut(
        node,
        'counts as its mean',
        infix(infix(args()[0], '-', numeral(1), BINDING.sum), '/', numeral(2), BINDING.product),
      )
    if (name === 'pow' && count === 2)
      return this.binary({
        left: node.arguments[0] as Expression,
        operator: '**',
        right: node.arguments[1] as Expression,
      })
    const known = MATH.get(name)
    if (!known || count === 0 || (count > 1 && !known.takesMany)) return null
    const values = args()
    // Where JavaScript has no answer the game deals 0, and a formula would fail.
    if (name === 'sqrt' && values[0].least === undefined) return call('sqrt', call('max', ZERO, values[0]))
    if (name === 'log') return unlessZero(values[0], call('ln', values[0]), '<=')
    const leasts = values.flatMap(({ least }) => least ?? [])
    return {
      ...call(known.name, ...values),
      least: name === 'max' && leasts.length > 0 ? Math.max(...leasts) : undefined,
    }
  }
}

function unlessZero(operand: Text, result: Text, comparison: string = '=='): Text {
  return operand.least
    ? result
    : call('if', infix(operand, comparison, ZERO, BINDING.comparison), ZERO, result)
}
