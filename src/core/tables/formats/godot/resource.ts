/** Godot's text resources (`.tres`), with their references and the defaults that they leave out. */
import { InputError, unlessFaulty } from '../../../problem'
import type { JsonObject } from '../../../project/document'
import { decodeText } from '../../encoding'
import { filesBy, referred, type Shelf } from '../../nested/game-folder'
import {
  broken,
  lineAt,
  lineBreakOf,
  plainValue,
  setOnce,
  stemOf,
  type DataNode,
  type MapNode,
  type Origin,
  type Span,
} from '../../nested/tree'
import type { Splice } from '../../table'
import { godotLiteral, Scanner } from './scanner'
import { gamePath, scriptDefaults } from './script'

interface External {
  readonly path: string
  readonly uid: string
  readonly type: string
}

interface Section {
  readonly tag: string
  readonly attributes: ReadonlyMap<string, string>
}

const NAME = /\w+/y
const PROPERTY = /[^\s=[]+/y
const MEDIA =
  /Texture|Material|Shader|Mesh|Audio|Font|Theme|SpriteFrames|Curve|Gradient|StyleBox|Animation|Shape/
const BOOKKEEPING = /^(?:script$|metadata\/_|resource_local_to_scene$)/

export function parseResource(origin: Origin, shelf: Shelf): DataNode {
  const externals = new Map<string, External>()
  const parts = new Map<string, DataNode>()
  const scripts = new Map<DataNode, External>()
  const scanner = new Scanner(origin, resolve)

  function resolve(kind: string, id: string, span: Span): DataNode {
    const place = (): string => `${origin.path}, line ${lineAt(origin.file.text, span.start)}`
    const missing = (): DataNode =>
      broken(`refers to ${kind}("${id}") (${place()}), which that file does not have`)
    if (kind === 'SubResource') return { kind: 'link', target: () => parts.get(id) ?? missing() }
    const external = externals.get(id)
    if (!external) return { kind: 'link', target: missing }
    // Pictures, sounds and scenes hold no rows.
    const other: DataNode = { kind: 'value', value: null, ...span }
    scripts.set(other, external)
    if (!/\.t?res$/.test(external.path) || MEDIA.test(external.type)) return other
    const open = (): DataNode => shelf.open(locate(external, shelf), parseResource)
    return { kind: 'link', label: stemOf(external.path), target: () => referred(external.path, place, open) }
  }

  if (!/^\s*(?:;.*\s*)*\[gd_resource\b/.test(origin.file.text.slice(0, 4096)))
    throw new InputError('It is no Godot resource in text form: it does not start with [gd_resource.')
  let main: DataNode | undefined
  while (scanner.peek() !== '') {
    const start = scanner.at
    const { tag, attributes } = readHeading(scanner)
    const [id = '', path = '', uid = '', type = ''] = ['id', 'path', 'uid', 'type'].map((key) =>
      attributes.get(key),
    )
    if (tag === 'ext_resource') externals.set(id, { path: gamePath(path, origin.path), uid, type })
    const { entries, end } = readProperties(scanner, origin)
    if (tag !== 'resource' && tag !== 'sub_resource') continue
    const script = entries.get('script')
    const span = { origin, start, end }
    const node = withDefaults(span, entries, script && scripts.get(script), shelf)
    if (tag === 'resource') main = node
    else parts.set(id, script ? node : { kind: 'value', value: null, ...span })
  }
  if (!main) throw scanner.fault('')
  return main
}

function readHeading(scanner: Scanner): Section {
  scanner.expect('[')
  const tag = scanner.match(NAME) ?? ''
  const attributes = new Map<string, string>()
  while (scanner.peek() !== ']') {
    const key = scanner.match(NAME) ?? ''
    scanner.expect('=')
    attributes.set(key, String(plainValue(scanner.value())))
  }
  scanner.expect(']')
  return { tag, attributes }
}

/** `end` is that of the section's last line, where a new property goes. */
function readProperties(scanner: Scanner, origin: Origin): { entries: Map<string, DataNode>; end: number } {
  const entries = new Map<string, DataNode>()
  for (;;) {
    scanner.match(/[ \t]*(?:;.*)?/y)
    const end = scanner.at
    const next = scanner.peek()
    if (next === '' || next === '[') return { entries, end }
    const start = scanner.at
    const key = next === '"' ? String(plainValue(scanner.value())) : (scanner.match(PROPERTY) ?? '')
    scanner.expect('=')
    setOnce(entries, key, scanner.value(), { origin, start, end: start })
  }
}

function withDefaults(
  span: Span,
  own: Map<string, DataNode>,
  script: External | undefined,
  shelf: Shelf,
): MapNode {
  const { origin, end } = span
  const entries = new Map([...own].filter(([key]) => !BOOKKEEPING.test(key)))
  const lead = (key: string): string => `${lineBreakOf(origin)}${key} = `
  const add = (added: JsonObject): Splice => {
    const lines = Object.entries(added).map(([key, value = null]) => lead(key) + godotLiteral(value, ''))
    return { start: end, end, text: lines.join('') }
  }
  const label = String(plainValue(entries.get('resource_name')) ?? '') || undefined
  const map = { kind: 'map', ...span, entries, label, type: script?.path } as const
  if (!script) return map

  const defaults = unlessFaulty(() => shelf.once(scriptDefaults, locate(script, shelf)))
  if (!defaults) return { ...map, add, unknown: `its script ${script.path} cannot be read` }
  for (const [key, text] of defaults) {
    if (entries.has(key)) continue
    const leftOutOf = { origin, at: end, lead: lead(key) }
    const read = (source: string): DataNode => {
      const file = { text: source, splice: origin.file.splice }
      return new Scanner({ path: origin.path, file, leftOutOf }, () => broken('is no plain value')).value()
    }
    const message = `is unknown: the file leaves it out, and its default in ${script.path} is no plain value`
    const node = text === null ? null : unlessFaulty(() => read(text))
    entries.set(key, node ?? { kind: 'fault', cause: 'unknown', message })
  }
  return { ...map, add }
}

/** Godot goes by the uid where a file has moved and its path is out of date. */
function locate({ path, uid }: External, shelf: Shelf): string {
  const { game } = shelf
  const atPath = unlessFaulty(() => game.locate(path))
  return atPath ?? game.locate((uid && shelf.once(filesByUid).get(uid)) || path)
}

function filesByUid(_: string, { game }: Shelf): Map<string, string> {
  const uidIn = (path: string): string | undefined =>
    /^(?:\[gd_resource .*?")?(uid:\/\/\w+)/.exec(decodeText(game.read(game.locate(path))).text)?.[1]
  return filesBy(game, (path) => /\.(?:tres|uid)$/.test(path) && uidIn(path))
}
