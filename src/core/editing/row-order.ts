/** Sorting and filtering, which change what the grid shows and never the document. */
import { readNumber } from './number-text'

export type SortValue = number | string | null

/** What a column gives the filter and the sort, for the row at a position in the document. */
export interface Searchable {
  readonly key: string
  readonly label: string
  readonly text: (row: number) => string
  readonly sortValue: (row: number) => SortValue
  /** For a column shown in percent: whether its value for 90% is 90 points, or the share 0.9. */
  readonly unit?: 'points' | 'share'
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

/** In a column of percentages, `90` and `90%` both mean what the cells show as 90%. */
function thresholdOf(text: string, { unit }: Searchable): number | null {
  const number = readNumber(unit === 'points' ? text.replace(/%$/, '') : text)
  const isPercent = unit === 'share' && number !== null && !text.endsWith('%') && Math.abs(number) > 1
  return isPercent ? readNumber(`${text}%`) : number
}

/** `win rate > 90 %` is one term. */
function closedUp(query: string, columns: readonly Searchable[]): string {
  const labels = new Set(columns.map(({ label }) => label.toLowerCase()))
  return query
    .replace(/(?<=\d)\s+%/g, '%')
    .replace(/(?<!\S)(?:\p{L}+ +){1,3}\p{L}+(?=\s*[:<>=])/gu, (run) => {
      const words = run.split(/ +/)
      const start = words.findIndex((_, at) => labels.has(words.slice(at).join(' ')))
      return start < 0 ? run : [...words.slice(0, start), words.slice(start).join('')].join(' ')
    })
}

function termTest(match: RegExpMatchArray, columns: readonly Searchable[]): (row: number) => boolean {
  const [whole, name, operator, inQuotes, bare] = match
  const wanted = inQuotes ?? bare
  const column = name ? columnNamed(name, columns) : undefined
  const sought = name ? whole : wanted
  if (!column) return (row) => columns.some(({ text }) => text(row).toLowerCase().includes(sought))
  const [compare, number] = [COMPARISONS.get(operator), thresholdOf(wanted, column)]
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
  const tests = [...closedUp(query.toLowerCase(), columns).matchAll(TERM)].map((match) =>
    termTest(match, columns),
  )
  return rows.filter((row) => tests.every((test) => test(row)))
}

/** Numbers come before text, names sort as people expect ("Mk 2" before "Mk 10"), and no value comes last. */
export function compareValues(a: SortValue, b: SortValue, descending: boolean = false): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null)
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1
  const order = typeof a === 'number' ? a - Number(b) : collator.compare(a, String(b))
  return descending ? -order : order
}

export function sortRows(rows: readonly number[], column: Searchable, descending: boolean): number[] {
  const keyed = rows.map((row) => ({ row, value: column.sortValue(row) }))
  return keyed.sort((a, b) => compareValues(a.value, b.value, descending)).map(({ row }) => row)
}
