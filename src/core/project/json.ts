import type { Path } from '../problem'
import type { Json, JsonObject } from './document'

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Never reads an inherited key, so a user's `constructor` is a name like any other. */
export function childOf(parent: Json | undefined, key: string | number): Json | undefined {
  if (Array.isArray(parent)) return typeof key === 'number' ? parent[key] : undefined
  return isJsonObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined
}

/** Plain assignment would take a user's `__proto__` for the object's prototype. */
export function setOwn(parent: JsonObject | Json[], key: string | number, value: Json): void {
  if (key !== '__proto__') (parent as JsonObject)[key] = value
  else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
}

/** An object's entries, or none for anything else. */
export function entriesOf(value: Json | undefined): [string, Json][] {
  if (!isJsonObject(value)) return []
  return Object.entries(value).filter((entry): entry is [string, Json] => entry[1] !== undefined)
}

/** The entry keeps its place. */
export function withKeyRenamed(value: Json | undefined, old: string, name: string): JsonObject {
  return Object.fromEntries(entriesOf(value).map(([key, entry]) => [key === old ? name : key, entry]))
}

/** A list's items, or none for anything else. */
export function itemsOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : []
}

/** Whether two pieces of plain data are equal, with their keys in the same order. Parts that they share are not visited. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.findIndex((item, at) => !sameValue(item, b[at])) < 0
  if (!isJsonObject(a) || !isJsonObject(b)) return false
  const keysOf = (object: JsonObject): string[] =>
    Object.keys(object).filter((key) => object[key] !== undefined)
  const [keys, others] = [keysOf(a), keysOf(b)]
  return (
    keys.length === others.length && keys.every((key, at) => key === others[at] && sameValue(a[key], b[key]))
  )
}

/** True for `[]` and `{}`. */
export function holdsNothing(value: Json | undefined): boolean {
  return typeof value === 'object' && itemsOf(value).length + entriesOf(value).length === 0
}

/** Visits every text and number in a value, however deep. */
export function visitLeaves(
  value: Json,
  path: Path,
  visit: (leaf: string | number, path: Path) => void,
): void {
  if (typeof value === 'string' || typeof value === 'number') visit(value, path)
  itemsOf(value).forEach((item, index) => visitLeaves(item, [...path, index], visit))
  for (const [key, entry] of entriesOf(value)) visitLeaves(entry, [...path, key], visit)
}
