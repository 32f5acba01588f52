import { InputError } from '../problem'
import { LIMITS } from '../project/limits'

const MEGABYTE = 1024 * 1024
const MAX_UNPACKED_BYTES = 200 * MEGABYTE
const MAX_MARKUP_CHARACTERS = 5 * MEGABYTE
export const MAX_COLUMNS = 1_000
const MAX_CELLS = 2_000_000

/** How far down a header is looked for, and so how many rows a sheet may have besides its data. */
export const HEADER_SEARCH_ROWS = 30

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new InputError(
      'The file is over the limit of 50 MB. Split it, or save only the table that you need.',
    )
  }
}

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) {
    throw new InputError(
      'The workbook unpacks to over the limit of 200 MB. Copy the table into a new workbook.',
    )
  }
}

export function checkRowCount(rows: number): void {
  if (rows > LIMITS.rowsInList) {
    throw new InputError(
      'That is over the limit of 20,000 rows a list. Split the game into several projects.',
    )
  }
}

/** Called as rows are read, so that reading stops at the limit. */
export function checkSheetSize(rows: number, cells: number): void {
  checkRowCount(rows - HEADER_SEARCH_ROWS)
  if (cells > MAX_CELLS) {
    throw new InputError(
      'The table is over the limit of 2,000,000 cells. Delete the columns that you do not need.',
    )
  }
}

export function checkColumnCount(columns: number): void {
  if (columns > MAX_COLUMNS) {
    throw new InputError('The table is over the limit of 1,000 columns. Delete those that you do not need.')
  }
}

/** The parsers of YAML, TOML and XML keep far more for each character than those of CSV and JSON do. */
export function checkMarkupSize(text: string, format: string): void {
  if (text.length > MAX_MARKUP_CHARACTERS)
    throw new InputError(`The file is over the limit of 5 MB for ${format}. Split it into a folder of files.`)
}
