import { z } from 'zod'
import type { FormulaScope } from '../../formula/scope'
import type { Json } from '../document'
import type { ListName } from '../lists/names'

// The app's content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })

export type FieldKind =
  | 'id'
  | 'text'
  | 'longText'
  /** A number, or a formula that is worked out when the project is read. */
  | 'number'
  /** A formula that is worked out during a duel. */
  | 'formula'
  | 'damage'
  /** A tier's number, or `"all"`. */
  | 'tier'
  | 'choice'
  | 'boolean'
  /** A list of texts. */
  | 'names'
  /** A list of numbers. */
  | 'numbers'
  /** Names, each with a number. */
  | 'numberMap'
  | 'formulaMap'
  | 'damageMap'
  | 'points'
  /** One of the `options`, or `{ "best": formula }` or `{ "weight": formula }`. */
  | 'aim'
  /** A few settings of its own, which are edited together. */
  | 'settings'
  /** A list of objects with `fields`. */
  | 'rows'
  /** Names, each with an object with `fields`. */
  | 'rowMap'

/** What a field's value names; for a list its items, and for a map its keys. */
export type Referent =
  ListName | 'slots' | 'calibers' | 'damageTypes' | 'tags' | 'stats' | 'supplies' | 'skillStats'

export interface FieldInfo {
  readonly kind: FieldKind
  readonly label: string
  readonly help: string
  readonly default?: Json
  /** The field of the same row whose value it takes while it is left out. */
  readonly standIn?: string
  /** A row without it is in error. */
  readonly required?: boolean
  /** Rounded down. */
  readonly whole?: boolean
  /** A share of 1, which reads best as a percentage. */
  readonly share?: boolean
  /** The built-in choices. */
  readonly options?: readonly string[]
  readonly refersTo?: Referent
  /** Naming a thing here does not bring it into a fight: a resistance to poison poisons nobody. */
  readonly passive?: boolean
  /** The entry that has this field means nothing without it, so the entry goes when the row that it names does. */
  readonly definesEntry?: boolean
  /** Written with no entries it means something else than left out, so it stays when its last entry goes. */
  readonly countsEmpty?: boolean
  /** What its formulas can read. */
  readonly scope?: FormulaScope
}

type Details = Omit<FieldInfo, 'kind' | 'label' | 'help'>
type Field<Schema extends z.ZodType> = z.ZodOptional<Schema>

export const fieldInfo = new WeakMap<z.core.$ZodType, FieldInfo>()

/** Every field is optional here: the resolver reports a missing one, in words that give the way out. */
export function field<Schema extends z.ZodType>(
  schema: Schema,
  kind: FieldKind,
  label: string,
  help: string,
  details: Details = {},
): Field<Schema> {
  const defaults = details.default === undefined ? {} : { default: details.default }
  const described = schema.optional().meta({ title: label, description: help, ...defaults })
  fieldInfo.set(described, { kind, label, help, ...details })
  return described
}

export const numeric = z.union([z.number(), z.string()], 'a number or a formula')
export type Numeric = z.infer<typeof numeric>

export const roll = z.union(
  [z.string(), z.number(), z.strictObject({ min: numeric, max: numeric })],
  'a number, a range such as "4-9", dice such as "2d6+3", a formula, or { "min": …, "max": … }',
)
export type WrittenRoll = z.infer<typeof roll>

export function number(label: string, help: string, details?: Details): Field<typeof numeric> {
  return field(numeric, 'number', label, help, { scope: 'row', ...details })
}

export function formula(label: string, help: string, details?: Details): Field<typeof numeric> {
  return field(numeric, 'formula', label, help, { scope: 'effect', ...details })
}

export function text(label: string, help: string, details?: Details): Field<z.ZodString> {
  return field(z.string(), 'text', label, help, details)
}

export function longText(label: string, help: string): Field<z.ZodString> {
  return field(z.string(), 'longText', label, help)
}

/** A number, a range or dice. */
export function rolled(label: string, help: string, details?: Details): Field<typeof roll> {
  return field(roll, 'damage', label, help, { scope: 'row', ...details })
}

export function flag(label: string, help: string, details?: Details): Field<z.ZodBoolean> {
  return field(z.boolean(), 'boolean', label, help, { default: false, ...details })
}

export function names(label: string, help: string, details?: Details): Field<z.ZodArray<z.ZodString>> {
  return field(z.array(z.string()), 'names', label, help, details)
}

export function numberMap(
  label: string,
  help: string,
  details?: Details,
): Field<z.ZodRecord<z.ZodString, typeof numeric>> {
  return field(z.record(z.string(), numeric), 'numberMap', label, help, { scope: 'row', ...details })
}

export function formulaMap(
  label: string,
  help: string,
  details?: Details,
): Field<z.ZodRecord<z.ZodString, typeof numeric>> {
  return field(z.record(z.string(), numeric), 'formulaMap', label, help, { scope: 'effect', ...details })
}

export function choice<const Option extends string>(
  options: readonly Option[],
  label: string,
  help: string,
  details?: Details,
): Field<z.ZodEnum<{ [Key in Option]: Key }>> {
  return field(z.enum(options), 'choice', label, help, { options, ...details })
}

export function rows<Row extends z.ZodObject>(
  row: Row,
  label: string,
  help: string,
  details?: Details,
): Field<z.ZodArray<Row>> {
  return field(z.array(row), 'rows', label, help, details)
}
