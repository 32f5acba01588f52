import { InputError, namingFile } from '../problem'
import { openCsv } from './csv/csv-file'
import { decodeText } from './encoding'
import { openJson } from './json/json-file'
import { checkFileSize } from './limits'
import type { TableFile } from './table'
import { patchWorkbook } from './xlsx/write/patch-workbook'
import { readSheet } from './xlsx/read-sheet'
import { readWorkbook } from './xlsx/workbook'

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04]
const OLD_OFFICE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0]
const STARTS_LIKE_JSON = /^\s*(?:```\w*\s*)?(?:\[\s*(?:[[{]|null\s*,)|\{\s*")/

export const NOT_A_TABLE =
  'It is not a table, or its encoding is UTF-16 with no byte order mark. Save it as CSV (UTF-8), XLSX or JSON.'

/** Tells the format from the content first, since files are often misnamed. */
export function openTable(bytes: Uint8Array, fileName: string, encoding?: string): TableFile {
  checkFileSize(bytes.length)
  const startsWith = (signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte)
  if (startsWith(ZIP_SIGNATURE)) return openXlsx(bytes)
  if (startsWith(OLD_OFFICE_SIGNATURE)) {
    throw new InputError('It is an old .xls workbook, or has a password. Save it as .xlsx with no password.')
  }

  const file = decodeText(bytes, encoding)
  const opening = file.text.slice(0, 4096)
  if (!/\S/.test(file.text)) throw new InputError('It is empty. Save or copy the table again.')
  if ((opening.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2 + opening.length / 20) {
    throw new InputError(NOT_A_TABLE)
  }
  refuseMergeConflict(file.text)
  return /\.jsonc?$/i.test(fileName) || STARTS_LIKE_JSON.test(opening) ? openJson(file) : openCsv(file)
}

function refuseMergeConflict(text: string): void {
  // A spreadsheet that saved the file since has padded the marker's line with separators.
  const marker = /^"?(?:<{7}|>{7})(?![<>])/m.exec(text)
  if (!marker) return
  const line = text.slice(0, marker.index).split(/\r\n?|\n/).length
  throw new InputError(`Line ${line} is a git conflict marker. Resolve the conflict first.`)
}

function openXlsx(bytes: Uint8Array): TableFile {
  const workbook = readWorkbook(bytes)
  return {
    format: 'xlsx',
    sheetNames: [...workbook.sheetParts.keys()],
    sheet: (name) => readSheet(workbook, name),
    patch: (name, edits) => patchWorkbook(workbook, name, edits),
  }
}

/** Runs `read`, and puts the file's name before any complaint about it. */
export function aboutFile<T>(fileName: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw namingFile(fileName, error)
  }
}
