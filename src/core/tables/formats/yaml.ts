/** YAML as a tree. Tags are ignored, and an alias is its anchor's very node, so nothing is run or expanded. */
import { Composer, isAlias, isMap, isScalar, isSeq, Parser, type ParsedNode, type YAMLMap } from 'yaml'
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { checkMarkupSize, checkRowCount, checkSheetSize } from '../limits'
import { DECIMAL, literal } from '../nested/spelling'
import {
  checkDepth,
  linesBelow,
  MAX_DEPTH,
  setOnce,
  syntaxError,
  type DataNode,
  type MapNode,
  type Origin,
  type Span,
  type ValueNode,
} from '../nested/tree'
import type { Splice } from '../table'

/** Words that need no quotes, in a block or between brackets, and that no version of YAML takes for another type. */
const PLAIN =
  /^(?!(?:true|false|null|yes|no|on|off|[yn])$|0[xob]|[\d._]+(?:e[+-]?\d+)?$)[\p{L}\p{N}](?:[\p{L}\p{N} _+.()/'-]*[\p{L}\p{N})])?$/iu
const WHOLE_NUMBER = /^(?:0x[\da-f]+|[+-]?\d{1,3}(?:_\d{3})+)$/i

/** A file of several documents is a list of them. */
export function parseYamlTree(origin: Origin): DataNode {
  const { text } = origin.file
  checkMarkupSize(text, 'YAML')
  const items = yamlDocuments(origin, text, 0)
  return items.length === 1 ? items[0] : { kind: 'list', origin, start: 0, end: text.length, items }
}

/** `text` lies at `offset` in the file. `adapt` may put another node in the place of each map. */
export function yamlDocuments(
  origin: Origin,
  text: string,
  offset: number,
  adapt: (map: MapNode) => DataNode = (map) => map,
): DataNode[] {
  const anchors = new Map<string, DataNode>()
  const fault = (at: number, message: string): InputError =>
    syntaxError('YAML', origin.file.text, offset + at, message)
  const spanOf = ({ range }: ParsedNode): Span => ({
    origin,
    start: offset + range[0],
    end: offset + range[1],
  })
  let inherited = 0

  function convert(node: ParsedNode, depth: number): DataNode {
    checkDepth(depth)
    if (isAlias(node)) {
      const anchored = anchors.get(node.source)
      if (anchored) return anchored
      throw fault(node.range[0], `*${node.source} is a cycle, or has no anchor before it`)
    }
    const made = isMap(node) ? adapt(mapOf(node, depth)) : listOrValue(node, depth)
    if (node.anchor) anchors.set(node.anchor, made)
    return made
  }

  function listOrValue(node: ParsedNode, depth: number): DataNode {
    const span = spanOf(node)
    if (isSeq(node)) {
      checkRowCount(node.items.length)
      const items = node.items.map((item) => convert(item, depth + 1))
      return { kind: 'list', ...span, items, spell: node.flow ? spell : undefined }
    }
    const source = isScalar(node) ? node.source : ''
    const type = isScalar(node) ? node.type : undefined
    const value = type === 'PLAIN' ? plainScalar(source) : source
    return { kind: 'value', ...span, value, spell: type?.startsWith('BLOCK') ? undefined : spell }
  }

  function mapOf(node: YAMLMap.Parsed, depth: number): MapNode {
    const own = new Map<string, DataNode>()
    const bases: DataNode[] = []
    for (const { key, value } of node.items) {
      if (!isScalar(key) || !value) continue
      const child = convert(value, depth + 1)
      if (key.source === '<<') bases.push(...(child.kind === 'list' ? child.items : [child]))
      else if (isBlank(value) && child.kind === 'value')
        setOnce(own, key.source, blankValue(child), spanOf(key))
      else setOnce(own, key.source, child, spanOf(key))
    }
    for (const base of bases) {
      if (base.kind !== 'map') continue
      checkSheetSize(0, (inherited += base.entries.size))
      for (const [key, child] of base.entries) if (!own.has(key)) own.set(key, child)
    }
    return { kind: 'map', ...spanOf(node), entries: own, add: node.flow ? addInBraces : addLines }
  }

  const tokens = [...new Parser().parse(text)]
  checkNesting(tokens)
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false })
  return [...composer.compose(tokens)].flatMap(({ errors, contents }) => {
    if (errors.length > 0) throw fault(errors[0].pos[0], errors[0].message)
    return contents && !isBlank(contents) ? convert(contents, 1) : []
  })
}

/** The composer recurses, so depth is checked before it starts. Each level is a token, its items and one item. */
function checkNesting(token: unknown, depth: number = 0): void {
  if (typeof token !== 'object' || token === null) return
  if (depth > 4 * MAX_DEPTH) checkDepth(depth)
  for (const part of Object.values(token)) checkNesting(part, depth + 1)
}

function isBlank({ range }: ParsedNode): boolean {
  return range[0] === range[1]
}

/** A key with nothing after it needs spaces around its new value. */
function blankValue(node: ValueNode): ValueNode {
  const { text } = node.origin.file
  const [before, after] = [text[node.start - 1] === ':' ? ' ' : '', text[node.start] === '#' ? ' ' : '']
  return { ...node, spell: (value, old) => before + spell(value, old) + after }
}

function plainScalar(source: string): ValueNode['value'] {
  if (/^(?:~|null|)$/i.test(source)) return null
  if (/^(?:true|false)$/i.test(source)) return source.toLowerCase() === 'true'
  // An id too long for a number stays text.
  const isNumber = (DECIMAL.test(source) && !/^-?\d{16}/.test(source)) || WHOLE_NUMBER.test(source)
  return isNumber ? Number(source.replaceAll('_', '')) : source
}

function spell(value: Json, old: string): string {
  if (Array.isArray(value))
    return `[${value.map((item) => spell(item, /^\[\s*(['"]?)/.exec(old)?.[1] ?? '')).join(', ')}]`
  if (typeof value !== 'string' || old.startsWith('"') || /\p{Cc}/u.test(value)) return literal(value, old)
  if (old.startsWith("'")) return `'${value.replaceAll("'", "''")}'`
  return PLAIN.test(value) ? value : JSON.stringify(value)
}

function members(entries: JsonObject): string[] {
  return Object.entries(entries).map(([key, value]) => `${spell(key, '')}: ${spell(value ?? null, '')}`)
}

function addInBraces(entries: JsonObject, { origin, start, end }: MapNode): Splice {
  const inside = origin.file.text.slice(start, end - 1).trimEnd()
  const at = start + inside.length
  const lead = inside.endsWith('{') ? '' : inside.endsWith(',') ? ' ' : ', '
  return { start: at, end: at, text: lead + members(entries).join(', ') }
}

/** After the map's last line, as far in as its first key. */
function addLines(entries: JsonObject, { origin, start, end }: MapNode): Splice {
  const { text } = origin.file
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1)
  return linesBelow(origin, start + text.slice(start, end).trimEnd().length, indent, members(entries))
}
