/** Finds the project's row for a row of a file that no link knows yet. */
import { groupBy } from '../../collections'
import { memoize } from '../../memo'
import type { JsonObject } from '../../project/document'
import { formerIdsOf, rowId } from '../../project/rows'
import { slug } from '../../project/slug'
import { valueText } from '../cells/write-cell'
import type { Source } from '../import/source'
import { canonical, nameOf, valueFor } from '../row-values'
import { targetField } from '../targets'
import { foldName, isLabelColumn, type FileRow } from './file-rows'
import { pairUp, type Evidence } from './pair-up'

export interface Placed {
  readonly indexes: ReadonlyMap<FileRow, number>
  readonly doubtful: ReadonlySet<FileRow>
  /** Rows whose namesake in the project is not theirs to take, with its position. */
  readonly turnedAway: ReadonlyMap<FileRow, number>
}

/** Each way of matching gets its turn on all rows before a weaker one, and no project row is matched twice. */
export function placeRows(
  { list, targets }: Source,
  rows: readonly FileRow[],
  projectRows: readonly JsonObject[],
  taken: ReadonlySet<number | undefined>,
  mayTake: (row: FileRow, index: number) => boolean,
): Placed {
  const indexes = new Map<FileRow, number>()
  const doubtful = new Set<FileRow>()
  const turnedAway = new Map<FileRow, number>()
  const openRows = new Set(rows)
  const free = new Set([...projectRows.keys()].filter((index) => !taken.has(index)))
  const textOf = (row: JsonObject, target: string): string =>
    valueText(canonical(valueFor(row, target, targets), targetField(list, target).kind))
  const evidence: Evidence<FileRow, number> = {
    ofRow: (row) =>
      new Map([...row.traits()].map(([key, text]) => [key, key === 'tier' ? text || '1' : text])),
    ofKnown: (index) =>
      new Map([...targets].map((target) => [target, textOf({ tier: 1, ...projectRows[index] }, target)])),
    isLabel: (column) => isLabelColumn(list, column),
    areAlike: (all) =>
      new Set(all.map((index) => JSON.stringify({ ...projectRows[index], id: null }))).size === 1,
  }

  function matchOn(
    rowKey: (row: FileRow) => string,
    keysOf: (row: JsonObject) => string[],
    fits: (row: FileRow, other: JsonObject) => boolean = () => true,
  ): void {
    const byKey = new Map<string, number[]>()
    for (const index of openRows.size > 0 ? free : [])
      for (const key of keysOf(projectRows[index])) memoize(byKey, key, (): number[] => []).push(index)
    for (const [key, group] of groupBy(openRows, rowKey)) {
      const namesakes = (byKey.get(key) ?? []).filter((index) => free.has(index))
      const isAllowed = (row: FileRow, index: number): boolean =>
        fits(row, projectRows[index]) && mayTake(row, index)
      const allowed = namesakes.filter((index) => group.some((row) => isAllowed(row, index)))
      if (namesakes.length > allowed.length) for (const row of group) turnedAway.set(row, namesakes[0])
      if (allowed.length === 0) continue
      const found = pairUp(group, allowed, evidence)
      for (const [row, index] of found.pairs) {
        if (!isAllowed(row, index)) continue
        indexes.set(row, index)
        openRows.delete(row)
        free.delete(index)
      }
      for (const row of found.doubtful) if (openRows.delete(row)) doubtful.add(row)
    }
  }

  const idOf = (row: JsonObject): string[] => [rowId(row, list)]
  const folded = ({ ownId, name }: FileRow): string => (ownId ? '' : foldName(name))
  // The id `sword` does not make Sword+ the row called Sword.
  const isNoVariant = ({ name }: FileRow, other: JsonObject): boolean =>
    !other.name || slug(nameOf(other, list)) !== slug(name)
  for (const ids of [idOf, formerIdsOf]) matchOn(({ ownId }) => ownId, ids)
  matchOn(
    ({ ownId, name }) => (ownId ? '' : name),
    (row) => [nameOf(row, list)],
  )
  matchOn(folded, (row) => [foldName(nameOf(row, list))])
  for (const ids of [idOf, formerIdsOf]) matchOn(folded, (row) => ids(row).map(foldName), isNoVariant)
  return { indexes, doubtful, turnedAway }
}
