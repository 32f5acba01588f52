import type { Formula } from '../../formula/expr'
import { toFloat, type Num } from '../../formula/num'
import {
  MAX_WHOLE,
  meanRoll,
  readRoll,
  startsLikeRange,
  storedDamage,
  writeRoll,
  type Roll,
} from '../../formula/roll'
import type { FormulaScope } from '../../formula/scope'
import { numbersInText, type TextNumber } from '../../formula/text-numbers'
import type { Path } from '../../problem'
import { isJsonObject } from '../json'
import { withCommas } from '../limits'
import type { Numeric, WrittenRoll } from '../schema'
import { oneOf, quoted } from '../spelling'
import type { CellScope } from './cell-scope'
import type { Context } from './context'

type KeyOf<Data> = keyof Data & (string | number)
type EntryOf<Value> = NonNullable<Value> extends readonly (infer Entry)[] ? Entry : never

export interface Bounds {
  readonly min: number
  readonly max: number
  /** What to tell the designer when a value is above `max`. */
  readonly advice?: string
}

const ANY_WHOLE: Bounds = { min: -MAX_WHOLE, max: MAX_WHOLE }
export const NOT_NEGATIVE: Bounds = { min: 0, max: MAX_WHOLE }
export const AT_LEAST_ONE: Bounds = { min: 1, max: MAX_WHOLE }

/** Without the fields that are undefined. Keys are made of a row's fields, so one that is not used must not be there. */
export function onlyWritten<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>
}

/**
 * Reads the fields of one object of the document. A field that is left out gives undefined, and so does
 * a faulty one, whose error leaves the whole row out: so callers fall back on a default and read on.
 */
export class Reader<Data extends object> {
  readonly context: Context

  constructor(
    readonly data: Data,
    readonly path: Path,
    readonly cells: CellScope,
    private readonly textNumbers?: readonly TextNumber[],
  ) {
    this.context = cells.context
  }

  pathTo(...keys: Path): Path {
    return [...this.path, ...keys]
  }

  error(key: string | number, message: string): void {
    const { dependsOnTier, level = 1 } = this.cells
    const isFormula = dependsOnTier && typeof this.data[key as KeyOf<Data>] === 'string'
    this.context.log.error(this.pathTo(key), isFormula ? `At level ${toFloat(level)}: ${message}` : message)
  }

  warn(key: string | number, message: string): void {
    this.context.log.warn(this.pathTo(key), message)
  }

  require(key: KeyOf<Data>, advice: string): void {
    if (this.data[key] === undefined) this.error(key, `This is missing. ${advice}`)
  }

  /** For a field that names one of the rules' counters, or one of `builtIn`. */
  checkCounter(key: KeyOf<Data>, builtIn: readonly string[]): boolean {
    const [name, known] = [String(this.data[key]), [...builtIn, ...this.context.vocabulary.counters]]
    if (known.includes(name)) return true
    const otherwise = `Use ${oneOf(known)}, or add a counter to the rules.`
    const advice = this.context.log.speller.advise(name, known, otherwise)
    this.error(key, `There is no counter ${quoted(name)}. ${advice}`)
    return false
  }

  within<Inner extends object>(data: Inner, ...keys: Path): Reader<Inner> {
    return new Reader(data, this.pathTo(...keys), this.cells, this.textNumbers)
  }

  /** The same object, with the numbers of a text as `$1`, `$2`, … */
  withText(text: string = ''): Reader<Data> {
    return new Reader(this.data, this.path, this.cells, numbersInText(text))
  }

  withCells(cells: CellScope): Reader<Data> {
    return new Reader(this.data, this.path, cells, this.textNumbers)
  }

  each<Key extends KeyOf<Data>>(key: Key): Reader<EntryOf<Data[Key]> & object>[] {
    const entries = (this.data[key] ?? []) as readonly (EntryOf<Data[Key]> & object)[]
    return entries.flatMap((entry, index) => [this.within(entry, key, index)])
  }

  /** Free text that other rows match on. Blank is the same as left out. */
  word(key: KeyOf<Data>): string | undefined {
    const text = this.data[key] as string | undefined
    return text?.trim() ? text : undefined
  }

