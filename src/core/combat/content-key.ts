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

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz'
const DIGITS_IN_A_WORD = 7
const letters = new Array<number>(3 * DIGITS_IN_A_WORD).fill(0)

/** Three words in base 36. */
export function hashText(text: string): string {
  const words = hashWords(text)
  words[0] = (words[0] ^ words[3]) >>> 0
  // Spelled by hand, as `toString(36)` takes longer than the hash.
  for (let at = letters.length - 1, rest = 0; at >= 0; at--, rest = Math.floor(rest / 36)) {
    if (at % DIGITS_IN_A_WORD === DIGITS_IN_A_WORD - 1) rest = words[Math.floor(at / DIGITS_IN_A_WORD)]
    letters[at] = DIGITS.charCodeAt(rest % 36)
  }
  return String.fromCharCode(...letters)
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
  for (const key of Object.keys(value))
    if (!isLabel(key)) text += `${key}:${contentKey(value[key as keyof object])},`
  return `${text}}`
}
