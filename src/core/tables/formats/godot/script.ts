/** The exported properties of a script, read as text. The script is never run. */
import { InputError } from '../../../problem'
import { filesBy, type Shelf } from '../../nested/game-folder'
import type { Origin } from '../../nested/tree'

/** By property: its default as a resource would write it, or null where only running the script would tell. */
export type Defaults = ReadonlyMap<string, string | null>

interface Script {
  readonly defaults: Defaults
  /** The path or the class that it extends. */
  readonly base?: string
  readonly name?: string
}

const GD_EXPORT =
  /^(?:@export(?!_(?:sub)?group|_category)\w*|export)(?:\s*\(.*?\))?\s+var\s+(\w+)[ \t]*(?::[ \t]*([\w.[\]]*))?[ \t]*(?:=[ \t]*(.*))?/gm
const CS_EXPORT =
  /\[Export\b.*?\]\s*(?:(?:public|private|protected|internal)\s+)*([\w.<>[\]]+)\s+(\w+)\s*(?:\{[^}]*\})?\s*(?:=\s*([^;]*))?/g
const CONSTANT = /^const\s+(\w+)[^=\n]*=[ \t]*(.*)/gm
const LITERAL = new RegExp(
  String.raw`^(&?"(?:[^"\\]|\\.)*"|'[^'"\\]*'|[+-]?(?:\d[\d_]*(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?f?|true|false|null|\w+|Vector2i?\([-\d., ]+\)|\[[-\d., ]*\])\s*(?:$|#|:|;|setget\b)`,
)
const ZEROS = new Map([
  ['int', '0'],
  ['float', '0.0'],
  ['double', '0.0'],
  ['bool', 'false'],
  ['string', '""'],
  ['stringname', '&""'],
  ['vector2', 'Vector2(0, 0)'],
  ['vector2i', 'Vector2i(0, 0)'],
])
const MAX_BASES = 16

/** With those of the scripts that it extends. Throws an `InputError` where one of them cannot be read. */
export function scriptDefaults(path: string, shelf: Shelf): Defaults {
  const line: Defaults[] = []
  for (let next: string | undefined = path; next !== undefined;) {
    const { defaults, base }: Script = shelf.open(shelf.game.locate(next), parseScript)
    if (line.unshift(defaults) > MAX_BASES) throw new InputError('its scripts extend each other in a cycle')
    if (!base || base === 'Resource') break
    next = base.includes('.') ? gamePath(base, next) : shelf.once(scriptsByClass).get(base)
  }
  return new Map(line.flatMap((defaults) => [...defaults]))
}

/** A path as Godot writes it: from the root with `res://`, or else from the file that holds it. */
export function gamePath(written: string, from: string): string {
  return written.startsWith('res://') ? written.slice('res://'.length) : from.replace(/[^/]*$/, '') + written
}

function parseScript({ path, file: { text } }: Origin): Script {
  const constants = new Map([...text.matchAll(CONSTANT)].map(([, name, value]) => [name, value]))
  const isSharp = path.endsWith('.cs')
  const exports = [...text.matchAll(isSharp ? CS_EXPORT : GD_EXPORT)].map((parts: (string | undefined)[]) => {
    const [name = '', type = ''] = isSharp ? [parts[2], parts[1]] : [parts[1], parts[2]]
    return [name, defaultOf(parts[3], type.toLowerCase(), constants)] as const
  })
  const base = isSharp ? /\bclass\s+\w+\s*:\s*(\w+)/ : /^(?:class_name\s+\w+\s+)?extends\s+["']?([^\s"']+)/m
  const name = isSharp ? /\bclass\s+(\w+)\s*:/ : /\bclass_name\s+(\w+)/
  return { defaults: new Map(exports), base: base.exec(text)?.[1], name: name.exec(text)?.[1] }
}

function defaultOf(
  written: string | undefined,
  type: string,
  constants: ReadonlyMap<string, string>,
): string | null {
  if (written === undefined) return ZEROS.get(type) ?? 'null'
  const literalIn = (text: string = ''): string => LITERAL.exec(text.trim())?.[1] ?? ''
  const first = literalIn(written)
  const text = constants.has(first) ? literalIn(constants.get(first)) : first
  if (/^[+-]?[\d.][\d._]*(?:e[+-]?\d+)?f?$/.test(text)) {
    const number = text.replace(/[_f]/g, '')
    return ZEROS.get(type) === '0.0' && !/[.e]/.test(number) ? `${number}.0` : number
  }
  if (text.startsWith("'")) return `"${text.slice(1, -1)}"`
  return /^\w*$/.test(text) && !['true', 'false', 'null'].includes(text) ? null : text
}

function scriptsByClass(_: string, shelf: Shelf): Map<string, string> {
  const classIn = (path: string): string | undefined => shelf.open(shelf.game.locate(path), parseScript).name
  return filesBy(shelf.game, (path) => /\.(?:gd|cs)$/.test(path) && classIn(path))
}
