/** Addresses name rows by id, not by position, so one address finds a value in any version of a document. */
import type { Path } from '../problem'
import type { Json, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { childOf, itemsOf } from '../project/json'
import { fieldText } from '../project/place'
import { idKeyOf, textAt } from '../project/rows'

export interface RowStep {
  readonly idKey: string
  readonly id: string
}

export type Step = string | number | RowStep
export type Address = readonly Step[]

export function isRowStep(step: Step | undefined): step is RowStep {
  return typeof step === 'object'
}

export function positionOf(list: Json | undefined, { idKey, id }: RowStep): number {
  return itemsOf(list).findIndex((row) => textAt(row, idKey) === id)
}

export function addressOf(doc: ProjectDocument, path: Path): Address {
  return path.map((step, depth): Step => {
    const idKey = depth === 1 ? idKeyOf(String(path[0])) : 'id'
    const id = typeof step === 'number' ? textAt(valueAt(doc, path.slice(0, depth + 1)), idKey) : null
    return id === null ? step : { idKey, id }
  })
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

/** Rows go by their ids: "moves.charge.cooldown". */
export function addressText(steps: Address): string {
  return fieldText(steps.map((step) => (isRowStep(step) ? step.id : step)))
}
