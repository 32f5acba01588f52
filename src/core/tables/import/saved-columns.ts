/** Finds the columns that a saved mapping or the user names. */
import { InputError } from '../../problem'
import { firstFew } from '../../wording/lists'
import type { SavedColumn, SavedReading } from '../saved-reading'
import { columnLetters, columnOfLetters, type Sheet } from '../table'
import { fullName, plainName } from './aliases'
import { usualPath } from './paths'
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
        !found.has(index) &&
        isSame(header, index, column) &&
        (header === column.header || !isPath(sheet, header, column.header))
          ? index
          : [],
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
  const path = usualPath(String(column))
  const named = (isSame: (header: string) => boolean): number[] => {
    const same = headers.flatMap((header, index) =>
      header !== '' && isSame(header) && (header === path || !isPath(sheet, header, path)) ? index : [],
    )
    return [...same.filter((index) => !sheet.hiddenColumns?.has(index)), ...same]
  }
  const candidates =
    typeof column === 'number'
      ? [column]
      : [
          ...named((header) => header === column),
          ...named((header) => header === path),
          ...named((header) => fullName(header) === fullName(column)),
          ...named((header) => plainName(header) === plainName(column)),
          /^[a-z]{1,3}$/i.test(column) ? columnOfLetters(column) : Number(column) - 1,
        ]
  const index = candidates.find((candidate) => headers[candidate] !== undefined)
  if (index !== undefined) return index
  const known = headers.map((header, position) => header || columnLetters(position))
  const top = path.replace(/[.[].*/, '')
  const further = (sheet.nested?.offers() ?? [])
    .map((offer) => offer.path)
    .filter((other) => !headers.includes(other))
  const near = further.filter((other) => other.startsWith(top))
  const paths =
    further.length > 0 ? ` Its rows also have: ${firstFew(near.length > 0 ? near : further)}.` : ''
  throw new InputError(`There is no column "${column}". The columns are: ${known.join(', ')}.${paths}`)
}

/** In a header, brackets hold a remark. In a path they tell `params[0]` from `params[1]`. */
function isPath({ nested }: Sheet, ...headers: string[]): boolean {
  return nested !== undefined && headers.some((header) => header.includes('['))
}
