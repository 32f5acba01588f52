/** Just enough XML for a workbook's flat, machine-written parts, with the offsets that patching needs. */
import { memoize } from '../../memo'
import { damagedWorkbook } from './zip'

export interface XmlElement {
  readonly start: number
  readonly end: number
  /** The namespace prefix with its colon, or nothing. */
  readonly prefix: string
  readonly attributes: string
  readonly innerStart: number
  readonly inner: string
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }
/** A quoted value may hold a `>`, as the number format `[>100]0` does. */
const ATTRIBUTES = `[^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*)*`
const patterns = new Map<string, RegExp>()

function pattern(source: string, flags: string): RegExp {
  return memoize(patterns, source, () => new RegExp(source, flags))
}

/** The first element of a name that never nests in itself. */
export function element(xml: string, name: string, from: number = 0): XmlElement | undefined {
  const opening = pattern(`<(\\w{1,20}:)?${name}(?=[\\s/>])(${ATTRIBUTES})>`, 'g')
  opening.lastIndex = from
  const match = opening.exec(xml)
  if (!match) return undefined
  const [tag, prefix = '', attributes] = match
  const start = match.index
  const innerStart = start + tag.length
  if (attributes.endsWith('/')) {
    return { start, end: innerStart, prefix, attributes: attributes.slice(0, -1), innerStart, inner: '' }
  }
  const closing = `</${prefix}${name}>`
  const innerEnd = xml.indexOf(closing, innerStart)
  if (innerEnd < 0) throw damagedWorkbook()
  const inner = xml.slice(innerStart, innerEnd)
  return { start, end: innerEnd + closing.length, prefix, attributes, innerStart, inner }
}

/** `offset` is where `xml` starts in a longer text, for offsets into that. */
export function elements(xml: string, name: string, offset: number = 0): XmlElement[] {
  const found: XmlElement[] = []
  for (let next = element(xml, name); next; next = element(xml, name, next.end)) {
    const { start, end, prefix, attributes, innerStart, inner } = next
    found.push({
      start: start + offset,
      end: end + offset,
      prefix,
      attributes,
      innerStart: innerStart + offset,
      inner,
    })
  }
  return found
}

export function attribute({ attributes }: Pick<XmlElement, 'attributes'>, name: string): string | undefined {
  const match = pattern(`\\s(?:(?!xmlns)\\w+:)?${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`, '').exec(attributes)
  return match ? unescapeXml(match[1] ?? match[2]) : undefined
}

export function tag(prefix: string, name: string, inner: string, attributes: string = ''): string {
  return `<${prefix}${name}${attributes}${inner === '' ? '/>' : `>${inner}</${prefix}${name}>`}`
}

/** The same document with no comments and no CDATA sections, so that every `<` starts a tag. */
export function plainXml(xml: string): string {
  return xml.replace(/<!\[CDATA\[(.*?)(?:\]\]>|$)|<!--.*?(?:-->|$)/gs, (_, text: string = '') =>
    escapeMarkup(text),
  )
}

function escapeMarkup(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
}

export function unescapeXml(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(x[\da-f]{1,5}|\d{1,6}));|_x([\da-f]{4})_/gi,
    (whole, name?: string, code?: string, control?: string) =>
      name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(code ? `0${code}` : `0x${control}`)),
  )
}

export function escapeXml(text: string): string {
  const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0')
  return escapeMarkup(
    text.replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]/giu, (character) => `_x${hex(character)}_`),
  )
}
