/** XML as a tree: attributes and child elements are keys alike. No entity is declared, expanded or fetched. */
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml'
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import type { Json, JsonObject } from '../../project/document'
import { checkMarkupSize, checkRowCount } from '../limits'
import { DECIMAL, numberLike } from '../nested/spelling'
import { checkDepth, type DataNode, type MapNode, type Origin, type ValueNode } from '../nested/tree'
import type { Splice } from '../table'

/** The parser gives no places for attributes, but has found the tag sound. */
const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/gy
const ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
}

export function parseXmlTree(origin: Origin): DataNode {
  const { text } = origin.file
  checkMarkupSize(text, 'XML')
  const root = parsedRoot(text)
  const repeated = repeatedTags(root)

  function valueAt(start: number, end: number, content: string): ValueNode {
    const [written, trimmed] = [text.slice(start, end), content.trim()]
    const from = start + written.length - written.trimStart().length
    const value = DECIMAL.test(trimmed) ? Number(trimmed) : trimmed || null
    return { kind: 'value', origin, start: from, end: from + written.trim().length, value, spell }
  }

  function convert(element: XmlElement): DataNode {
    const { name, start, end } = element
    const span = { origin, start, end }
    const entries = new Map<string, DataNode>()
    let tagEnd = start + 1 + name.length
    for (const [whole, key, quoted] of text.slice(tagEnd, end).matchAll(ATTRIBUTE)) {
      tagEnd += whole.length
      if (!/^(?:xmlns|xsi)\b/.test(key))
        entries.set(key, valueAt(tagEnd - quoted.length + 1, tagEnd - 1, element.attributes[key]))
    }
    const groups = new Map<string, DataNode[]>()
    for (const child of childElements(element))
      checkRowCount(memoize(groups, child.name, () => []).push(convert(child)))

    if (groups.size === 0) {
      const inside = text.indexOf('>', tagEnd) + 1
      const content = element.children.find((child) => child instanceof XmlText && child.text.trim() !== '')
      if (content) entries.set('value', valueAt(content.start, content.end, element.text))
      if (content && entries.size === 1) return valueAt(content.start, content.end, element.text)
      if (entries.size === 0)
        return inside < end ? valueAt(inside, inside, '') : { kind: 'value', ...span, value: null }
    }
    for (const [tag, items] of groups) {
      const isList = repeated.has(`${name} ${tag}`) || tag === 'li' || isPluralOf(name, tag)
      const node: DataNode = isList ? { kind: 'list', ...span, items } : items[0]
      if (isList && groups.size === 1 && entries.size === 0) return node
      entries.set(entries.has(tag) ? `<${tag}>` : tag, node)
    }
    const model = childElements(element).at(-1)
    const isInAttributes = tagEnd > start + 1 + name.length && (!model || entries.size > 2 * groups.size)
    const add = (added: JsonObject): Splice =>
      model && !isInAttributes ? addElements(added, text, model) : addAttributes(added, tagEnd)
    return { kind: 'map', ...span, entries, add } satisfies MapNode
  }

  return convert(root)
}

function parsedRoot(text: string): XmlElement {
  try {
    const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true })
    if (root) return root
    throw new InputError('It has no element.')
  } catch (error) {
    if (error instanceof RangeError) checkDepth(Infinity)
    if (!(error instanceof XmlError)) throw error
    throw new InputError(`Line ${error.line} is not valid XML: ${error.message.replace(/ \(line [^]*/, '')}.`)
  }
}

function childElements({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement)
}

/** A tag that one row repeats is a list in every row, so that one path fits them all. */
function repeatedTags(element: XmlElement, found: Set<string> = new Set(), depth: number = 1): Set<string> {
  checkDepth(depth)
  const seen = new Set<string>()
  for (const child of childElements(element)) {
    if (seen.has(child.name)) found.add(`${element.name} ${child.name}`)
    seen.add(child.name)
    repeatedTags(child, found, depth + 1)
  }
  return found
}

function isPluralOf(name: string, tag: string): boolean {
  return [`${tag}s`, `${tag}es`, tag.replace(/y$/, 'ies'), `ArrayOf${tag}`].includes(name) && name !== tag
}

function spell(value: Json, old: string): string {
  if (typeof value === 'number') return numberLike(value, old)
  if (typeof value === 'object' && value !== null)
    throw new InputError('only numbers and text are written to XML')
  const text = String(value ?? '')
  if (old.startsWith('<![CDATA[') && !text.includes(']]>')) return `<![CDATA[${text}]]>`
  return text.replace(/[&<>"']/g, (character) => ESCAPES[character])
}

function addAttributes(added: JsonObject, at: number): Splice {
  const parts = Object.entries(added).map(([key, value = null]) => ` ${key}="${spell(value, '')}"`)
  return { start: at, end: at, text: parts.join('') }
}

/** After the last child, and spaced as it is. */
function addElements(added: JsonObject, text: string, { start, end }: XmlElement): Splice {
  const gap = /(?:\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? ''
  const parts = Object.entries(added).map(
    ([key, value = null]) => `${gap}<${key}>${spell(value, '')}</${key}>`,
  )
  return { start: end, end, text: parts.join('') }
}
