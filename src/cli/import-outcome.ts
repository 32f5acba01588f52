/** What an import did, said in the same way for a table and for a game. */
import { valueText } from '../core/tables/cells/write-cell'
import type { Conflict, FieldChange, ImportOutcome } from '../core/tables/import/types'
import { table } from './output/table'

export function unsettled(conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter(({ side }) => !side)
}

export function outcomeJson({
  added,
  changed,
  missing,
  conflicts,
  deleted,
}: Pick<ImportOutcome, 'added' | 'changed' | 'missing' | 'conflicts' | 'deleted'>): object {
  return {
    added: added.map(({ id }) => id),
    changed: [...new Set(changed.map(({ id }) => id))],
    missing: missing.map(({ id }) => id),
    conflicts: unsettled(conflicts).map(({ list, id, field, before, after }) => ({
      list: list ?? null,
      id,
      field: field ?? null,
      project: before,
      file: after,
    })),
    deleted: unsettled(deleted).map(({ id }) => id),
    changes: changed.map(({ list, id, field, before, after }) => ({
      list: list ?? null,
      id,
      field,
      before,
      after,
    })),
  }
}

export function changeLines(changed: readonly FieldChange[]): string[] {
  const lines = table(changed, [
    { title: 'Changed', cell: ({ name }) => name },
    { title: 'Field', cell: ({ field }) => field },
    { title: 'Before', cell: ({ before }) => valueText(before) },
    { title: 'After', cell: ({ after }) => valueText(after) },
  ])
  return changed.length > 0 ? [...lines, ''] : []
}
