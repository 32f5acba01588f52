import { columnLetters, columnOfLetters } from '../table'

/** Rows count from 1, as a spreadsheet shows them, and columns from 0. */
export interface Position {
  readonly row: number
  readonly column: number
}

/** A block of cells, with all four edges included. */
export interface Area {
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

export const LAST_ROW = 1_048_576
export const LAST_COLUMN = 16_383

/** `B2` or `B2:D9`. */
export function parseArea(text: string = ''): Area | undefined {
  const match = /^\$?([A-Z]{1,3})\$?(\d{1,7})(?::\$?([A-Z]{1,3})\$?(\d{1,7}))?$/i.exec(text)
  if (!match) return undefined
  const [, left, top, right = left, bottom = top] = match
  return {
    top: Number(top),
    left: columnOfLetters(left),
    bottom: Number(bottom),
    right: columnOfLetters(right),
  }
}

export function addressOf({ row, column }: Position): string {
  return columnLetters(column) + row
}

export function areaText({ top, left, bottom, right }: Area): string {
  const [first, last] = [addressOf({ row: top, column: left }), addressOf({ row: bottom, column: right })]
  return first === last ? first : `${first}:${last}`
}

export function areaAt({ row, column }: Position): Area {
  return { top: row, left: column, bottom: row, right: column }
}

export function contains({ top, left, bottom, right }: Area, { row, column }: Position): boolean {
  return row >= top && row <= bottom && column >= left && column <= right
}

export function overlaps(a: Area, b: Area): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right
}

export function cellCount({ top, left, bottom, right }: Area): number {
  return (bottom - top + 1) * (right - left + 1)
}

/** One number for each cell of a sheet, to key a map with. */
export function keyOf({ row, column }: Position): number {
  return row * (LAST_COLUMN + 1) + column
}
