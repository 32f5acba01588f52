import type { ChartParts } from '../../../core/charts/chart'
import { itemKey } from '../../../core/compare/diff'
import type { Labelled } from '../../../core/project/rows'
import { useCompare } from '../compare/store'
import { useLeftOut } from '../notes/left-out'
import { useNotesSettings } from '../notes/notes-settings'

export interface HiddenParts {
  readonly rows: readonly string[]
  readonly columns: readonly string[]
  /** True where the comparison has any hidden item, even one that is no row or column. */
  readonly hidesAny: boolean
}

/** The rows and columns of a comparison's chart that the designer left out of the patch notes. */
export function useHiddenParts(parts: ChartParts | undefined): HiddenParts {
  if (!parts?.lists) return { rows: [], columns: [], hidesAny: false }
  const compare = useCompare()
  const leftOut = useLeftOut(useNotesSettings(), () => compare.diff).value
  const hidden = (items: readonly Labelled[], list: string = ''): string[] =>
    items.map(({ id }) => id).filter((id) => leftOut.includes(itemKey({ list, id })))
  return {
    rows: hidden(parts.rows, parts.lists.rows),
    columns: hidden(parts.columns, parts.lists.columns),
    hidesAny: leftOut.length > 0,
  }
}
