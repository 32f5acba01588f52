import type { Json, JsonObject } from '../../project/document'
import { fieldAt, type ListName } from '../../project/fields'
import { isJsonObject, visitLeaves } from '../../project/json'
import { looksNumeric } from '../cells/read-cell'
import type { ReadCell } from '../import/read-record'
import type { Earlier } from '../mapping'
import { canonicalIn, damageEnds, isSame, ownValue, valueFor } from '../row-values'
import { DAMAGE_ENDS, splitTarget, targetField, type TargetField } from '../targets'

/** A row of the project as typed, and with its formulas worked out. */
export interface ProjectRow {
  readonly typed: JsonObject
  readonly resolved: JsonObject
  /** The fields that the project's checks find in error. */
  readonly badFields: ReadonlySet<unknown>
}

export type Outgoing = { readonly value: Json; readonly obstacle?: string }

export type Decision =
  | { readonly action: 'agrees' | 'leave' }
  | { readonly action: 'write'; readonly value: Json }
  | {
      readonly action: 'skip'
      readonly value: Json
      readonly reason: string
      readonly canForce: boolean
      readonly isConflict: boolean
      readonly canRename?: boolean
    }

function isFormula(value: Json, { kind }: TargetField): boolean {
  if (kind !== 'number' && kind !== 'damage') return false
  return typeof value === 'string'
    ? !looksNumeric({ type: 'text', text: value }, 'damage')
    : isJsonObject(value)
}

/** Whether a value is one of our formulas, or has one anywhere in it, as the count of a member may be. */
export function holdsFormula(value: Json, list: ListName, target: string): boolean {
  let isFound = false
  visitLeaves(value, [list, 0, ...splitTarget(target).flatMap((key) => key ?? [])], (leaf, path) => {
    isFound ||= fieldAt(path)?.scope !== undefined && isFormula(leaf, { kind: 'number' })
  })
  return isFound
}

/** Where a table has been seen to hold formulas, one can go into it as it is typed. */
export type FormulasHeld = 'in the cell' | 'in the column' | 'nowhere'

/** The value that a cell should hold, and what stands in the way of writing it. */
export function outgoing(
  row: ProjectRow,
  target: string,
  field: TargetField,
  targets: ReadonlySet<string>,
  formulas: FormulasHeld = 'nowhere',
): Outgoing {
  const value = canonicalIn(valueFor(row.resolved, target, targets), field)
  if (row.badFields.has(target.split('.')[0]))
    return { value, obstacle: 'the value is in error in the project' }
  const damage = ownValue(row.resolved, 'damage')
  if (DAMAGE_ENDS.includes(target) && !targets.has('damage') && damage !== null && !damageEnds(damage)) {
    return { value: damage, obstacle: 'only a range fits into Min and Max columns' }
  }
  const typed = canonicalIn(valueFor(row.typed, target, targets), field)
  if (formulas === 'in the cell') return { value: typed }
  if (!isFormula(value, field)) return { value }
  return formulas === 'nowhere'
    ? { value, obstacle: 'its formula has no one value to write' }
    : { value: typed }
}

/** Compares the project, the file, and what the file held at the last import or write-back. `rival` says who else has a claim on the value. */
export function decideCell(
  { column, field, cell, reading }: ReadCell,
  row: ProjectRow,
  earlier: Earlier | undefined,
  targets: ReadonlySet<string>,
  force: boolean,
  formulas: FormulasHeld,
  rival?: string,
): Decision {
  const out = outgoing(row, column.target, field, targets, formulas)
  const typed = canonicalIn(valueFor(row.typed, column.target, targets), field)
  const implied = column.target === 'name' ? ownValue(row.typed, 'id') : (field.default ?? null)
  const isOurs = (value: Json): boolean =>
    isSame(value ?? implied, out.value ?? implied) || (typed !== null && isSame(value, typed))
  const obstacle = out.obstacle ?? cell?.locked
  const skip = (reason: string, canForce: boolean, isConflict: boolean = false): Decision =>
    canForce && force
      ? { action: 'write', value: out.value }
      : { action: 'skip', value: out.value, reason, canForce, isConflict }

  if ('value' in reading && isOurs(reading.value) && (out.value !== null || !out.obstacle))
    return { action: 'agrees' }
  if (earlier && 'value' in earlier && isOurs(earlier.value) && !(out.obstacle && out.value !== typed)) {
    return skip('only the file has changed: import it to take its value', !obstacle)
  }
  const wasUnread = earlier !== undefined && 'unread' in earlier
  if (out.value === null && (wasUnread || !earlier)) return { action: 'leave' }
  if (obstacle) return skip(obstacle, false)
  if (cell?.formula) return skip('it holds a spreadsheet formula', true)
  if (!earlier) return skip('it is new in the file since the import', true, true)
  // The file still leaves the value out, so nothing in it is overwritten.
  if (wasUnread && cell?.fault?.cause === 'unknown' && !rival) return { action: 'write', value: out.value }
  if ('unread' in earlier) return skip('it could not be read at the import', true)
  if ('fault' in reading || !isSame(reading.value, earlier.value))
    return skip('it has changed in the file too', true, true)
  return rival ? skip(rival, true, true) : { action: 'write', value: out.value }
}

/** Whether a row of the project has moved on from what its file last held. */
export function isTuned(row: ProjectRow, held: ReadonlyMap<string, Earlier>, list: ListName): boolean {
  const targets = new Set(held.keys())
  return [...held].some(([target, earlier]) => {
    if (target === 'name' || target === 'id' || !('value' in earlier)) return false
    const field = targetField(list, target)
    const formulas = holdsFormula(earlier.value, list, target) ? 'in the cell' : 'nowhere'
    const ours = outgoing(row, target, field, targets, formulas).value
    return !isSame(ours ?? field.default ?? null, earlier.value ?? field.default ?? null)
  })
}
