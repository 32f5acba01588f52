/** Finds an entry of one version of a document in another, wherever it has moved. */
import { memoize } from '../memo'
import type { Path } from '../problem'
import type { Json, ProjectDocument } from './document'
import { sameValue, childOf, entriesOf, isJsonObject, itemsOf } from './json'
import { LISTS } from './lists'
import { idKeyOf, rowId, textAt } from './rows'
import type { FieldDescriptor } from './schema/describe'

/** For each entry of the earlier list, its position in the later one. Undefined where it is gone, or in doubt. */
export type Moves = readonly (number | undefined)[]

type Marks = (entry: Json) => readonly string[]

/** Both keys are weak. Otherwise an old list that is still held would keep every later version in memory. */
const matched = new WeakMap<readonly Json[], WeakMap<readonly Json[], Moves>>()

function definingKeys({ key, definesEntry, fields = [] }: FieldDescriptor): string[] {
  return definesEntry ? [key] : fields.flatMap(definingKeys)
}

const DEFINING_KEYS = new Set(Object.values(LISTS).flatMap(({ fields }) => fields.flatMap(definingKeys)))

/** What an entry without an id stands for, such as a member's hero or a tactic's skill. */
function subjectsOf(entry: Json): string[] {
  return entriesOf(entry).flatMap((field) => (DEFINING_KEYS.has(field[0]) ? JSON.stringify(field) : []))
}

/** How many entries at each end are the same in both lists. Of two equal ones, the very object that stayed counts. */
function sharedEnds(before: readonly Json[], after: readonly Json[]): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  for (const isSame of [Object.is, sameValue]) {
    while (head + tail < shorter && isSame(before[head], after[head])) head++
    while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++
  }
  return { head, tail }
}

/** Whether `now`, found at the position of `old`, is an edited `old` and not a different entry. */
function isEdited(old: Json, now: Json, list: string): boolean {
  if (!isJsonObject(old) || !isJsonObject(now)) return typeof old === typeof now
  const keys = new Set([...entriesOf(old), ...entriesOf(now)].map(([key]) => key))
  const changed = [...keys].filter((key) => !sameValue(old[key], now[key]))
  if (rowId(old, list) === rowId(now, list)) return changed.length <= Math.max(1, keys.size - changed.length)
  // A new row takes its id from its first name, so the two change together.
  const isFirstName = old.name === undefined || now.name === undefined
  const naming = ['id', idKeyOf(list), 'formerIds', ...(isFirstName ? ['name'] : [])]
  return changed.every((key) => naming.includes(key))
}

function match(before: readonly Json[], after: readonly Json[], list: string): Moves {
  const moves = new Array<number | undefined>(before.length).fill(undefined)
  const [lost, free] = [new Set(before.keys()), new Set(after.keys())]
  const pair = (from: number, to: number): void => {
    moves[from] = to
    lost.delete(from)
    free.delete(to)
  }
  const holders = (entries: readonly Json[], positions: Set<number>, marks: Marks): Map<string, number[]> => {
    const byMark = new Map<string, number[]>()
    for (const at of positions)
      for (const mark of new Set(marks(entries[at]))) if (mark) memoize(byMark, mark, () => []).push(at)
    return byMark
  }
  /** Pairs entries by a mark that only one on each side has. With `inOrder`, shared marks pair up in turn. */
  const pairBy = (marks: Marks, inOrder: boolean = false): void => {
    const targets = holders(after, free, marks)
    for (const [mark, from] of holders(before, lost, marks)) {
      const to = targets.get(mark) ?? []
      if (!inOrder && (from.length > 1 || to.length > 1)) continue
      from.forEach((at, turn) => lost.has(at) && free.has(to[turn]) && pair(at, to[turn]))
    }
  }
  const growth = after.length - before.length
  const { head, tail } = sharedEnds(before, after)
  for (const at of before.keys()) {
    if (at >= before.length - tail) pair(at, at + growth)
    else if (at < head || (growth === 0 && sameValue(before[at], after[at]))) pair(at, at)
  }
  pairBy((entry) => [JSON.stringify(entry)], true)
  pairBy((entry) => [rowId(entry, list)])
  pairBy((entry) => [rowId(entry, list), ...itemsOf(childOf(entry, 'formerIds')).map(String)])
  pairBy((entry) => [textAt(entry, 'name') ?? ''])
  pairBy((entry) => (rowId(entry, list) ? [] : subjectsOf(entry)))
  if (growth === 0)
    for (const at of lost) if (free.has(at) && isEdited(before[at], after[at], list)) pair(at, at)
  return moves
}

/** Entries are known by their content, their id, a former id, their name or what they stand for, and only then by their place. */
export function movesBetween(before: readonly Json[], after: readonly Json[], list: string): Moves {
  const known = memoize(matched, before, () => new WeakMap<readonly Json[], Moves>())
  return memoize(known, after, () => match(before, after, list))
}

/** Where the spot at `path` is in `after`. Null where an entry on the way is gone. A list's end stays its end. */
export function followPath(before: ProjectDocument, after: ProjectDocument, path: Path): Path | null {
  const followed = [...path]
  let old: Json | undefined = before
  let now: Json | undefined = after
  for (const [depth, key] of path.entries()) {
    if (old === now) break
    // A point's two numbers and the entries of an XP table have no identity but their position.
    const isPositional = typeof path[depth - 1] === 'number' || path[0] === 'progression'
    if (typeof key === 'number' && !isPositional) {
      const [from, to] = [itemsOf(old), itemsOf(now)]
      const at =
        key < from.length
          ? movesBetween(from, to, String(path[depth - 1]))[key]
          : to.length + key - from.length
      if (at === undefined) return null
      followed[depth] = at
    }
    old = childOf(old, key)
    now = childOf(now, followed[depth])
  }
  return followed
}

/** True where a row of some list is gone, or has changed places. */
export function rowsMoved(before: ProjectDocument, after: ProjectDocument): boolean {
  return entriesOf(before).some(
    ([list, rows]) =>
      rows !== after[list] &&
      movesBetween(itemsOf(rows), itemsOf(after[list]), list).some((to, from) => to !== from),
  )
}

export function samePath(a: Path | null, b: Path | null): boolean {
  return a?.length === b?.length && (a ?? []).every((key, depth) => key === b?.[depth])
}
