/** A balance pass as it is published: two solved versions, less what the players may not see yet. */
import { isRowStep } from '../compare/address'
import { itemKey, type DataChange, type Diff, type Item } from '../compare/diff'
import type { Json } from '../project/document'
import { childOf, entriesOf } from '../project/json'
import { keyedRows, namesOf, textAt } from '../project/rows'
import type { PairResult, TierReport } from '../sweep/results'

export interface SolvedVersion {
  readonly label: string
  readonly pairs: readonly PairResult[]
  readonly reports: readonly TierReport[]
}

export interface Pass {
  readonly diff: Diff
  /** Solved in the later version's ids. */
  readonly before: SolvedVersion
  readonly after: SolvedVersion
}

/** The `itemKey` of each item that is left out. */
export type LeftOut = ReadonlySet<string>

export function isShown(leftOut: LeftOut, { weapon, enemy }: PairResult): boolean {
  return (
    !leftOut.has(itemKey({ list: 'weapons', id: weapon })) &&
    !leftOut.has(itemKey({ list: 'enemies', id: enemy }))
  )
}

function holds(value: Json, ids: ReadonlySet<string>): boolean {
  if (Array.isArray(value)) return value.some((item) => holds(item, ids))
  if (typeof value === 'string') return ids.has(value)
  return entriesOf(value).some(([key, entry]) => ids.has(key) || holds(entry, ids))
}

/** A change that would print the name of something left out, such as a sword that gains an unreleased perk. */
function namesAny({ kind, address, before, after }: DataChange, ids: ReadonlySet<string>): boolean {
  const steps = address.slice(3).map((step) => (isRowStep(step) ? step.id : step))
  return holds(kind === 'changed' ? [steps, before, after] : steps, ids)
}

export function withoutItems({ diff, before, after }: Pass, leftOut: LeftOut): Pass {
  const ids = new Set(Array.from(leftOut, (key) => (JSON.parse(key) as (string | null)[])[1] ?? []).flat())
  const changes = diff.changes.filter((change) => !leftOut.has(itemKey(change)) && !namesAny(change, ids))
  const shown = (version: SolvedVersion): SolvedVersion => ({
    ...version,
    pairs: version.pairs.filter((pair) => isShown(leftOut, pair)),
  })
  return { diff: { ...diff, changes }, before: shown(before), after: shown(after) }
}

/** What a player could notice: all that a fight reads, and an item's new name. */
export function publicChanges({ changes }: Diff): DataChange[] {
  return changes.filter(({ cosmetic, id, field }) => !cosmetic || (id !== null && field === 'name'))
}

/** An item's name, with its tier where another in its list has the same name. */
export function fullNames({ before, after }: Diff): (item: Item) => string {
  const nameOf = namesOf(after, before)
  const lists = new Map<string, { rows: Map<string, Json>; uses: Map<string, number> }>()
  function listOf(list: string): NonNullable<ReturnType<typeof lists.get>> {
    if (!lists.has(list)) {
      const rows = new Map([before, after].flatMap((doc) => [...keyedRows(childOf(doc, list), 'id')]))
      const uses = new Map<string, number>()
      for (const id of rows.keys()) uses.set(nameOf(list, id), (uses.get(nameOf(list, id)) ?? 0) + 1)
      lists.set(list, { rows, uses })
    }
    return lists.get(list)!
  }
  return ({ list, id, name }) => {
    const { rows, uses } = listOf(list)
    const tier = id !== null && (uses.get(name) ?? 0) > 1 ? textAt(rows.get(id), 'tier') : null
    return tier === null ? name : `${name} (${nameOf('tiers', tier)})`
  }
}
