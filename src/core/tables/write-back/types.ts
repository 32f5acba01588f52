import type { Json } from '../../project/document'
import type { ListName } from '../../project/fields'
import type { Mapping } from '../mapping'

export interface WriteBackOptions {
  /** Also overwrite spreadsheet formulas, and cells that changed in the file as well. */
  readonly force?: boolean
  readonly addRows?: boolean
  readonly removeRows?: boolean
  /** Also write new names into a table that has no ids. */
  readonly renameRows?: boolean
}

export interface TableRowChange {
  readonly list: ListName
  readonly id: string
  readonly name: string
}

export interface CellChange extends TableRowChange {
  readonly field: string
  /** `C7`, `Enemies!C7`, `row 7, hp` in nested data, or `wolf.tres, hp` in a folder. */
  readonly cell: string
  /** What the file holds, and what the project does. */
  readonly before: Json
  readonly after: Json
}

export interface SkippedCell extends CellChange {
  readonly reason: string
  /** Whether `force` would write it. */
  readonly canForce: boolean
  /** The project's value has changed, and so has the file's or another that shares the cell. */
  readonly isConflict: boolean
  /** Set where `renameRows` would write it. */
  readonly canRename?: boolean
}

export interface FileChanges {
  readonly changes: readonly CellChange[]
  readonly skipped: readonly SkippedCell[]
  readonly addedRows: readonly TableRowChange[]
  readonly removedRows: readonly TableRowChange[]
  /** Rows that `addRows` and `removeRows` would act on. */
  readonly onlyInProject: readonly TableRowChange[]
  readonly onlyInFile: readonly TableRowChange[]
  /** Rows with something to write that have no sure place in the file. Each has a warning. */
  readonly leftOut: readonly TableRowChange[]
  readonly warnings: readonly string[]
  /** What to do before the files are written. */
  readonly advice?: string
}

export interface FilePlan {
  readonly report: FileChanges
  /** Null where there is nothing to write. */
  readonly bytes: Uint8Array | null
  /** Every file that changes, by its path from the game's root: the linked one, and those that it refers to. */
  readonly files: ReadonlyMap<string, Uint8Array>
  /** The file's mappings, as they are to be saved once it is written. */
  readonly mappings: readonly Mapping[]
}

export interface FileReport extends FileChanges {
  /** As its mapping names it. */
  readonly file: string
  /** Where the file as it was has been kept, once it is written. */
  readonly backup?: string
  /** The real paths of the files that are written, or would be. `backup` is that of the first. */
  readonly written?: readonly string[]
  readonly error?: string
  /** The path outside the project that the user has yet to agree to. */
  readonly needsAgreement?: string
  readonly isMissing?: boolean
}

export const NO_FILE_CHANGES: FileChanges = {
  changes: [],
  skipped: [],
  addedRows: [],
  removedRows: [],
  onlyInProject: [],
  onlyInFile: [],
  leftOut: [],
  warnings: [],
}

/** What the lists that one table feeds must agree on. */
export interface SharedCells {
  /** The cells for which two lists have different new values. */
  readonly clashes: ReadonlySet<string>
  /** The names of the rows that every list has deleted. */
  readonly removable: ReadonlySet<string>
}
