/** A row as named parts, so that a move or a point is found again after its list was reordered. */
import { groupBy } from '../../collections'
import { memoize } from '../../memo'
import type { Path } from '../../problem'
import type { Json } from '../../project/document'
import { childOf, entriesOf, isJsonObject, itemsOf } from '../../project/json'
import { termsOf } from '../origin'

/** The names of the parts on the way from a row to one of its values, such as `moves`, `skill-3`, `rating`. */
export type Address = readonly string[]
export type Parts = ReadonlyMap<string, Json>
type Value = Json | undefined

const BY_POSITION = ['extraActions', 'steps']
const NAMING_FIELDS = ['skill', 'id', 'apply', 'remove', 'change']
const known = new WeakMap<object, Parts | null>()

/** Whatever the order of their keys. */
export function isAlike(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return (a ?? null) === (b ?? null)
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isAlike(item, b[index]))
  if (!isJsonObject(a) || !isJsonObject(b)) return false
  return [a, b].every((one, side) =>
    Object.keys(one).every((key) =>
      side === 0 ? isAlike(a[key], childOf(b, key)) : Object.hasOwn(a, key) || isAlike(null, b[key]),
    ),
  )
}

/** Namesakes go by their condition's wording, and then by "1 of 2", so that none passes for one that was deleted. */
function namesOf(items: readonly Json[]): string[] {
  const names = items.map((item) => {
    const name = NAMING_FIELDS.map((field) => childOf(item, field)).find((it) => typeof it === 'string')
    return name ?? 'entry'
  })
  const namesakes = (): number[][] =>
    [...groupBy(names.keys(), (at) => names[at]).values()].filter(({ length }) => length > 1)
  for (const at of namesakes().flat()) {
    const when = childOf(items[at], 'when')
    if (typeof when === 'string') names[at] += ` when ${termsOf(when).frame}`
  }
  for (const group of namesakes())
    group.forEach((at, turn) => (names[at] += ` (${turn + 1} of ${group.length})`))
  return names
}

function split(value: Json, field: string | undefined): Parts | null {
  if (!Array.isArray(value)) return new Map(entriesOf(value))
  if (field === 'moves' || field === 'effects')
    return new Map(namesOf(value).map((name, at) => [name, value[at]]))
  if (BY_POSITION.includes(field ?? '')) return new Map(value.map((item, at) => [String(at + 1), item]))
  if (field !== 'points') return null
  const points = value.map(itemsOf).filter(([x, y]) => typeof x === 'number' && y !== undefined)
  const parts = new Map(points.map(([x, y]) => [JSON.stringify(x), y]))
  return parts.size === value.length ? parts : null
}

/** Null for a value that only counts whole. One that is not there has no parts yet. `field` holds the value. */
export function partsOf(value: Value, field: string | undefined): Parts | null {
  if (value === undefined || value === null) return new Map()
  return typeof value === 'object' ? memoize(known, value, () => split(value, field)) : null
}

/** The reverse of `partsOf`. */
export function assembled(parts: Parts, field: string | undefined, isList: boolean): Json {
  if (!isList) return Object.fromEntries(parts)
  if (field !== 'points') return [...parts.values()]
  return [...parts].sort(([a], [b]) => Number(a) - Number(b)).map(([x, y]) => [Number(x), y])
}

export function addressOf(row: Json, path: Path): Address {
  if (path[0] === 'points') return ['points', JSON.stringify(path.with(2, 0).reduce<Value>(childOf, row))]
  let value: Value = row
  return path.map((key, depth) => {
    const name = typeof key === 'string' ? key : [...partsOf(value, String(path[depth - 1]))!.keys()][key]
    value = childOf(value, key)
    return name
  })
}

export function partAt(row: Value, address: Address): Value {
  return address.reduce((value, name, depth) => partsOf(value, address[depth - 1])?.get(name), row)
}

/** `row` with the part that `model` has at an address. What it lacks on the way there is taken from `model` too. */
export function withPartOf(model: Value, row: Value, address: Address, depth: number = 0): Value {
  const field = address[depth - 1]
  const parts = partsOf(row, field)
  if (depth === address.length || row === undefined || !parts) return model
  const name = address[depth]
  const part = withPartOf(partsOf(model, field)?.get(name), parts.get(name), address, depth + 1)
  const next = new Map(parts)
  if (part === undefined) next.delete(name)
  else next.set(name, part)
  return next.size === 0 && model === undefined ? undefined : assembled(next, field, Array.isArray(row))
}

/** The smallest parts in which two values differ. A list that differs in its order alone counts whole. */
export function differences(a: Value, b: Value, address: Address = []): Address[] {
  if (isAlike(a, b)) return []
  const [left, right] = [a, b].map((value) => partsOf(value, address.at(-1)))
  const isListEntry = address.length === 2 && (a === undefined || b === undefined)
  if (!left || !right || isListEntry) return [address]
  const found = [...new Set([...left.keys(), ...right.keys()])].flatMap((name) =>
    differences(left.get(name), right.get(name), [...address, name]),
  )
  return found.length === 0 && left.size > 0 ? [address] : found
}
