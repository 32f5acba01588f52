/** Joins two people's edits of one document, field by field and row by row. */
import { sameOrder } from '../core/compare/differences'
import type { Json, ProjectDocument } from '../core/project/document'
import { sameValue, childOf, entriesOf, isJsonObject } from '../core/project/json'

type Value = Json | undefined
type Entries = ReadonlyMap<Value, Json>

const CLASH = Symbol('both changed it')

/** Null for a list whose items are not told apart by an id. */
function rowsOf(list: Value): Entries | null {
  if (!Array.isArray(list)) return null
  const rows = new Map(list.map((row) => [childOf(row, 'id') ?? childOf(row, 'tier'), row]))
  return rows.size === list.length && !rows.has(undefined) ? rows : null
}

/** The keys of both, in the order of `leader`. A key that only `other` has stays behind its neighbour there. */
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
  const isReordered = !sameOrder([...base.keys()], [...mine.keys()])
  if (
    isReordered &&
    !sameOrder([...base.keys()], [...theirs.keys()]) &&
    !sameOrder([...mine.keys()], [...theirs.keys()])
  )
    return CLASH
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
