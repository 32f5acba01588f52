/** Joins two people's edits of one document, field by field and row by row. */
import type { Json, ProjectDocument } from '../core/project/document'
import { childOf, entriesOf, isJsonObject } from '../core/project/json'
import { sameValue } from './changes-between'

type Value = Json | undefined
type Entries = ReadonlyMap<Value, Json>

const CLASH = Symbol('both changed it')

/** Null for a list whose items are not told apart by an id. */
function rowsOf(list: Value): Entries | null {
  if (!Array.isArray(list)) return null
  const rows = new Map(list.map((row) => [childOf(row, 'id') ?? childOf(row, 'tier'), row]))
  return rows.size === list.length && !rows.has(undefined) ? rows : null
}

function sameOrder(a: Entries, b: Entries): boolean {
  const shared = [...b.keys()].filter((key) => a.has(key))
  return [...a.keys()].filter((key) => b.has(key)).every((key, index) => key === shared[index])
}

/** The keys of `leader` in its order, with each that only `other` has after the one that it follows there. */
function keysOf(leader: Entries, other: Entries): Value[] {
  const followers = new Map<Value, Value[]>([undefined, ...leader.keys()].map((key) => [key, []]))
  let last: Value
  for (const key of other.keys()) {
    if (leader.has(key)) last = key
    else followers.get(last)!.push(key)
  }
  return [...followers].flatMap(([key, rest]) => (key === undefined ? rest : [key, ...rest]))
}

function mergeEntries(base: Entries, mine: Entries, theirs: Entries): Entries | typeof CLASH {
  const isReordered = !sameOrder(base, mine)
  if (isReordered && !sameOrder(base, theirs) && !sameOrder(mine, theirs)) return CLASH
  const merged = new Map<Value, Json>()
  for (const key of isReordered ? keysOf(mine, theirs) : keysOf(theirs, mine)) {
    const value = merge(base.get(key), mine.get(key), theirs.get(key))
    if (value === CLASH) return CLASH
    if (value !== undefined) merged.set(key, value)
  }
  return merged
}

function merge(base: Value, mine: Value, theirs: Value): Value | typeof CLASH {
  if (sameValue(base, theirs) || sameValue(mine, theirs)) return mine
  if (sameValue(base, mine)) return theirs
  if ([base, mine, theirs].every(isJsonObject)) {
    const fieldsOf = (object: Value): Entries => new Map(entriesOf(object))
    const fields = mergeEntries(fieldsOf(base), fieldsOf(mine), fieldsOf(theirs))
    return fields === CLASH ? CLASH : (Object.fromEntries(fields) as Json)
  }
  const [baseRows, myRows, theirRows] = [base ?? [], mine, theirs].map(rowsOf)
  const rows = baseRows && myRows && theirRows ? mergeEntries(baseRows, myRows, theirRows) : CLASH
  return rows === CLASH ? CLASH : [...rows.values()]
}

/** Both sides' changes to `base`, or null where they changed the same thing in different ways. */
export function mergeDocuments(
  base: ProjectDocument,
  mine: ProjectDocument,
  theirs: ProjectDocument,
): ProjectDocument | null {
  const merged = merge(base, mine, theirs)
  return isJsonObject(merged) ? merged : null
}
