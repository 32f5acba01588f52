/** A formula's text, with as few parentheses as keep its meaning. */

export const BINDING = {
  or: 1,
  and: 2,
  not: 3,
  comparison: 4,
  sum: 5,
  product: 6,
  sign: 7,
  power: 8,
  atom: 9,
} as const

export interface Text {
  readonly text: string
  /** How tightly its outermost operator binds. */
  readonly binding: number
  /** It is 1 or 0. */
  readonly isCondition?: boolean
  /** The least that it can be, where that is known to be 0 or more. */
  readonly least?: number
  /** Unless all of these hold, JavaScript makes NaN of it, and of any arithmetic on it. */
  readonly needs?: readonly Text[]
}

export function atom(text: string, least?: number): Text {
  return { text, binding: BINDING.atom, least }
}

export function numeral(value: number): Text {
  return value < 0 ? { text: String(value), binding: BINDING.sign } : atom(String(value), value)
}

export function condition(text: string, binding: number = BINDING.atom): Text {
  return { text, binding, isCondition: true, least: 0 }
}

export function enclosed({ text, binding }: Text, needed: number): string {
  return binding < needed ? `(${text})` : text
}

export function call(name: string, ...args: readonly Text[]): Text {
  return { ...atom(`${name}(${args.map(({ text }) => text).join(', ')})`), needs: needsOf(...args) }
}

export function needsOf(...parts: readonly Text[]): Text[] {
  return [...new Map(parts.flatMap(({ needs = [] }) => needs).map((need) => [need.text, need])).values()]
}

/** Comparisons do not chain, powers group to the right, and the rest group to the left. */
export function infix(left: Text, operator: string, right: Text, binding: number): Text {
  const groupsLeft = binding !== BINDING.comparison && binding !== BINDING.power
  return {
    text: `${enclosed(left, groupsLeft ? binding : binding + 1)} ${operator} ${enclosed(right, binding + 1)}`,
    binding,
    needs: needsOf(left, right),
  }
}