  number(key: KeyOf<Data>): Num | undefined {
    const written = this.data[key] as Numeric | null | undefined
    if (written === undefined || written === null) return undefined
    return this.cells.number(written, this.pathTo(key), this.textNumbers)
  }

  whole(
    key: KeyOf<Data>,
    { min, max, advice = 'Use a smaller number.' }: Bounds = ANY_WHOLE,
  ): number | undefined {
    const written = this.data[key] as Numeric | null | undefined
    if (written === undefined || written === null) return undefined
    const value = this.cells.whole(written, this.pathTo(key), this.textNumbers)
    if (value === undefined || (value >= min && value <= max)) return value
    const fault =
      value < min ? `must be at least ${withCommas(min)}.` : `the limit is ${withCommas(max)}. ${advice}`
    this.error(key, `This comes to ${value}, but ${fault}`)
    return undefined
  }

  numbers(key: KeyOf<Data>): Map<string, Num> {
    const numbers = new Map<string, Num>()
    for (const [name, written] of Object.entries((this.data[key] ?? {}) as Record<string, Numeric>)) {
      numbers.set(name, this.cells.number(written, this.pathTo(key, name)) ?? 1)
    }
    return numbers
  }

  /** A formula that the engine works out. A faulty one reads as `fallback`. */
  formula(key: KeyOf<Data>, scope: FormulaScope, fallback: number = 0): Formula {
    const path = this.pathTo(key)
    const written = (this.data[key] ?? fallback) as Numeric
    const formula = this.context.formulas.read(written, path, scope, this.textNumbers)
    return formula ?? { text: String(fallback), expr: { kind: 'number', value: fallback }, place: { path } }
  }

  formulas(key: KeyOf<Data>, scope: FormulaScope): Map<string, Formula> {
    const map = this.within((this.data[key] ?? {}) as Record<string, Numeric>, key)
    return new Map(Object.keys(map.data).map((name) => [name, map.formula(name, scope)]))
  }

  optionalFormula(key: KeyOf<Data>, scope: FormulaScope): Formula | null {
    return (this.data[key] ?? null) === null ? null : this.formula(key, scope)
  }

  roll(key: KeyOf<Data>): Roll | undefined {
    const written = this.data[key] as WrittenRoll | undefined
    if (isJsonObject(written)) return this.formulaRange(key, written)
    if (typeof written === 'string') {
      const roll = this.context.formulas.attempt(this.pathTo(key), () => readRoll(written))
      if (roll !== null) return roll
    }
    const value = this.whole(key)
    return value === undefined ? undefined : { kind: 'range', min: value, max: value }
  }

  /** A roll, with a warning where it is unlikely to be the damage that was meant. */
  damage(key: KeyOf<Data>): Roll | undefined {
    const written = this.data[key]
    const roll = this.roll(key)
    if (!roll) return undefined
    if (typeof written === 'string' && startsLikeRange(written)) {
      const range = storedDamage(written)
      const advice = range === written ? '{ "min": …, "max": … }' : JSON.stringify(range)
      this.warn(
        key,
        `The dash is read as a minus sign, so this comes to ${writeRoll(roll)}. For a range, write ${advice}.`,
      )
    } else if (meanRoll(roll) < 0) {
      this.warn(
        key,
        'This damage is below 0 on average, and a hit never heals. Raise it, or heal with a trigger that changes health.',
      )
    }
    return roll
  }

  private formulaRange(key: KeyOf<Data>, written: Extract<WrittenRoll, object>): Roll | undefined {
    const ends = this.within(written, key)
    const [min, max] = [ends.whole('min'), ends.whole('max')]
    if (min === undefined || max === undefined) return undefined
    if (max < min)
      this.warn(
        key,
        `The top (${max}) falls below the bottom (${min}), so the roll is always ${min}. Raise the max.`,
      )
    const roll: Roll = { kind: 'range', min, max: Math.max(min, max) }
    this.context.formulas.noted(written, this.pathTo(key), writeRoll(roll))
    return roll
  }
}
