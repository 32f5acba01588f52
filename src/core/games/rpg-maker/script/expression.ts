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
import { asTest, choice, joinedBy, needing, negated, zeroForNaN } from './not-a-number'
import { atom, BINDING, call, condition, enclosed, infix, needsOf, numeral, type Text } from './text'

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
const ROUNDINGS = ['floor', 'ceil', 'round', 'trunc']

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
    if ([text, ...(text.needs ?? [])].map((part) => part.text).join('').length > MAX_LENGTH)
      throw new TooLong()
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
    if (node.type !== 'LogicalExpression' || node.operator === '??') return asTest(this.read(node))
    const left = this.test(node.left)
    const right = this.rightOf(node, left, () => this.test(node.right))
    return joinedBy(node.operator === '&&' ? 'and' : 'or', left, right)
  }

  /** Reads both ways. Each variable that either sets becomes a choice between the two. */
  branch(asked: Text, ...ways: readonly (() => Text | null)[]): Text {
    const { variables } = this
    const [yes, no] = ways.map((way) => {
      this.variables = new Map(variables)
      return { value: way(), variables: this.variables }
    })
    const either = (a?: Text | null, b?: Text | null): Text =>
      a && a === b ? a : choice(asked, a ?? ZERO, b ?? ZERO)
    const names = new Set([...yes.variables.keys(), ...no.variables.keys()])
    this.variables = new Map(
      [...names].map((name) => [name, either(yes.variables.get(name), no.variables.get(name))]),
    )
    return either(yes.value, no.value)
  }

  /** The right side sets its variables only where the left lets it run. */
  private rightOf({ operator }: LogicalExpression, left: Text, read: () => Text): Text {
    let right = ZERO
    const ways = [() => (right = read()), () => null]
    this.branch(left, ...(operator === '&&' ? ways : ways.toReversed()))
    return right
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
        if (node.operator === '!') return negated(this.test(node.argument))
        if (node.operator === '-') {
          const value = this.read(node.argument)
          return { text: `-${enclosed(value, BINDING.atom)}`, binding: BINDING.sign, needs: value.needs }
        }
        return node.operator === '+' ? this.read(node.argument) : null
      case 'BinaryExpression':
        return this.binary(node)
      case 'LogicalExpression':
        return this.logical(node)
      case 'ConditionalExpression':
        return this.branch(
          this.test(node.test),
          () => this.read(node.consequent),
          () => this.read(node.alternate),
        )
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

  private logical(node: LogicalExpression): Text | null {
    const left = this.read(node.left)
    if (node.operator === '??') return left.needs?.length ? null : left
    const asked = asTest(left)
    const right = this.rightOf(node, asked, () => this.read(node.right))
    if (left.isCondition && right.isCondition)
      return joinedBy(node.operator === '&&' ? 'and' : 'or', left, right)
    if (node.operator === '||') return choice(asked, { ...left, needs: [] }, right)
    const value = choice(asked, right, ZERO)
    return { ...value, needs: needsOf(left, value) }
  }

  private binary(node: Pick<BinaryExpression, 'left' | 'operator' | 'right'>): Text | null {
    const { operator } = node
    if (node.left.type === 'PrivateIdentifier') return null
    const [left, right] = [this.read(node.left), this.read(node.right)]
    const least = (join: (a: number, b: number) => number): number | undefined =>
      left.least === undefined || right.least === undefined ? undefined : join(left.least, right.least)
    if (COMPARISONS.includes(operator)) {
      const compared = infix(left, operator.slice(0, 2), right, BINDING.comparison)
      const { text, binding } = asTest(compared, operator.startsWith('!'))
      return condition(text, binding)
    }
    // prettier-ignore
    switch (operator) {
      case '+': return { ...infix(left, '+', right, BINDING.sum), least: least((a, b) => a + b) }
      case '-': return infix(left, '-', right, BINDING.sum)
      case '*': return { ...infix(left, '*', right, BINDING.product), least: least((a, b) => a * b) }
      case '/': return unlessZero(right, { ...infix(left, '/', right, BINDING.product), least: least((a) => (a > 0 ? Number.MIN_VALUE : 0)) })
      case '%': return unlessZero(right, remainder(left, right))
      case '**': return power(left, right)
      case '|': return right.text === '0' ? call('trunc', zeroForNaN(left)) : null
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
    const result = { ...call(known.name, ...values), least: leastOf(name, values) }
    const [first] = values
    if (name === 'sqrt' && first.least === undefined) return needing(result, comparedToZero(first, '>='))
    return name === 'log' && !first.least ? needing(result, comparedToZero(first, '>')) : result
  }
}

function leastOf(name: string, values: readonly Text[]): number | undefined {
  const leasts = values.flatMap(({ least }) => least ?? [])
  if (name === 'max') return leasts.length > 0 ? Math.max(...leasts) : undefined
  if (name === 'sqrt' || name === 'abs' || name === 'exp') return 0
  if (leasts.length < values.length) return undefined
  return name === 'min' ? Math.min(...leasts) : ROUNDINGS.includes(name) ? Math.floor(leasts[0]) : undefined
}

function comparedToZero(operand: Text, comparison: string): Text {
  return infix(operand, comparison, ZERO, BINDING.comparison)
}

function unlessZero(operand: Text, result: Text): Text {
  if (operand.least) return result
  return { ...call('if', comparedToZero(operand, '=='), ZERO, result), least: result.least && 0 }
}

/** JavaScript's has the sign of what is divided, which `mod` has only where neither is negative. */
function remainder(left: Text, right: Text): Text {
  if (left.least !== undefined && right.least !== undefined) return { ...call('mod', left, right), least: 0 }
  const times = call('trunc', infix(left, '/', right, BINDING.product))
  return infix(left, '-', infix(right, '*', times, BINDING.product), BINDING.sum)
}

/** A negative number has only whole powers. */
function power(base: Text, exponent: Text): Text {
  const result = infix(base, '^', exponent, BINDING.power)
  const fixed = Number(exponent.text)
  if (base.least !== undefined || fixed % 2 === 0) return { ...result, least: 0 }
  if (Number.isInteger(fixed)) return result
  const isWhole = infix(exponent, '==', call('floor', exponent), BINDING.comparison)
  return needing(
    result,
    joinedBy('or', comparedToZero(base, '>='), ...(Number.isNaN(fixed) ? [isWhole] : [])),
  )
}
