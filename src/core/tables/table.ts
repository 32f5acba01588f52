import type { Json } from '../project/document'

export interface Cell {
  /** As typed; for a stored number, its plain decimal form. */
  readonly text: string
  /** Every CSV cell is `text`. `json` is a nested value, and `uncomputed` a formula saved with no result. */
  readonly type: 'text' | 'number' | 'json' | 'date' | 'error' | 'uncomputed'
  /** A stored number that the spreadsheet shows as a percentage: 0.9 as 90%. */
  readonly percent?: boolean
  /** The result of a spreadsheet formula. */
  readonly formula?: boolean
  /** Why the cell cannot be written without changing others. */
  readonly locked?: string
  /** Why a game's value cannot be had: a reference is `broken`, or a default is `unknown`. Its type is `error`. */
  readonly fault?: { readonly cause: 'broken' | 'unknown'; readonly message: string }
  /** It is a reference or holds some, or is a list of the game's attacks that was read as moves. */
  readonly refers?: boolean
}

export interface SheetRow {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number
  readonly cells: readonly (Cell | undefined)[]
  /** Hidden or filtered out in the spreadsheet. */
  readonly hidden?: boolean
  /** In a table that is a folder: the row's file, from that folder. */
  readonly file?: string
}

export interface Sheet {
  readonly name: string
  /** Empty rows are left out. */
  readonly rows: readonly SheetRow[]
  /** The column names of a table that has keys in place of a header row. */
  readonly keys?: readonly string[]
  /** The columns that the spreadsheet hides, from 0. */
  readonly hiddenColumns?: ReadonlySet<number>
  readonly nested?: NestedSheet
}

/** The column that gives each row the name of its file. */
export const NAMED_BY_FILE = '(file name)'

export interface PathOffer {
  readonly path: string
  readonly samples: readonly Cell[]
  /** Of the rows that were looked at, those that have it: 1 is all. */
  readonly share: number
}

/** What a sheet can do whose keys are paths into its rows. Rows go by their numbers, and columns by position. */
export interface NestedSheet {
  readonly notes: readonly string[]
  offers(): readonly PathOffer[]
  brokenReferences(): readonly string[]
  /** With a further column for each path that some row has. */
  withPaths(paths: readonly string[]): Sheet
  /** A list of the game's attacks, as a cell of moves. */
  movesAt(row: number, column: number): Cell | undefined
  /** Names the places in the game's files that a cell reads. Other rows may read them too. */
  slotsAt(row: number, column: number, isMoves: boolean): readonly string[]
  /** By slot, the text that would make a cell hold `value`. Throws an `InputError` that says why none would. */
  writing(row: number, column: number, value: Json): ReadonlyMap<string, string>
}

/** What a cell is to hold: a text file takes `text`, and a file with types takes `value`. */
export interface NewCell {
  readonly text: string
  readonly value: Json
}

/** Where the records lie in a sheet, which may also hold titles, totals and other tables. */
export interface TableExtent {
  /** 0 where there is none. */
  readonly headerRow: number
  /** The last record's row, or else the header's. Added rows go right below it. */
  readonly lastRow: number
  /** The columns that are read into the project. */
  readonly columns: readonly number[]
  /** The sheet's keys, with the paths that were added to them. */
  readonly keys?: readonly string[]
}

export interface SheetEdits {
  readonly extent: TableExtent
  /** By row number, then by column. A null `value` empties the cell. */
  readonly cells: ReadonlyMap<number, ReadonlyMap<number, NewCell>>
  readonly addedRows: readonly ReadonlyMap<number, NewCell>[]
  readonly removedRows: ReadonlySet<number>
}

export interface PatchedFile {
  readonly bytes: Uint8Array
  readonly warnings?: readonly string[]
  /** Of nested data: every file that changes, by its path from the game's root. */
  readonly files?: ReadonlyMap<string, Uint8Array>
}

export type TableFormat = 'csv' | 'xlsx' | 'nested'

export interface TableFile {
  readonly format: TableFormat
  readonly delimiter?: string
  readonly sheetNames: readonly string[]
  /** Rows cannot be added to it or removed from it. */
  readonly hasFixedRows?: boolean
  /** Sheets are read on demand, so that a huge one does not stand in the way of the others. */
  sheet(name: string): Sheet
  /** The file with these edits made, and all else as it was. */
  patch(sheet: string, edits: SheetEdits): PatchedFile
}

export function rowName({ file, number }: SheetRow): string {
  return file ?? `row ${number}`
}

export function isEmpty(cell: Cell | undefined): boolean {
  return cell === undefined || (cell.type === 'text' && cell.text.trim() === '')
}

export function filledCells({ cells }: Pick<SheetRow, 'cells'>): Cell[] {
  return cells.filter((cell): cell is Cell => !isEmpty(cell))
}

/** The last filled cell of the type that most of a column has, for a new cell to take after. */
export function typicalCell(rows: readonly SheetRow[], column: number): Cell | undefined {
  const counts = new Map<Cell['type'], number>()
  let typical: Cell | undefined
  for (const { cells } of rows) {
    const cell = cells[column]
    if (!cell || isEmpty(cell)) continue
    const count = (counts.get(cell.type) ?? 0) + 1
    counts.set(cell.type, count)
    const lead = count - (typical && typical.type !== cell.type ? (counts.get(typical.type) ?? 0) : 0)
    if (lead > 0 || (lead === 0 && cell.type === 'number')) typical = cell
  }
  return typical
}

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last
}

export function columnOfLetters(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

export interface Splice {
  readonly start: number
  readonly end: number
  readonly text: string
}

export function inTextOrder(splices: readonly Splice[]): Splice[] {
  return splices.toSorted((a, b) => a.start - b.start || a.end - b.end)
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = ''
  let position = 0
  for (const splice of inTextOrder(splices)) {
    result += text.slice(position, splice.start) + splice.text
    position = splice.end
  }
  return result + text.slice(position)
}
