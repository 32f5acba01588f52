import type { Column } from '../../../../core/editing/column'
import type { Searchable, SortValue } from '../../../../core/editing/row-order'

export const ROW_HEIGHT = 26

/** One cell, ready to draw. */
export interface CellView {
  readonly text: string
  /** What it is, for its style: `default`, `formula`, `edited`, `error`, `gain`, `stale`, … */
  readonly marks: readonly string[]
  /** The reason that it is bad, its formula and its old value. */
  readonly notes: readonly string[]
}

/** A column of numbers to edit, or of results. Rows go by their position in the document. */
export interface GridColumn {
  readonly key: string
  readonly label: string
  readonly help: string
  readonly numeric: boolean
  readonly width: number
  /** Null for a column of results. */
  readonly field: Column | null
  readonly view: (row: number) => CellView
  readonly copied: (row: number) => string
  readonly sortValue: (row: number) => SortValue
  readonly unit?: Searchable['unit']
  /** For a column of results: whether it shows unless the designer has chosen. */
  readonly isUsual?: () => boolean
}

export interface PlacedColumn extends GridColumn {
  readonly left: number
  /** Its style, which pins it to an edge where it is frozen. */
  readonly style: Readonly<Record<string, string>>
  readonly frozen: 'left' | 'right' | null
}
