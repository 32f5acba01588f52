/** How links follow the two kinds of edit that bear on them: an import that is undone, and a rename. */
import type { ProjectDocument } from '../project/document'
import { fieldsOf, type FieldDescriptor, type ListName } from '../project/fields'
import { sameValue, entriesOf, isJsonObject } from '../project/json'
import { rowId } from '../project/rows'
import { knownNames, vocabularyOf } from '../project/vocabulary'
import { heldKey, isGameLink, isMapping, linkKey, type GameLink, type Link } from './link'
import { earlierValues, savedRow, tableKey, targetsOf, type Mapping } from './mapping'
import { objectRows } from './row-values'

/** Makes in `current` the change from `from` to `to`, but keeps what a write-back has learned since. */
export function replayLinks(current: readonly Link[], from: readonly Link[], to: readonly Link[]): Link[] {
  const games = (links: readonly Link[]): GameLink[] => links.filter(isGameLink)
  return [
    ...replay(games(current), games(from), games(to), linkKey, (now, old, next) => ({
      ...(now.file === old.file ? next : now),
      rows: replay(now.rows, old.rows, next.rows, heldKey, replayValue),
    })),
    ...replayMappings(current.filter(isMapping), from.filter(isMapping), to.filter(isMapping)),
  ]
}

function replayValue<Value>(now: Value, old: Value, next: Value): Value {
  if (sameValue(now, old)) return next
  if (!isJsonObject(now) || !isJsonObject(old) || !isJsonObject(next)) return now
  const keys = Object.keys({ ...now, ...next })
  const entries = keys.map((key) => [key, replayValue(now[key], old[key], next[key])] as const)
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Value
}

function replayMappings(
  current: readonly Mapping[],
  from: readonly Mapping[],
  to: readonly Mapping[],
): Mapping[] {
  return replay(current, from, to, tableKey, (now, old, next) => ({
    ...next,
    rows: replay(
      now.rows,
      old.rows,
      next.rows,
      ({ id }) => id,
      (row, oldRow, nextRow) => {
        const [held, before, after] = [
          earlierValues(now, row),
          earlierValues(old, oldRow),
          earlierValues(next, nextRow),
        ]
        for (const [target, cell] of held) if (!sameValue(cell, before.get(target))) after.set(target, cell)
        return savedRow(nextRow, targetsOf(next), after)
      },
    ),
  }))
}

function replay<Item>(
  current: readonly Item[],
  from: readonly Item[],
  to: readonly Item[],
  keyOf: (item: Item) => string,
  join: (now: Item, old: Item, next: Item) => Item,
): Item[] {
  const [before, after, present] = [from, to, current].map(
    (items) => new Map(items.map((item) => [keyOf(item), item])),
  )
  const kept = [...present].flatMap(([key, now]) => {
    const [old, next] = [before.get(key), after.get(key)]
    if (old === undefined) return [now]
    return next === undefined ? [] : [join(now, old, next)]
  })
  return [
    ...kept,
    ...[...after].flatMap(([key, next]) => (before.has(key) || present.has(key) ? [] : [next])),
  ]
}

/** Points each column of a stat, a counter or the like at the name that it has in `after`. */
export function followRenames(mapping: Mapping, before: ProjectDocument, after: ProjectDocument): Mapping {
  const names = renamedTargets(before, after, mapping.list)
  if (names.size === 0) return mapping
  const { columns, fill } = mapping
  return {
    ...mapping,
    columns: columns.map((column) => ({ ...column, as: names.get(column.as ?? '') ?? column.as })),
    fill: fill?.map((entry) => ({ ...entry, field: names.get(entry.field) ?? entry.field })),
  }
}

/** A key has been renamed where it is gone, and just one new key is on the very rows that had it. */
function renamedKeys(
  before: ProjectDocument,
  after: ProjectDocument,
  list: ListName,
  field: string,
): [from: string, to: string][] {
  const [old, now] = [before, after].map((document) => {
    const bearers = new Map<string, string>()
    for (const row of objectRows(document, list))
      for (const [key] of entriesOf(row[field]))
        bearers.set(key, `${bearers.get(key) ?? ''}${rowId(row, list)}\n`)
    return bearers
  })
  const only = (side: typeof old, other: typeof old, rows: string): string[] =>
    [...side].flatMap(([key, bearers]) => (!other.has(key) && bearers === rows ? key : []))
  return [...old].flatMap(([key, rows]): [string, string][] => {
    if (now.has(key)) return []
    const [gone, come] = [only(old, now, rows), only(now, old, rows)]
    return gone.length === 1 && come.length === 1 ? [[key, come[0]]] : []
  })
}

/** While the game has the old name, a row that trades it for another has been tuned, and nothing is renamed. */
function isStillKnown(document: ProjectDocument, { key, refersTo }: FieldDescriptor, name: string): boolean {
  if (key === 'stats') return false
  if (refersTo) return knownNames(document, refersTo).includes(name)
  const { counters, supplies } = vocabularyOf(document)
  return ['health', ...counters, ...supplies].includes(name)
}

/** The columns that are named after something that has been renamed, such as `stats.speed` or `cost.mana`. */
export function renamedTargets(
  before: ProjectDocument,
  after: ProjectDocument,
  list: ListName,
): Map<string, string> {
  if (before[list] === after[list]) return new Map()
  const maps = fieldsOf(list).filter(({ kind }) => kind === 'numberMap' || kind === 'formulaMap')
  return new Map(
    maps.flatMap((field) =>
      renamedKeys(before, after, list, field.key)
        .filter(([from]) => !isStillKnown(after, field, from))
        .map(([from, to]) => [`${field.key}.${from}`, `${field.key}.${to}`] as const),
    ),
  )
}
