/** A row of the project as a table sees it: one value for each target, such as `health` or `resist.fire`. */
import type { Json, JsonObject, ProjectDocument } from '../project/document'
import type { ListName } from '../project/fields'
import { childOf, holdsNothing, isJsonObject, itemsOf } from '../project/json'
import { rowId } from '../project/rows'
import { readCell } from './cells/read-cell'
import { valueText } from './cells/write-cell'
import { splitTarget, type TargetField, type ValueKind } from './targets'

export function asObject(value: Json | undefined): JsonObject | undefined {
  return isJsonObject(value) ? value : undefined
}

export function ownValue(object: JsonObject | undefined, key: string): Json {
  return childOf(object, key) ?? null
}

/** An entry that is no object reads as an empty row, so that positions stay true. */
export function objectRows(document: ProjectDocument, list: ListName): JsonObject[] {
  return itemsOf(document[list]).map((row) => asObject(row) ?? {})
}

export function nameOf(row: JsonObject, list: ListName): string {
  return valueText(row.name) || rowId(row, list)
}

/** The one spelling that a cell with this value reads as, so that `4–9` and `4-9` compare equal. */
export function canonical(value: Json, kind: ValueKind): Json {
  if (Array.isArray(value) && value.length === 0 && kind === 'list') return null
  if (kind === 'json' || value === null || typeof value === 'object') return value
  if (typeof value === 'number' && kind !== 'text') return Number(value.toPrecision(15))
  const reading = readCell({ type: 'text', text: String(value) }, kind, { decimal: '.', certainty: 'known' })
  return 'value' in reading ? reading.value : value
}

/** The same for a whole field, where an empty list may say something: that a hero can wield nothing. */
export function canonicalIn(value: Json, { kind, countsEmpty }: TargetField): Json {
  return countsEmpty && holdsNothing(value) ? value : canonical(value, kind)
}

export function isSame(a: Json, b: Json): boolean {
  if (typeof a === 'number' && typeof b === 'number') return a.toPrecision(15) === b.toPrecision(15)
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b))
}

/** Undefined for dice and formulas, which have no ends to put in Min and Max columns. */
export function damageEnds(damage: Json): JsonObject | undefined {
  const roll = canonical(damage, 'damage')
  if (typeof roll === 'number') return { min: roll, max: roll }
  const range = typeof roll === 'string' ? /^(\d+)-(\d+)$/.exec(roll) : null
  return range ? { min: Number(range[1]), max: Number(range[2]) } : asObject(roll)
}

export function asRange(ends: JsonObject): Json {
  const { min, max } = ends
  const isWhole = [min, max].every((end) => Number.isInteger(end) && Number(end) >= 0)
  return isWhole ? `${Number(min)}-${Number(max)}` : ends
}

/** Where a table has columns both for damage and for its ends, each row uses those that suit its own damage. */
export function valueFor(row: JsonObject, target: string, targets: ReadonlySet<string>): Json {
  const [field, key] = splitTarget(target)
  const value = ownValue(row, field)
  if (field !== 'damage') return key === undefined ? value : ownValue(asObject(value), key)
  const ends = asObject(value)
  if (key !== undefined) return ownValue(targets.has('damage') ? ends : damageEnds(value), key)
  if (!ends) return value
  return targets.has('damage.min') ? null : asRange(ends)
}

/** Null takes the value out. */
export function withValue(row: JsonObject, target: string, value: Json): JsonObject {
  const [field, key] = splitTarget(target)
  if (key === undefined) return withKey(row, field, value)
  const old = ownValue(row, field)
  const inner = withKey((field === 'damage' ? damageEnds(old) : asObject(old)) ?? {}, key, value)
  return withKey(row, field, Object.keys(inner).length > 0 ? inner : null)
}

function withKey(object: JsonObject, key: string, value: Json): JsonObject {
  if (value !== null) return { ...object, [key]: value }
  return Object.fromEntries(Object.entries(object).filter(([other]) => other !== key))
}
