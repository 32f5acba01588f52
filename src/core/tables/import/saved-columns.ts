/** Finds the columns that a saved mapping or the user names. */
import { InputError } from '../../problem'
import type { SavedColumn, SavedReading } from '../saved-reading'
import { columnLetters, columnOfLetters } from '../table'
import { fullName, plainName } from './aliases'
import type { Layout } from './source'

/** Columns are found again by their headers, so they may move; with no headers, by their letters. */
export function savedColumns(
  { headers, sheet }: Layout,
  saved: SavedReading | undefined,
): Map<number, SavedColumn> {
  const found = new Map<number, SavedColumn>()
  const left = new Set(saved?.columns.filter(({ inDamage }) => !inDamage))
  const hasHeaders = headers.some(Boolean)
  const ways: ((header: string, index: number, column: SavedColumn) => boolean)[] = [
    (header, index, column) =>
      column.header !== '' && hasHeaders
        ? header === column.header
        : index === columnOfLetters(column.column),
    (header, _, column) => fullName(header) !== '' && fullName(header) === fullName(column.header),
    (header, _, column) => plainName(header) !== '' && plainName(header) === plainName(column.header),
    // A header that has gained a second row.
    (header, index, column) =>
      index === columnOfLetters(column.column) &&
      column.header !== '' &&
      header.endsWith(` ${column.header}`),
  ]
  for (const isSame of ways) {
    for (const column of left) {
      const same = headers.flatMap((header, index) =>
        !found.has(index) && isSame(header, index, column) ? index : [],
      )
      // Of columns with one header: as hidden or as visible as it was, and then in the same place.
      const alike = same.filter(
        (index) => (sheet.hiddenColumns?.has(index) ?? false) === (column.hidden ?? false),
      )
      const index = alike.find((index) => index === columnOfLetters(column.column)) ?? alike[0] ?? same.at(0)
      if (index === undefined) continue
      found.set(index, column)
      left.delete(column)
    }
  }
  return found
}

/** By its position, its header or its letter. Of two columns with one header, the visible one. */
export function columnIndex(column: number | string, { headers, sheet }: Layout): number {
  const named = (isSame: (header: string) => boolean): number[] => {
    const same = headers.flatMap((header, index) => (header !== '' && isSame(header) ? index : []))
    return [...same.filter((index) => !sheet.hiddenColumns?.has(index)), ...same]
  }
  const candidates =
    typeof column === 'number'
      ? [column]
      : [
          ...named((header) => header === column),
          ...named((header) => fullName(header) === fullName(column)),
          ...named((header) => plainName(header) === plainName(column)),
          /^[a-z]{1,3}$/i.test(column) ? columnOfLetters(column) : Number(column) - 1,
        ]
  const index = candidates.find((candidate) => headers[candidate] !== undefined)
  if (index !== undefined) return index
  const known = headers.map((header, position) => header || columnLetters(position))
  throw new InputError(`There is no column "${column}". The columns are: ${known.join(', ')}.`)
}
