/** Godot's own notation for values, which no well-kept library reads with positions. */
import { InputError } from '../../../problem'
import type { Json } from '../../../project/document'
import { keepingType, literal, refuseEmpty } from '../../nested/spelling'
import { checkDepth, syntaxError, type DataNode, type Origin, type Span } from '../../nested/tree'

/** What `ExtResource("1")` or `SubResource("a")` stands for. */
export type Resolver = (kind: string, id: string, span: Span) => DataNode

const GAP = /(?:\s+|;.*)*/y
const STRING_START = /[&^]?"/y
const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy
const WORD = /-?[a-z_]\w*/iy
const TYPE_ARGUMENTS = /\[[^\]\n]*\]/y
const UNESCAPED: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' }
const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
])
const LISTS = /^(?:Vector[23]i?|(?:Packed|Pool)(?:Int|Float|Real|String)\d*Array)$/

export class Scanner {
  at = 0
  private readonly text: string

  constructor(
    private readonly origin: Origin,
    private readonly resolve: Resolver,
  ) {
    this.text = origin.file.text
  }

  /** The next character that is no space or comment. Empty at the end. */
  peek(): string {
    this.match(GAP)
    return this.text.charAt(this.at)
  }

  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at
    const found = pattern.exec(this.text)?.[0]
    this.at += found?.length ?? 0
    return found
  }

  expect(character: string): void {
    if (this.peek() !== character) throw this.fault(`"${character}" is expected`)
    this.at++
  }

  fault(message: string): InputError {
    const cause = this.at < this.text.length ? message : 'the file ends too soon, as if half saved'
    return syntaxError('Godot text', this.text, this.at, cause)
  }

  value(depth: number = 1): DataNode {
    checkDepth(depth)
    const next = this.peek()
    const start = this.at
    const span = (): Span => ({ origin: this.origin, start, end: this.at })
    if (next === '[') return { kind: 'list', items: this.items(']', depth), ...span() }
    if (next === '{') return { kind: 'map', entries: this.entries(depth), ...span() }
    if (this.match(STRING_START)) return { kind: 'value', value: this.restOfString(), ...span(), spell }
    const number = this.match(NUMBER)
    if (number) return { kind: 'value', value: Number(number), ...span(), spell }
    const word = this.match(WORD)
    if (!word) throw this.fault('a value is expected')
    this.match(TYPE_ARGUMENTS)
    if (this.text[this.at] !== '(') {
      if (!CONSTANTS.has(word) && !/^-?(?:inf|inf_neg|nan)$/.test(word) && depth === 1)
        throw this.fault(`"${word}" is no value`)
      const value = CONSTANTS.has(word) ? (CONSTANTS.get(word) ?? null) : word
      return { kind: 'value', value, ...span(), ...(typeof value === 'boolean' && { spell: spellFlag }) }
    }
    const items = this.items(')', depth)
    const first = items.at(0)
    if (word.endsWith('Resource') && first?.kind === 'value')
      return this.resolve(word, String(first.value), span())
    if (first && (word === 'Array' || word === 'Dictionary')) return first
    // Colours, rectangles and the like say nothing of a fight.
    return LISTS.test(word) ? { kind: 'list', items, ...span() } : { kind: 'value', value: null, ...span() }
  }

  private items(closer: string, depth: number): DataNode[] {
    const items: DataNode[] = []
    for (this.at++; this.peek() !== closer;) {
      items.push(this.value(depth + 1))
      if (this.peek() === ':' && closer !== ']') this.at++
      else if (this.peek() !== closer) this.expect(',')
    }
    this.at++
    return items
  }

  private entries(depth: number): Map<string, DataNode> {
    const parts = this.items('}', depth)
    if (parts.length % 2 > 0) throw this.fault('a key has no value')
    return new Map(
      parts.flatMap((key, index): [string, DataNode][] =>
        index % 2 === 0 && key.kind === 'value' ? [[String(key.value), parts[index + 1]]] : [],
      ),
    )
  }

  private restOfString(): string {
    const start = this.at
    for (; this.text[this.at] !== '"'; this.at += this.text[this.at] === '\\' ? 2 : 1)
      if (this.at >= this.text.length) throw this.fault('a text is not closed')
    return this.text
      .slice(start, this.at++)
      .replace(/\\(u[\da-f]{4}|[^])/gi, (_, code: string) =>
        code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (UNESCAPED[code] ?? code),
      )
  }
}

export function godotLiteral(value: Json, old: string): string {
  refuseEmpty(value)
  if (typeof value === 'object') throw new InputError('only numbers and text are written to a resource')
  if (typeof value === 'boolean') return String(value)
  // Godot writes every float with its point, and would cut the fraction off anything else.
  if (/^-?\d+$/.test(old) && !Number.isInteger(value))
    throw new InputError('the game needs a whole number there')
  if (typeof value === 'number' && !old.endsWith('"')) return literal(value, old)
  return `${/^[&^]/.exec(old)?.[0] ?? ''}"${String(value).replace(/["\\]/g, '\\$&')}"`
}

const spell = keepingType(godotLiteral)

function spellFlag(value: Json): string {
  if (typeof value !== 'boolean') throw new InputError('the game needs true or false there')
  return String(value)
}
