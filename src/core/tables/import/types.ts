import type { Change, Json } from '../../project/document'
import type { Doubt, ReadingChoices, TableView } from './reading-types'

export type { Doubt }

export interface IncomingFile {
  /** As messages name it. */
  readonly name: string
  /** Its path from the project's folder. With none, as for pasted text, no mapping is used or saved. */
  readonly link: string | null
  readonly bytes: Uint8Array
}

/** What the user says about a table. Whatever is left out comes from the saved mapping, or is worked out. */
export interface ImportChoices extends ReadingChoices {
  /** Take the file's value even where only the project has changed since the last import. */
  readonly force?: boolean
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

export interface ImportPreview extends TableView, ImportOutcome {
  /** The table differs from what it was at the last import or write-back. */
  readonly hasChanged: boolean
}

export interface ImportPlan {
  readonly preview: ImportPreview
  readonly changes: readonly Change[]
}
