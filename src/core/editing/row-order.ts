/** Sorting and filtering, which change what the grid shows and never the document. */
import { readNumber } from './number-text'

export type SortValue = number | string | null

/** What a column gives the filter and the sort, for the row at a position in the document. */
export interface Searchable {
  readonly key: string
  readonly label: string
  readonly text: (row: number) => string
  readonly sortValue: (row: number) => SortValue
}

export interface Sort {
  readonly key: string
  readonly descending: boolean
}

const TERM = /(?:([^\s:<>="]+)\s*(<=|>=|[:<>=])\s*)?(?:"([^"]*)"|(\S+))/g
const COMPARISONS = new Map<string, (a: number, b: number) => boolean>([
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
  ['=', (a, b) => a === b],
])
const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })

function columnNamed(name: string, columns: readonly Searchable[]): Searchable | undefined {
  const names = ({ key, label }: Searchable): string[] => [
    key.toLowerCase(),
    label.toLowerCase().replace(/\s/g, ''),
  ]
  return columns.find((column) => names(column).includes(name))
}

function termTest(match: RegExpMatchArray, columns: readonly Searchable[]): (row: number) => boolean {
  const [whole, name, operator, inQuotes, bare] = match
  const wanted = inQuotes ?? bare
  const column = name ? columnNamed(name, columns) : undefined
  if (!column)
    return (row) =>
      columns.some(({ text }) =>
        text(row)
          .toLowerCase()
          .includes(name ? whole : wanted),
      )
  const [compare, number] = [COMPARISONS.get(operator), readNumber(wanted)]
  if (compare && number !== null) {
    return (row) => {
      const value = column.sortValue(row)
      return typeof value === 'number' && compare(value, number)
    }
  }
  if (operator === '=') return (row) => column.text(row).toLowerCase() === wanted
  return (row) => column.text(row).toLowerCase().includes(wanted)
}

/** Rows that meet every term: a word anywhere, `class:rifle`, `tier=2` or `health>50`. */
export function filterRows(rows: readonly number[], query: string, columns: readonly Searchable[]): number[] {
  const tests = [...query.toLowerCase().matchAll(TERM)].map((match) => termTest(match, columns))
  return rows.filter((row) => tests.every((test) => test(row)))
}

/** Numbers come before text, and empty cells last in either direction. */
export function sortRows(rows: readonly number[], column: Searchable, descending: boolean): number[] {
  const compare = (a: SortValue, b: SortValue): number => {
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1
    const order = typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b))
    return descending ? -order : order
  }
  const keyed = rows.map((row) => ({ row, value: column.sortValue(row) }))
  return keyed.sort((a, b) => compare(a.value, b.value)).map(({ row }) => row)
}
