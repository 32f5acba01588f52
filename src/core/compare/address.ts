/** Addresses name rows by id, not by position, so one address finds a value in any version of a document. */
import type { Path } from '../problem'
import type { Change, Json, ProjectDocument } from '../project/document'
import { childOf, itemsOf } from '../project/json'

export interface RowStep {
  readonly idKey: string
  readonly id: string
}

export type Step = string | number | RowStep
export type Address = readonly Step[]

export function isRowStep(step: Step | undefined): step is RowStep {
  return typeof step === 'object'
}

export function idOf(row: Json | undefined, idKey: string): string | null {
  const id = childOf(row, idKey)
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : null
}

/** In the list's order. Rows with no id are passed over, and of two with one id the first counts. */
export function keyedRows(list: Json | undefined, idKey: string): Map<string, Json> {
  const rows = new Map<string, Json>()
  for (const row of itemsOf(list)) {
    const id = idOf(row, idKey)
    if (id !== null && !rows.has(id)) rows.set(id, row)
  }
  return rows
}

export function positionOf(list: Json | undefined, { idKey, id }: RowStep): number {
  return itemsOf(list).findIndex((row) => idOf(row, idKey) === id)
}

/** Null where a row on the way is missing. A missing key is no obstacle, as setting it makes it. */
export function pathOf(doc: ProjectDocument, address: Address): Path | null {
  const path: (string | number)[] = []
  let value: Json | undefined = doc
  for (const step of address) {
    const key: string | number = isRowStep(step) ? positionOf(value, step) : step
    if (typeof key === 'number' && childOf(value, key) === undefined) return null
    path.push(key)
    value = childOf(value, key)
  }
  return path
}

/** "damage", "stats.speed", "moves.charge.cooldown", "effects[0].chance". */
export function fieldText(steps: Address): string {
  return steps
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${isRowStep(step) ? step.id : step}`))
    .join('')
    .replace(/^\./, '')
}

export function setOrRemove(path: Path, value: Json | undefined): Change {
  return value === undefined ? { op: 'remove', path } : { op: 'set', path, value }
}
