import { resolvedDocument } from '../project/cell-values'
import type { Change, ProjectDocument } from '../project/document'
import { applyChanges } from '../project/edits'
import { LIST_NAMES } from '../project/fields'
import { asObject, damageEnds, objectRows, ownValue } from './row-values'

/** Formulas as their values. A damage typed as `{ min, max }` keeps that shape, and so stays in the same columns. */
export function withValues(document: ProjectDocument): ProjectDocument {
  const resolved = resolvedDocument(document)
  const changes = LIST_NAMES.flatMap((list) => {
    const rows = objectRows(resolved, list)
    return objectRows(document, list).flatMap((row, index): Change[] => {
      const ends = asObject(row.damage) && damageEnds(ownValue(rows[index], 'damage'))
      return ends ? [{ op: 'set', path: [list, index, 'damage'], value: ends }] : []
    })
  })
  return applyChanges(resolved, changes)
}
