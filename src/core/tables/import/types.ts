import type { ListName } from '../../project/fields'
import type { Change, Json } from '../../project/document'
import type { DecimalMark } from '../cells/numbers'

export interface IncomingFile {
  /** As messages name it. */
  readonly name: string
  /** Its path from the project's folder. With none, as for pasted text, no mapping is used or saved. */
  readonly link: string | null
  readonly bytes: Uint8Array
}

/** What the user says about a table. Whatever is left out comes from the saved mapping, or is worked out. */
export interface ImportChoices {
  readonly list?: ListName
  readonly sheet?: string
  /** 0 for none. */
  readonly headerRow?: number
  readonly decimal?: DecimalMark
  readonly encoding?: string
  /** A column by its position, its header or its letter; null ignores it. */
  readonly columns?: readonly { readonly column: number | string; readonly as: string | null }[]
  /** Values for new rows, in fields that the table does not give. */
  readonly fill?: readonly { readonly field: string; readonly text: string }[]
  /** Take the file's value even where only the project has changed since the last import. */
  readonly force?: boolean
}

export interface TableColumn {
  readonly index: number
  readonly header: string
  /** A field, or a key within one such as `stats.speed`; null where the column is ignored. */
  readonly target: string | null
  /** The user decided it, now or at an earlier import. */
  readonly isChosen: boolean
}

/** Something to check. `message` names its own place. */
export interface Doubt {
  readonly row?: number
  readonly column?: number
  readonly message: string
}

export interface NamedRow {
  readonly id: string
  readonly name: string
}

export interface FieldChange extends NamedRow {
  readonly field: string
  readonly before: Json
  readonly after: Json
}

export interface ImportOutcome {
  readonly added: readonly NamedRow[]
  readonly changed: readonly FieldChange[]
  /** In the project but not in the table. They stay. */
  readonly missing: readonly NamedRow[]
  readonly leftOut: readonly Doubt[]
  readonly doubts: readonly Doubt[]
  /** Why nothing can be imported as things stand. */
  readonly refusal: string | null
}

export interface ImportPreview extends ImportOutcome {
  readonly list: ListName
  readonly sheetNames: readonly string[]
  readonly sheet: string
  readonly headerRow: number
  /** Set only where the user has chosen one. */
  readonly decimal?: DecimalMark
  /** Set only where the file is not Unicode. */
  readonly encoding?: string
  /** The rows that could be the header, each with its first cells. */
  readonly topRows: readonly { readonly number: number; readonly text: string }[]
  /** `stat` is the target that the column has as a custom stat. */
  readonly columns: readonly (TableColumn & { readonly stat: string })[]
  readonly sample: readonly { readonly number: number; readonly cells: readonly string[] }[]
  readonly rowCount: number
  /** Fields that no column gives and that new rows need, or are likely to want. */
  readonly fillable: readonly { readonly field: string; readonly label: string; readonly text: string }[]
  readonly usesSavedMapping: boolean
  /** The table differs from what it was at the last import or write-back. */
  readonly hasChanged: boolean
}

export interface ImportPlan {
  readonly preview: ImportPreview
  readonly changes: readonly Change[]
}
