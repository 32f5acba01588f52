import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser'
import type { Path } from '../../problem'
import type { Json, JsonObject, ProjectDocument } from '../document'
import { movesBetween } from '../identity'
import { childOf, entriesOf, isJsonObject } from '../json'
import { formatDocument, formatValue } from './layout'

/** One entry of the new list or object, and the position of the old one that it stands for. */
interface Entry {
  readonly key: string | number
  readonly value: Json
  readonly old: number | undefined
}

const COMMENT = String.raw`\/\/[^\r\n]*|\/\*[^]*?\*\/`
const COMMENT_OR_COMMA = new RegExp(`${COMMENT}|,`, 'g')
/** Comments on the line where an entry ends belong to that entry. */
const SAME_LINE_COMMENTS = new RegExp(String.raw`^(?:[ \t]*(?:${COMMENT}))*`)

const endOf = (node: Node): number => node.offset + node.length
const keyOf = (property: Node): string => property.children?.[0].value as string
const valueOf = (entry: Node): Node => (entry.type === 'property' && entry.children?.[1]) || entry

function matchKeys(old: readonly Node[], object: JsonObject, path: Path): Entry[] {
  const positions = new Map(old.map((property, index) => [keyOf(property), index]))
  const entries = entriesOf(object).map(([key, value]) => ({ key, value, old: positions.get(key) }))
  // The order of the rules' values and counters has a meaning. Elsewhere the file's own order stays.
  if (path.length === 2 && path[0] === 'rules') return entries
  // A new key goes before the old one that follows it, so a renamed key keeps its place.
  const ranks = new Map<Entry, number>()
  let following = old.length
  for (const entry of entries.toReversed()) ranks.set(entry, (following = entry.old ?? following))
  return entries.sort((a, b) => ranks.get(a)! - ranks.get(b)!)
}

function oldIdentity(node: Node): unknown {
  const named = (key: string): Node | undefined => node.children?.find((property) => keyOf(property) === key)
  return valueOf((node.type === 'object' && (named('id') ?? named('tier'))) || node).value
}

function positionsById(old: readonly Node[], items: readonly Json[]): (number | undefined)[] {
  const positions = new Map(old.map((node, index) => [oldIdentity(node), index] as const).reverse())
  return items.map((item) => {
    const identity = childOf(item, 'id') ?? childOf(item, 'tier') ?? item
    const position = positions.get(identity)
    positions.delete(identity)
    return position
  })
}

/** For the lists within a row, such as members, steps and tactics, whose entries need no id. */
function positionsByContent(old: readonly Node[], items: readonly Json[]): (number | undefined)[] {
  const moves = movesBetween(old.map(getNodeValue), items, '')
  const positions = new Map(moves.map((to, from) => [to, from]))
  return items.map((_, index) => positions.get(index))
}

/** Items pair up with their old selves, so that comments follow them. What is left pairs up with its neighbour in order. */
function matchItems(old: readonly Node[], items: readonly Json[], path: Path): Entry[] {
  const isNested = path.length > 1 && items.some((item) => typeof item === 'object')
  const known = (isNested ? positionsByContent : positionsById)(old, items)
  const taken = new Set(known)
  let next = 0
  return items.map((value, key) => {
    const position = known[key] ?? (next < old.length && !taken.has(next) ? next : undefined)
    if (position !== undefined) next = position + 1
    taken.add(position)
    return { key, value, old: position }
  })
}

/** The text between two entries, without its comma: what ends the line of the first, and what leads the second. */
function splitGap(gap: string): { trail: string; lead: string; comma: boolean } {
  const bare = gap.replace(COMMENT_OR_COMMA, (found) => (found === ',' ? '' : found))
  const trail = SAME_LINE_COMMENTS.exec(bare)?.[0] ?? ''
  return { trail, lead: bare.slice(trail.length), comma: bare !== gap }
}

class Rewriter {
  private readonly newline: string

  constructor(private readonly text: string) {
    this.newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  }

