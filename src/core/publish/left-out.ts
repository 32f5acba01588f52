/** Which rows the designer means to keep out of what is published. */
import { itemKey, type Diff, type Item } from '../compare/diff'
import { LIST_NAMES } from '../project/fields'
import { formerIdsOf, idKeyOf, keyedRows, rowName } from '../project/rows'

/** The `itemKey` of each item that is left out, in the later version's ids. */
export type LeftOut = ReadonlySet<string>

/** The lists, and sections such as the rules, that have something left out. */
export function listsOf(leftOut: LeftOut): string[] {
  return [...new Set(Array.from(leftOut, (key) => (JSON.parse(key) as string[])[0]))]
}

/** An item as it was when it was hidden. Its id may have changed since. */
export type HiddenItem = Pick<Item, 'list' | 'id'> & { readonly name?: string }

export interface KnownRow extends Item {
  readonly id: string
  readonly formerIds: readonly string[]
  readonly status: 'added' | 'removed' | 'kept'
}

/** Each row of either version, once. */
export function knownRows({ before, after }: Pick<Diff, 'before' | 'after'>): KnownRow[] {
  return LIST_NAMES.flatMap((list) => {
    const [was, now] = [before, after].map((doc) => keyedRows(doc[list], idKeyOf(list)))
    return Array.from(new Map([...was, ...now]), ([id, row]): KnownRow => ({
      list,
      id,
      name: rowName(row, list),
      formerIds: [...formerIdsOf(row), ...formerIdsOf(was.get(id))],
      status: !was.has(id) ? 'added' : now.has(id) ? 'kept' : 'removed',
    }))
  })
}

/** The keys that an item goes by now. Where its id changed without a trace, its name finds it. */
export function keysOfHidden(rows: readonly KnownRow[], { list, id, name }: HiddenItem): string[] {
  if (id === null) return [itemKey({ list, id })]
  const inList = rows.filter((row) => row.list === list)
  const found = inList.filter((row) => row.id === id || row.formerIds.includes(id))
  const isNamesake = (row: KnownRow): boolean =>
    found.length === 0
      ? row.name === name
      : found.some(
          (one) => one.name === row.name && [one.status, row.status].sort().join() === 'added,removed',
        )
  return [...found, ...inList.filter(isNamesake)].map(itemKey)
}

export function leftOutIn(diff: Diff, items: readonly HiddenItem[]): LeftOut {
  const rows = items.length > 0 ? knownRows(diff) : []
  return new Set(items.flatMap((item) => keysOfHidden(rows, item)))
}
