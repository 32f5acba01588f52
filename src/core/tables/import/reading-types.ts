import type { ListName } from '../../project/fields'
import type { DecimalMark } from '../cells/numbers'

/** Those that are offered, with the writing that each is for. The command line takes others too. */
export const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode',
  'windows-1252': 'Western',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  macintosh: 'Mac Roman',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
}

/** What a column's numbers are: in `percent` 15 is 15%, in `fraction` 0.15 is, and in `plain` any `%` is dropped. */
export const SCALES = ['percent', 'fraction', 'plain'] as const
export type Scale = (typeof SCALES)[number]

/** How a table is to be read. Whatever is left out comes from the saved mapping, or is worked out. */
export interface ReadingChoices {
  readonly list?: ListName
  readonly sheet?: string
  /** 0 for none. */
  readonly headerRow?: number
  readonly decimal?: DecimalMark
  readonly encoding?: string
  /** A column by its position, its header, its letter or a path; null ignores it. */
  readonly columns?: readonly { readonly column: number | string; readonly as: string | null }[]
  readonly scales?: readonly { readonly column: number | string; readonly scale: Scale }[]
  /** Also import the rows that the spreadsheet hides. */
  readonly hiddenRows?: boolean
  /** Values for new rows, in fields that the table does not give. */
  readonly fill?: readonly { readonly field: string; readonly text: string }[]
}

export interface TableColumn {
  readonly index: number
  readonly header: string
  /** A field, or a key within one such as `stats.speed`; null where the column is ignored. */
  readonly target: string | null
  /** The user decided it, now or at an earlier import. */
  readonly isChosen: boolean
  /** Set where the user or the header has said so. */
  readonly scale?: Scale
  readonly isHidden?: boolean
}

/** A doubt that only the user can settle. Nothing is imported while one is open, and the mapping keeps the answer. */
export interface Question {
  readonly about: 'encoding' | 'meaning' | 'decimal' | 'scale'
  readonly column?: number
  /** The cause, with its place. */
  readonly message: string
  readonly answers: readonly Answer[]
}

export interface Answer {
  readonly label: string
  /** Added to the user's other choices, these settle the question. */
  readonly choices: ReadingChoices
}

/** A row below the header that is no record. */
export interface SkippedRow {
  readonly row: number
  readonly kind: 'comment' | 'title' | 'total' | 'header' | 'hidden' | 'blank' | 'other'
  readonly text: string
}

/** Something to check. `message` names its own place. */
export interface Doubt {
  readonly row?: number
  readonly column?: number
  readonly message: string
}

/** How a table was read, for the user to check. */
export interface TableView {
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
  readonly columns: readonly (TableColumn & { readonly stat: string; readonly takesScale: boolean })[]
  /** Where rows are nested: the paths that they have. `stat` is as for a column. */
  readonly paths?: readonly {
    readonly path: string
    readonly samples: readonly string[]
    readonly stat: string
  }[]
  readonly sample: readonly {
    readonly number: number
    readonly file?: string
    readonly cells: readonly string[]
    readonly skipped?: SkippedRow['kind']
  }[]
  /** Whether hidden rows are imported. Set only where there are any, or the user has asked for them. */
  readonly hiddenRows?: boolean
  readonly questions: readonly Question[]
  readonly rowCount: number
  /** Fields that no column gives and that new rows need, or are likely to want. */
  readonly fillable: readonly { readonly field: string; readonly label: string; readonly text: string }[]
  readonly usesSavedMapping: boolean
  /** One of the rows in a fight, as a sentence for each side. */
  readonly sampleFight?: readonly string[]
}
