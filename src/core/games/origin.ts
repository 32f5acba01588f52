/** Where an imported value came from, and how a tuned one goes back there. */
import type { Path } from '../problem'
import type { Json, JsonObject } from '../project/document'
import { setOwn } from '../project/json'
import type { ListName } from '../project/lists/names'

/** One value in one of the game's files. */
export interface Spot {
  /** Relative to the game's data folder. */
  readonly file: string
  readonly path: Path
}

/** The game holds `value × scale + offset`. */
export interface Scale {
  readonly scale?: number
  readonly offset?: number
  /** The game's editor takes only whole numbers here. */
  readonly whole?: boolean
}

export type Source = Spot &
  (
    | ({ readonly form: 'number' } & Scale)
    /** The field is a formula, and this is the number at `position` (from 0) among those in it. */
    | ({ readonly form: 'term'; readonly position: number } & Scale)
    /** The field is a formula, which the game holds in its own script language. */
    | { readonly form: 'script' }
  )

/** A field may have several origins, and several fields may have the same spot. */
export type Origin = Source & {
  readonly list: ListName
  readonly id: string
  /** Within the row. */
  readonly field: Path
  /** As it was imported. */
  readonly value: Json
}

/** Stands in a draft for a value that can be written back. */
export class Sourced<Value extends number | string = number | string> {
  constructor(
    readonly value: Value,
    readonly sources: readonly Source[],
  ) {}
}

export type DraftValue = Json | Sourced | undefined | readonly DraftValue[] | Draft

/** A row in the making. Fields that are undefined are left out. */
export interface Draft {
  readonly [key: string]: DraftValue
}

export function within({ file, path }: Spot, ...keys: Path): Spot {
  return { file, path: [...path, ...keys] }
}

/** Drops the noise that arithmetic on doubles leaves in a decimal. */
export function tidy(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(12))
}

export function decimalAt({ file, path }: Spot, value: number, scale: Scale = {}): Sourced<number> {
  return new Sourced(tidy(value), [{ file, path, form: 'number', ...scale }])
}

export function wholeAt(spot: Spot, value: number): Sourced<number> {
  return decimalAt(spot, value, { whole: true })
}

const NUMBER = /(?<![\p{L}\p{N}_.[-])-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?%?/gu
const BRACKETED = /\[[^\]]*\]/g

/** A formula's numbers, and the text around them. */
export function termsOf(formula: string): { readonly numbers: number[]; readonly frame: string } {
  const numbers: number[] = []
  const frame = formula.replace(BRACKETED, '[]').replace(NUMBER, (text) => {
    numbers.push(text.endsWith('%') ? tidy(Number(text.slice(0, -1)) / 100) : Number(text))
    return '#'
  })
  return { numbers, frame: frame.replace(/\s+/g, '') + (formula.match(BRACKETED)?.join('') ?? '') }
}

/** A template for a formula that has some of the game's numbers in it. */
export function formula(
  texts: TemplateStringsArray,
  ...parts: (Sourced<number> | string | number)[]
): Sourced<string> {
  const sources: Source[] = []
  let text = texts[0]
  parts.forEach((part, index) => {
    if (part instanceof Sourced) {
      const position = termsOf(text).numbers.length
      sources.push(...part.sources.map((source) => ({ ...source, form: 'term' as const, position })))
    }
    text += String(part instanceof Sourced ? part.value : part) + texts[index + 1]
  })
  return new Sourced(text, sources)
}

/** The plain row. Its origins are added to `origins`, where that is given. */
export function settle(
  list: ListName,
  draft: Draft & { readonly id: string },
  origins?: Origin[],
): JsonObject {
  const field: (string | number)[] = []
  const inside = (key: string | number, value: DraftValue): Json => {
    if (typeof value !== 'object' || value === null) return value ?? null
    field.push(key)
    const result = plain(value)
    field.pop()
    return result
  }
  const plain = (value: DraftValue & object): Json => {
    if (value instanceof Sourced) {
      for (const source of value.sources)
        origins?.push({ list, id: draft.id, field: [...field], value: value.value, ...source })
      return value.value
    }
    if (Array.isArray(value)) return value.map((item: DraftValue, index) => inside(index, item))
    const row: JsonObject = {}
    for (const key in value) {
      const inner = (value as Draft)[key]
      if (inner !== undefined) setOwn(row, key, inside(key, inner))
    }
    return row
  }
  return plain(draft) as JsonObject
}

/** Undefined for an empty list or map, which a row then leaves out. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length === 0 ? undefined : value
}
