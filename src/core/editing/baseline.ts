import type { Json, ProjectDocument } from '../project/document'
import { formerIdsOf, idKeyOf, keyedRows, rowId } from '../project/rows'

/** Finds what a row was in the baseline, through any change of its id. Undefined for a new row. */
export function baselineFinder(
  baseline: ProjectDocument,
  list: string,
): (row: Json | undefined) => Json | undefined {
  const byId = keyedRows(baseline[list], idKeyOf(list))
  return (row) => {
    const ids = [rowId(row, list), ...formerIdsOf(row)]
    return ids.map((id) => byId.get(id)).find((old) => old !== undefined)
  }
}
