import type { Json, ProjectDocument } from '../../core/project/document'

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

function textOf(value: Json | undefined): string | null {
  return (typeof value === 'string' && value !== '') || typeof value === 'number' ? String(value) : null
}

function textsOf(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.flatMap((entry) => textOf(entry) ?? []) : []
}

function indexRows(rows: Json[]): RowIndex {
  const byId = new Map<string, RowInfo>()
  rows.forEach((row, index) => {
    if (row === null || typeof row !== 'object' || Array.isArray(row)) return
    const id = textOf(row.id)
    if (id === null || byId.has(id)) return
    byId.set(id, {
      id,
      index,
      tags: textsOf(row.tags),
      formerIds: textsOf(row.formerIds),
      name: textOf(row.name) ?? id,
      class: textOf(row.class),
      slot: textOf(row.slot),
      tier: textOf(row.tier),
    })
  })
  return byId
}

/** A list's rows by id. A list that an edit left alone keeps its index. */
export function rowsById(document: ProjectDocument, list: string): RowIndex {
  const rows = document[list]
  if (!Array.isArray(rows)) return NO_ROWS
  if (!indexes.has(rows)) indexes.set(rows, indexRows(rows))
  return indexes.get(rows)!
}

export function nameIn(document: ProjectDocument, list: string, id: string): string {
  return rowsById(document, list).get(id)?.name ?? id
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
