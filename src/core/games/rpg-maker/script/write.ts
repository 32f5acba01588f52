/** A formula as the JavaScript that the game runs. */
import { toFloat } from '../../../formula/num'
import { parseFormula, type Syntax } from '../../../formula/parse'
import { FormulaError } from '../../../formula/tokens'
import { PARAMS } from '../database'
import { BATTLERS, PROPERTIES, RENAMED } from './battler'
import { MATH } from './expression'
import { atom, BINDING, call, enclosed, infix, numeral, type Text } from './text'

const CHOICE = 0
const reversed = (map: Iterable<readonly [string, string]>): Map<string, string> =>
  new Map(Array.from(map, ([key, value]) => [value, key]))
const OWNERS = reversed(BATTLERS)
const GAME_NAMES = reversed(RENAMED)
const FUNCTIONS = reversed(Array.from(MATH, ([name, known]) => [`Math.${name}`, known.name] as const))
const FLAGS = new Map(
  Object.entries({ actor: 'isActor()', guarding: 'isGuard()', restricted: 'isRestricted()' }),
)
const OPERATORS = new Map<string, readonly [string, number]>([
  ['or', ['||', BINDING.or]],
  ['and', ['&&', BINDING.and]],
  ['+', ['+', BINDING.sum]],
  ['-', ['-', BINDING.sum]],
  ['*', ['*', BINDING.product]],
  ['/', ['/', BINDING.product]],
])

/** Throws a `FormulaError` at a word that the game has none for. */
export function scriptOf(formula: string): string {
  return write(parseFormula(formula)).text
}

function unknown(word: string, offset: number): FormulaError {
  return new FormulaError(
    `RPG Maker has nothing like "${word}", so this formula cannot be written back.`,
    offset,
  )
}

function write(node: Syntax): Text {
  if (node.kind === 'number') return numeral(toFloat(node.value))
  if (node.kind === 'name') return nameOf(node.name, node.offset)
  if (node.kind === 'textNumber') throw unknown(`$${node.position}`, node.offset)
  const args = node.args.map(write)
  const [a, b, c] = args
  const word = node.kind === 'call' ? node.name : node.operator
  const sign = (text: string): Text => ({ text: text + enclosed(a, BINDING.atom), binding: BINDING.sign })
  if (word === 'negate' || word === 'not')
    return { ...sign(word === 'not' ? '!' : '-'), isCondition: word === 'not' }
  if (word === '^') return call('Math.pow', a, b)
  if (node.kind === 'apply') {
    const [operator, binding] = OPERATORS.get(word) ?? [word, BINDING.comparison]
    const isLogical = binding <= BINDING.and
    // JavaScript's own give one of their operands, where ours give 1 or 0.
    const [left, right] = args.map((arg) =>
      isLogical && !arg.isCondition
        ? { ...arg, text: `!!${enclosed(arg, BINDING.atom)}`, binding: BINDING.sign }
        : arg,
    )
    return { ...infix(left, operator, right, binding), isCondition: binding <= BINDING.comparison }
  }
  if (word === 'if' && c)
    return { text: `${enclosed(a, BINDING.or)} ? ${enclosed(b, BINDING.or)} : ${c.text}`, binding: CHOICE }
  if (word === 'mod' && b) return infix(a, '%', b, BINDING.product)
  if (word === 'clamp' && c) return call('Math.max', b, call('Math.min', a, c))
  if (FUNCTIONS.has(word)) return call(FUNCTIONS.get(word)!, ...args)
  throw unknown(word, node.offset)
}

function nameOf(name: string, offset: number): Text {
  const [head, field = '', key = ''] = (name === 'level' ? 'attacker.level' : name).split('.')
  const owner = OWNERS.get(head)
  const property = GAME_NAMES.get(field) ?? field
  if (owner && PROPERTIES.includes(property)) return atom(`${owner}.${property}`)
  if (owner && FLAGS.has(field)) return { ...atom(`${owner}.${FLAGS.get(field)}`), isCondition: true }
  if (owner && field === 'cannotMove')
    return { text: `!${owner}.canMove()`, binding: BINDING.sign, isCondition: true }
  const [kind, subject] = owner && field === 'status' ? key.split('-') : []
  if (kind === 'state' && /^\d+$/.test(subject))
    return { ...atom(`${owner}.isStateAffected(${subject})`), isCondition: true }
  const param = PARAMS.findIndex((known) => known === subject)
  if (param >= 0 && (kind === 'buff' || kind === 'debuff'))
    return atom(`Math.max(0, ${kind === 'buff' ? '' : '-'}${owner}.buff(${param}))`)
  throw unknown(name, offset)
}
