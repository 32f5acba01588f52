import { computed, type ComputedRef, type Ref } from 'vue'
import { memoize } from '../../core/memo'
import type { Path } from '../../core/problem'
import type { Json, ProjectDocument } from '../../core/project/document'
import { valueAt } from '../../core/project/edits'
import { childOf } from '../../core/project/json'
import { indexAlike, rowsById, type RowIndex } from './row-index'

/** Reading the document makes a view follow every edit. These follow only the edits that bear on them. */
export interface DocumentParts {
  /** Follows the row that the path leads into. */
  valueAt(path: Path): Json | undefined
  /** Follows the list's ids, names, groups and order. */
  rows(list: string): RowIndex
}

export function useDocumentParts(document: Readonly<Ref<ProjectDocument>>): DocumentParts {
  const rowsAt = new Map<string, ComputedRef<Json | undefined>>()
  const lastIndexed = new Map<string, ComputedRef<ProjectDocument>>()

  function followIndex(list: string): ComputedRef<ProjectDocument> {
    return computed((before) =>
      before && indexAlike(before, document.value, list) ? before : document.value,
    )
  }

  return {
    valueAt(path) {
      const toRow = path.slice(0, 2)
      const row = memoize(rowsAt, JSON.stringify(toRow), () => computed(() => valueAt(document.value, toRow)))
      return path.slice(2).reduce(childOf, row.value)
    },
    rows: (list) => rowsById(memoize(lastIndexed, list, () => followIndex(list)).value, list),
  }
}
