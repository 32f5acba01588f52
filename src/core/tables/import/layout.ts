import { InputError } from '../../problem'
import type { ListName } from '../../project/fields'
import { cleanText } from '../cells/read-cell'
import { checkRowCount } from '../limits'
import type { SavedReading } from '../saved-reading'
import { isEmpty, type Sheet } from '../table'
import { plainName } from './aliases'
import { findHeaderRow, rowsWithoutHeader } from './header'
import { readHeader } from './header-rows'
import { isLooseName } from './meanings'
import { isComment } from './not-data'
import { headerRecogniser } from './recognise'
import type { Layout } from './source'

export function readLayout(
  sheet: Sheet,
  list: ListName,
  chosenRow: number | undefined,
  saved?: SavedReading,
): Layout {
  const headerRow = sheet.keys ? 0 : (chosenRow ?? findHeader(sheet, list, saved))
  const position = sheet.rows.findIndex(({ number }) => number === headerRow)
  if (headerRow > 0 && position < 0)
    throw new InputError(`Row ${headerRow} is empty, so it cannot be the header.`)
  const header = headerRow > 0 ? readHeader(sheet.rows, position, headerRecogniser(list)) : undefined
  const below = header && sheet.rows.filter(({ number }) => number > header.end)
  const rows = sheet.keys ? sheet.rows : (below ?? rowsWithoutHeader(sheet.rows))
  checkRowCount(rows.length)

  const titles = sheet.keys ?? header?.titles ?? []
  const widths = rows.map((row) =>
    !sheet.keys && isComment(row) ? 0 : row.cells.findLastIndex((cell) => !isEmpty(cell)) + 1,
  )
  const width = widths.reduce(
    (a, b) => Math.max(a, b),
    titles.findLastIndex((title) => title.trim() !== '') + 1,
  )
  const headers = Array.from({ length: width }, (_, index) => cleanText(titles[index] ?? ''))
  return { sheet, headerRow, headers, rows }
}

function findHeader(sheet: Sheet, list: ListName, saved: SavedReading | undefined): number {
  const recognise = headerRecogniser(list)
  const savedNames = new Set(saved?.columns.map(({ header }) => plainName(header)).filter(Boolean))
  const isSavedName = (text: string): boolean => savedNames.has(plainName(text))
  const hinted = sheet.rows.find(({ number }) => number === saved?.headerRow)
  if (hinted && hinted.cells.filter((cell) => cell && isSavedName(cell.text)).length * 2 > savedNames.size) {
    return hinted.number
  }
  return findHeaderRow(
    sheet.rows,
    (text) => isSavedName(text) || isLooseName(text) || recognise(text) !== undefined,
  )
}
