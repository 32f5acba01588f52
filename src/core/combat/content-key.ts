import Fraction from 'fraction.js'
import { numKey } from '../formula/num'

/** Four 32-bit words that depend on every character. Not for secrets: for seeds and cache keys. */
export function hashWords(text: string): [number, number, number, number] {
  let [a, b, c, d] = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344]
  for (let i = 0; i < text.length + 8; i++) {
    a = Math.imul(a ^ (i < text.length ? text.charCodeAt(i) : text.length), 0x9e3779b1)
    a = (a ^ (a >>> 15)) + d
    b = Math.imul(b ^ a, 0x85ebca77)
    b ^= b >>> 13
    c = Math.imul(c + b, 0xc2b2ae3d)
    c ^= c >>> 16
    d = Math.imul(d ^ c, 0x27d4eb2f)
    d ^= d >>> 14
  }
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0]
}

export function hashText(text: string): string {
  const [a, b, c, d] = hashWords(text)
  return [a ^ d, b, c].map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('')
}

/** Fields that only people read. Keys leave them out, so a rename or a reworded tooltip changes no result. */
const LABELS = new Set(['id', 'label', 'text', 'place', 'offset', 'at'])

const keys = new WeakMap<object, string>()

/** A hash that is equal for values that give the same results. It is cached by identity, so the value must be immutable. */
export function contentKey(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value !== 'object' || value === null) return String(value)
  const known = keys.get(value)
  if (known !== undefined) return known
  if (value instanceof Fraction) return numKey(value)
  const text = spelledOut(value)
  const key = text.length < 24 ? text : hashText(text)
  keys.set(value, key)
  return key
}

function spelledOut(value: object): string {
  if (Array.isArray(value)) return `[${value.map(contentKey).join()}]`
  if (value instanceof Map) return `<${[...value].map(contentKey).sort().join()}>`
  // A row's name is only a label, but formulas read variables and outcomes by name, so those names count.
  const isLabel = (key: string): boolean => LABELS.has(key) || (key === 'name' && 'id' in value)
  let text = '{'
  for (const [key, field] of Object.entries(value)) if (!isLabel(key)) text += `${key}:${contentKey(field)},`
  return `${text}}`
}
