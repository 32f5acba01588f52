import type { Json, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { itemsOf } from '../project/json'
import { rowId, rowsOf } from '../project/rows'

/** Finds what a row was in the baseline, through any change of its id. Undefined for a new row. */
export function baselineFinder(
  baseline: ProjectDocument,
  list: string,
): (row: Json | undefined) => Json | undefined {
  const byId = new Map<Json, Json>(
    rowsOf(baseline, list)
      .toReversed()
      .map((row) => [rowId(row, list), row]),
  )
  return (row) => {
    const ids = [rowId(row, list), ...itemsOf(valueAt(row, ['formerIds'])).toReversed()]
    return ids.map((id) => byId.get(id)).find((old) => old !== undefined)
  }
}
