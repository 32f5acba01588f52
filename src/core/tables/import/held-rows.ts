/** What a link is to remember of each row once a table is imported. */
import type { JsonObject } from '../../project/document'
import { formerIdsOf } from '../../project/rows'
import { heldText } from '../identity/file-rows'
import { savedRow, type Earlier, type SavedRow } from '../mapping'
import type { Merged } from './merge-list'
import type { RowMerge } from './merge-row'
import { asEarlier } from './read-record'
import type { Records } from './records'
import type { Source } from './source'
import type { Conflict } from './types'

/** A row that was deleted from the project, and stays so unless the user chooses the file's side. */
export interface DeletedRow extends RowMerge {
  readonly conflict: Conflict
  readonly isEdited: boolean
}

/** Whether a row's cells are as they were at the last import or write-back. */
export function isUntouched({ record, cells }: RowMerge): boolean {
  return cells.every((cell) => {
    const before = record.earlier.get(cell.column.target)
    return !before || heldText(before) === heldText(asEarlier(cell))
  })
}

export function heldRows(
  source: Source,
  projectRows: readonly JsonObject[],
  before: readonly SavedRow[],
  {
    merged,
    deleted,
    unmatched,
  }: Pick<Records, 'unmatched'> & {
    readonly merged: readonly Merged[]
    readonly deleted: readonly DeletedRow[]
  },
): SavedRow[] {
  const targets = source.columns.map(({ target }) => target)
  const formerIds = new Set(projectRows.flatMap(formerIdsOf))
  // Rows keep their places, so that sorting the sheet makes no change in version control.
  const rows = new Map<object, SavedRow | null>(before.map((saved) => [saved, null]))

  /** A change that was not taken in is not remembered, so that it still counts as new next time. */
  function hold({ record, cells }: RowMerge, isPending: (target: string) => boolean): void {
    const held = cells.map((cell): [string, Earlier] => {
      const { target } = cell.column
      const earlier = record.earlier.get(target)
      if (isPending(target)) return [target, earlier ?? { unread: '' }]
      return [target, 'fault' in cell.reading && earlier && 'value' in earlier ? earlier : asEarlier(cell)]
    })
    const reusedId = record.index === undefined ? record.saved?.reusedId : formerIds.has(record.id)
    rows.set(record.saved ?? record, savedRow({ ...record, reusedId }, targets, new Map(held)))
  }

  for (const row of merged) {
    const open = row.conflicts.flatMap(({ field, side }) => (side ? [] : field))
    if (!row.fault || row.record.saved) hold(row, (target) => !!row.fault || open.includes(target))
  }
  for (const row of deleted) hold(row, () => row.isEdited && !row.conflict.side)
  for (const { saved, held, index, isLost } of unmatched) {
    if (index !== undefined || !isLost) rows.set(saved, savedRow({ ...saved, gone: isLost }, targets, held))
  }
  return [...rows.values()].filter((row) => row !== null)
}