  value(node: Node, value: Json, path: Path): string {
    const old = node.children ?? []
    const written = this.text.slice(node.offset, endOf(node))
    if (!node.children && node.value === value) return written
    const entries =
      node.type === 'array' && Array.isArray(value)
        ? matchItems(old, value, path)
        : node.type === 'object' && isJsonObject(value) && matchKeys(old, value, path)
    if (!entries) return this.fresh(value, path, this.indentAt(node))
    if (entries.length === old.length && entries.every((entry, index) => entry.old === index)) {
      const gaps = this.gapsOf(node)
      const inside = entries.map((entry, index) => gaps[index] + this.entry(old[index], entry, path))
      return written[0] + inside.join('') + gaps[old.length] + written.slice(-1)
    }
    if (old.length * entries.length === 0 && !this.gapsOf(node).join('').includes('/')) {
      return this.fresh(value, path, this.indentAt(node))
    }
    return written[0] + this.rearranged(node, entries, path) + written.slice(-1)
  }

  private entry(old: Node, { key, value }: Entry, path: Path): string {
    const node = valueOf(old)
    return this.text.slice(old.offset, node.offset) + this.value(node, value, [...path, key])
  }

  /** The text before each entry of a container, and then before its closing bracket. */
  private gapsOf(node: Node): string[] {
    const old = node.children ?? []
    const starts = [node.offset + 1, ...old.map(endOf)]
    return starts.map((start, index) => this.text.slice(start, old[index]?.offset ?? endOf(node) - 1))
  }

  private rearranged(node: Node, entries: readonly Entry[], path: Path): string {
    const old = node.children ?? []
    const gaps = this.gapsOf(node).map(splitGap)
    const closing = gaps[old.length]
    const lineStart = (lead: string): string | undefined => /[\r\n]([ \t]*)[^\r\n]*$/.exec(lead)?.[1]
    const indent = lineStart(gaps[Math.max(0, old.length - 1)].lead) ?? null
    const usualLead = indent === null ? ' ' : this.newline + indent

    let result = gaps[0].trail
    let inComment = result.includes('//')
    const append = (lead: string, rest: string): void => {
      result += (inComment && !/^[ \t]*[\r\n]/.test(lead) ? this.newline : '') + lead + rest
    }
    entries.forEach((entry, index) => {
      const comma = index < entries.length - 1 || closing.comma ? ',' : ''
      const own = entry.old === undefined ? usualLead : gaps[entry.old].lead
      const opening = /\S/.test(gaps[0].lead) ? usualLead : gaps[0].lead
      const lead = /\S/.test(own) ? own : index === 0 ? opening : entry.old === 0 ? usualLead : own
      const trail = entry.old === undefined ? '' : gaps[entry.old + 1].trail
      const name = typeof entry.key === 'string' ? `${JSON.stringify(entry.key)}: ` : ''
      const body =
        entry.old === undefined
          ? name + this.fresh(entry.value, [...path, entry.key], indent)
          : this.entry(old[entry.old], entry, path)
      append(lead, body + comma + trail)
      inComment = trail.includes('//')
    })
    append(closing.lead, '')
    return result
  }

  private indentAt({ offset, parent }: Node): string {
    const start = parent?.type === 'property' ? parent.offset : offset
    return /[\r\n]([ \t]*)$/.exec(this.text.slice(Math.max(0, start - 80), start))?.[1] ?? ''
  }

  private fresh(value: Json, path: Path, indent: string | null): string {
    return formatValue(value, path, indent).replaceAll('\n', this.newline)
  }
}

/** The text of `doc`, changed from `oldText` only where the data differs: comments, layout and line ends stay. */
export function rewriteText(oldText: string, doc: ProjectDocument): string {
  const errors: ParseError[] = []
  const root = parseTree(oldText.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true })
  if (!root?.children?.length || errors.length > 0) return formatDocument(doc)
  return (
    oldText.slice(0, root.offset) + new Rewriter(oldText).value(root, doc, []) + oldText.slice(endOf(root))
  )
}
