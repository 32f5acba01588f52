/** The rows that a link remembers, and which of them each row of the file is now. */
import { groupBy } from '../../collections'
import type { JsonObject } from '../../project/document'
import type { ListName } from '../../project/fields'
import { formerIdsOf, rowId } from '../../project/rows'
import { earlierValues, type Earlier, type Mapping, type SavedRow } from '../mapping'
import { foldName, isLabelColumn, labelOf, traitsOf, type FileRow, type RowLabel } from './file-rows'
import { pairUp, sharedColumns, signature, type Evidence, type Traits } from './pair-up'

export interface KnownRow extends RowLabel {
  readonly saved: SavedRow
  readonly held: ReadonlyMap<string, Earlier>
  /** Its position in the project's list, unless it was deleted there. */
  readonly index: number | undefined
}

export interface Recognised {
  readonly pairs: ReadonlyMap<FileRow, KnownRow>
  /** Rows under a new name or id, which are known only by their other cells. */
  readonly renamed: ReadonlySet<FileRow>
  /** Each row in doubt, with the rows that it could be. */
  readonly doubtful: ReadonlyMap<FileRow, readonly KnownRow[]>
}

/** Fewer cells than this could agree by chance. */
const MIN_CELLS_FOR_RENAME = 2

export function knownRows(mapping: Mapping, projectRows: readonly JsonObject[]): KnownRow[] {
  const byId = new Map(projectRows.map((row, index) => [rowId(row, mapping.list), index] as const).reverse())
  const byFormerId = new Map(
    projectRows.flatMap((row, index) => formerIdsOf(row).map((id) => [id, index] as const)).reverse(),
  )
  const linked = new Set(mapping.rows.map(({ id }) => id))
  const used = new Set<number | undefined>()
  return mapping.rows.map((saved) => {
    const held = earlierValues(mapping, saved)
    // A row that changed its id is still the one meant, even if a new row has taken the old id.
    const former = saved.reusedId ? undefined : byFormerId.get(saved.id)
    const isMeant = former !== undefined && !linked.has(rowId(projectRows[former], mapping.list))
    const found = isMeant ? former : byId.get(saved.id)
    const index = used.has(found) ? undefined : found
    used.add(found)
    return { ...labelOf(mapping.list, held), saved, held, index }
  })
}

/** With `isForced`, rows that nothing tells apart are taken in order. */
export function recognise(
  list: ListName,
  rows: readonly FileRow[],
  known: readonly KnownRow[],
  projectRows: readonly JsonObject[],
  isForced: boolean,
): Recognised {
  const pairs = new Map<FileRow, KnownRow>()
  const doubtful = new Map<FileRow, readonly KnownRow[]>()
  const [openRows, openKnown] = [new Set(rows), new Set(known)]
  const contents = ({ index }: KnownRow): string =>
    JSON.stringify(index === undefined ? null : { ...projectRows[index], id: null })
  const evidence: Evidence<FileRow, KnownRow> = {
    ofRow: (row) => row.traits(),
    ofKnown: ({ held, saved }) => traitsOf(list, held, saved.marks),
    isLabel: (column) => isLabelColumn(list, column),
    areAlike: (others) => new Set(others.map(contents)).size === 1,
  }
  const pair = (row: FileRow, other: KnownRow): void => {
    pairs.set(row, other)
    openRows.delete(row)
    openKnown.delete(other)
  }

  function matchOn(
    rowKey: (row: FileRow) => string | undefined,
    knownKey: (other: KnownRow) => string | undefined,
  ): void {
    for (const isGone of [false, true]) {
      const groups = groupBy(openKnown, (other) => (!!other.saved.gone === isGone ? knownKey(other) : ''))
      for (const [key, group] of groups.size > 0 ? groupBy(openRows, rowKey) : []) {
        const others = groups.get(key)
        if (!others) continue
        const found = pairUp(group, others, evidence)
        for (const [row, other] of found.pairs) pair(row, other)
        found.doubtful.forEach((row, position) => {
          if (!isForced) doubtful.set(row, found.candidates)
          else if (position < found.candidates.length) pair(row, found.candidates[position])
        })
        if (isForced) continue
        for (const row of found.doubtful) openRows.delete(row)
        for (const other of found.candidates) openKnown.delete(other)
      }
    }
  }

  matchOn(
    ({ ownId }) => ownId,
    ({ ownId }) => ownId,
  )
  for (const spell of [(name: string): string => name, foldName]) {
    // Two rows with different ids are different rows, whatever their names.
    matchOn(
      ({ ownId, name }) => (ownId ? '' : spell(name)),
      ({ name }) => spell(name),
    )
    matchOn(
      ({ name }) => spell(name),
      ({ ownId, name }) => (ownId ? '' : spell(name)),
    )
  }

  const lost = [...openKnown].filter(({ saved }) => !saved.gone)
  const renames = lost.length > 0 ? findRenames([...openRows], lost, evidence) : []
  for (const [row, other] of renames) pair(row, other)
  return { pairs, doubtful, renamed: new Set(renames.map(([row]) => row)) }
}

/** A row has gone and another has come with the very same cells, and no third is like them. */
function findRenames(
  rows: readonly FileRow[],
  lost: readonly KnownRow[],
  { ofRow, ofKnown }: Evidence<FileRow, KnownRow>,
): [FileRow, KnownRow][] {
  const [ours, theirs] = [rows.map(ofRow), lost.map(ofKnown)]
  const columns = sharedColumns([...ours, ...theirs])
  const keyOf = (traits: Traits, { ownId, name }: RowLabel): string | undefined =>
    columns.filter((column) => traits.get(column)).length < MIN_CELLS_FOR_RENAME
      ? undefined
      : signature(traits, columns) + (ownId && name !== ownId ? name : '')
  const others = groupBy(lost.keys(), (index) => keyOf(theirs[index], lost[index]))
  return [...groupBy(rows.keys(), (index) => keyOf(ours[index], rows[index]))].flatMap(([key, group]) => {
    const match = others.get(key)
    return group.length === 1 && match?.length === 1 ? [[rows[group[0]], lost[match[0]]]] : []
  })
}
