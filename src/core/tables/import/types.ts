import type { Change, Json, ProjectDocument } from '../../project/document'
import type { ListName } from '../../project/fields'
import type { Mapping } from '../mapping'
import type { GameFolder } from '../nested/game-folder'
import type { Doubt, ReadingChoices, TableView } from './reading-types'

export type { Doubt }

/** The game's data, and the links that are kept beside it. */
export interface LinkedProject {
  readonly document: ProjectDocument
  readonly mappings: readonly Mapping[]
  /** Some link could not be read, so a file that seems new may have been imported before. */
  readonly hasDamagedLinks?: boolean
}

export interface IncomingFile {
  /** As messages name it. */
  readonly name: string
  /** Its path from the project's folder. With none, as for pasted text, no mapping is used or saved. */
  readonly link: string | null
  /** Empty for a folder. */
  readonly bytes: Uint8Array
  /** The files around it. Without them, no reference to another file can be followed. */
  readonly game?: GameFolder
}

/** What the user says about a table. Whatever is left out comes from the saved mapping, or is worked out. */
export interface ImportChoices extends ReadingChoices {
  /** Take the file's side everywhere: in conflicts, over tuned values, and for deleted rows. */
  readonly force?: boolean
  /** The side chosen for single conflicts and deleted rows, by their keys. */
  readonly sides?: Readonly<Record<string, Side>>
}

export type Side = 'project' | 'file'

export interface NamedRow {
  /** None for a setting. */
  readonly list?: ListName
  readonly id: string
  readonly name: string
}

export interface FieldChange extends NamedRow {
  readonly field: string
  readonly before: Json
  readonly after: Json
}

/** The project holds `before` and the file `after`. With no `field`, the project has deleted the row. */
export interface Conflict extends Omit<FieldChange, 'field'> {
  readonly field?: string
  readonly key: string
  /** Until one is chosen the project's side stays, and the conflict comes up again next time. */
  readonly side?: Side
  readonly message: string
}

export interface ImportOutcome {
  readonly added: readonly NamedRow[]
  readonly changed: readonly FieldChange[]
  readonly conflicts: readonly Conflict[]
  /** Deleted from the project, and unchanged in the file. */
  readonly deleted: readonly Conflict[]
  /** In the project but not in the table. They stay. */
  readonly missing: readonly NamedRow[]
  readonly leftOut: readonly Doubt[]
  readonly doubts: readonly Doubt[]
  /** Why nothing can be imported as things stand. */
  readonly refusal: string | null
}

export interface ImportPreview extends TableView, ImportOutcome {
  /** All that are imported. The view is that of the first. */
  readonly tables: readonly { readonly list: ListName; readonly sheet: string }[]
  /** The table differs from what it was at the last import or write-back. */
  readonly hasChanged: boolean
  /** It is refused for a reference that leads nowhere, which holds up the file's other tables too. */
  readonly isBroken?: boolean
}

export interface ImportPlan {
  readonly preview: ImportPreview
  readonly changes: readonly Change[]
  /** The links to save, once the changes are. */
  readonly mappings: readonly Mapping[]
}
