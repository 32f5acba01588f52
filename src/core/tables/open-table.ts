import { InputError } from '../problem'
import { openCsv } from './csv/csv-file'
import { decodeText } from './encoding'
import { nestedExtension } from './formats/names'
import { checkFileSize } from './limits'
import { loneFile, type GameFolder } from './nested/game-folder'
import { openFolder, openNested } from './nested/nested-file'
import type { TableFile } from './table'
import { checkText } from './text-checks'
import { patchWorkbook } from './xlsx/write/patch-workbook'
import { readSheet } from './xlsx/read-sheet'
import { readWorkbook } from './xlsx/workbook'

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04]
const OLD_OFFICE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0]
const STARTS_LIKE_JSON = /^\s*(?:```\w*\s*)?(?:\[\s*(?:[[{]|null\s*,)|\{\s*")/

/** Tells the format from the content first, since files are often misnamed. A folder is read through `game` alone. */
export function openTable(
  bytes: Uint8Array,
  fileName: string,
  encoding?: string,
  game: GameFolder = loneFile(fileName),
): TableFile {
  if (game.isFolder) return openFolder(game, encoding)
  checkFileSize(bytes.length)
  const startsWith = (signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte)
  if (startsWith(ZIP_SIGNATURE)) return openXlsx(bytes)
  if (startsWith(OLD_OFFICE_SIGNATURE)) {
    throw new InputError('It is an old .xls workbook, or has a password. Save it as .xlsx with no password.')
  }

  const file = decodeText(bytes, encoding)
  checkText(file.text)
  const format = nestedExtension(fileName) ?? (STARTS_LIKE_JSON.test(file.text.slice(0, 4096)) && 'json')
  return format ? openNested(file, format, game, encoding) : openCsv(file)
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
