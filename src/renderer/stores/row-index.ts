import { memoize } from '../../core/memo'
import type { Json, ProjectDocument } from '../../core/project/document'
import { isJsonObject, itemsOf } from '../../core/project/json'
import { textAt } from '../../core/project/rows'

/** What the screens need to know of a row in order to name, group and find it. */
export interface RowInfo {
  readonly id: string
  readonly name: string
  /** Its position in its list, from 0. */
  readonly index: number
  readonly class: string | null
  readonly slot: string | null
  readonly tier: string | null
  readonly tags: readonly string[]
  readonly formerIds: readonly string[]
}

export type RowIndex = ReadonlyMap<string, RowInfo>

const NO_ROWS: RowIndex = new Map()
const indexes = new WeakMap<Json[], RowIndex>()

function textsOf(value: Json | undefined): string[] {
  return itemsOf(value)
    .filter((entry) => typeof entry === 'string' || typeof entry === 'number')
    .map(String)
    .filter(Boolean)
}

function infoOf(row: Json, index: number): RowInfo | null {
  if (!isJsonObject(row)) return null
  const id = textAt(row, 'id')
  if (id === null) return null
  return {
    id,
    index,
    tags: textsOf(row.tags),
    formerIds: textsOf(row.formerIds),
    name: textAt(row, 'name') ?? id,
    class: textAt(row, 'class'),
    slot: textAt(row, 'slot'),
    tier: textAt(row, 'tier'),
  }
}

function indexRows(rows: Json[]): RowIndex {
  const byId = new Map<string, RowInfo>()
  for (const info of rows.map(infoOf)) if (info && !byId.has(info.id)) byId.set(info.id, info)
  return byId
}

/** A list's rows by id. A list that an edit left alone keeps its index. */
export function rowsById(document: ProjectDocument, list: string): RowIndex {
  const rows = document[list]
  return Array.isArray(rows) ? memoize(indexes, rows, () => indexRows(rows)) : NO_ROWS
}

/** True where two versions of a list would have the same index, as after an edit of a number. */
export function indexAlike(before: ProjectDocument, after: ProjectDocument, list: string): boolean {
  const [old, now] = [itemsOf(before[list]), itemsOf(after[list])]
  const isAlike = (row: Json, at: number): boolean =>
    row === old[at] || JSON.stringify(infoOf(row, at)) === JSON.stringify(infoOf(old[at], at))
  return old === now || (old.length === now.length && now.every(isAlike))
}

/** The id that a row has after one edit, or its undoing: a new id in the place of one that is gone. */
export function renamedId(before: RowIndex, after: RowIndex, id: string): string {
  const row = before.get(id)
  if (!row || after.has(id) || before.size !== after.size) return id
  const inItsPlace = [...after.values()].find(({ index }) => index === row.index)
  return inItsPlace && !before.has(inItsPlace.id) ? inItsPlace.id : id
}

/** The id that a row has in an earlier version of the document, which differs if it was changed since. */
export function earlierId(
  document: ProjectDocument,
  earlier: ProjectDocument,
  list: string,
  id: string,
): string {
  const earlierRows = rowsById(earlier, list)
  if (earlierRows.has(id)) return id
  return (
    rowsById(document, list)
      .get(id)
      ?.formerIds.findLast((former) => earlierRows.has(former)) ?? id
  )
}
