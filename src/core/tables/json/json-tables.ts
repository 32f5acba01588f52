import { getNodeValue, type Node } from 'jsonc-parser'
import { InputError } from '../../problem'
import { checkColumnCount, checkSheetSize } from '../limits'
import { isEmpty, type Cell, type Sheet, type SheetRow } from '../table'

export interface JsonTable {
  readonly node: Node
  readonly sheet: Sheet
  /** For each column, its keys within a row; none for the key that a row itself is stored under. */
  readonly paths: readonly (readonly string[])[]
}

const SEARCH_DEPTH = 3
const ABOUT_THE_FILE = /^(?:[$_]|\/\/|(?:version|comment)$)/i

/** Tables by their dotted path: lists of objects, lists of lists, and objects that hold rows by id. */
export function findTables(node: Node, path: readonly string[] = []): Map<string, Node> {
  const itself: [string, Node] = [path.join('.'), node]
  if (node.type === 'array') {
    return new Map(path.length === 0 || node.children?.some((row) => row.children) ? [itself] : [])
  }
  const members = properties(node).filter(([key, value]) => value.children ?? !ABOUT_THE_FILE.test(key))
  const rows = members.map(([, row]) => row)
  const couldBeRows =
    rows.every((row) => row.type === 'object') && rows.some((row) => plainKeys(row).length > 0)
  if (couldBeRows && areAlike(rows)) return new Map([itself])

  const inner =
    path.length === SEARCH_DEPTH
      ? []
      : members.flatMap(([key, value]) => [...findTables(value, [...path, key])])
  // One row with a list of drops looks just like a wrapper with a version and a table, so both are offered.
  const isOffered = couldBeRows && (inner.length === 0 || rows.every((row) => plainKeys(row).length > 0))
  return new Map(isOffered ? [itself, ...inner] : inner)
}

function properties(node: Node): [key: string, value: Node][] {
  if (node.type !== 'object') return []
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    value ? [[String(key.value), value]] : [],
  )
}

function plainKeys(row: Node): string[] {
  return properties(row).flatMap(([key, value]) => (value.children || ABOUT_THE_FILE.test(key) ? [] : key))
}

/** Most rows of a table have a field in common, which the sections of a game's data do not. */
function areAlike(rows: readonly Node[]): boolean {
  const counts = new Map<string, number>()
  for (const key of rows.flatMap(plainKeys)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return [...counts.values()].some((count) => count > Math.max(1, rows.length / 2))
}

export function readJsonTable(name: string, node: Node): JsonTable {
  const entries = node.children ?? []
  if (node.type === 'array' && entries.every((entry) => entry.type !== 'object')) {
    const rows = entries.map((entry, index) => ({
      number: index + 1,
      cells: (entry.children ?? []).map(toCell),
    }))
    for (const { cells } of rows) checkColumnCount(cells.length)
    return { node, paths: [], sheet: { name, rows: rows.filter(({ cells }) => !cells.every(isEmpty)) } }
  }

  const isKeyed = node.type === 'object'
  const paths: string[][] = isKeyed ? [[]] : []
  const columns = new Map<string, number>()
  const rows: SheetRow[] = []
  entries.forEach((entry, index) => {
    const [key, row] = isKeyed ? (entry.children ?? []) : [undefined, entry]
    if (row.type !== 'object' && isKeyed) return
    const cells: (Cell | undefined)[] = key ? [toCell(key)] : []
    for (const [path, value] of flatten(row)) {
      const header = path.join('.')
      const column = columns.get(header) ?? paths.push(path) - 1
      columns.set(header, column)
      checkColumnCount(paths.length)
      if (cells[column]) throw new InputError(`Row ${index + 1} has "${header}" twice. Delete one.`)
      cells[column] = toCell(value)
    }
    if (!cells.every(isEmpty))
      checkSheetSize(rows.push({ number: index + 1, cells }), rows.length * paths.length)
  })
  const keyHeader = columns.has('id') ? 'stored under' : 'id'
  return { node, paths, sheet: { name, rows, keys: paths.map((path) => path.join('.') || keyHeader) } }
}

/** An object inside a row gives a column for each of its keys, such as `resist.fire`. */
function flatten(row: Node): [path: string[], value: Node][] {
  return properties(row).flatMap(([key, value]): [string[], Node][] =>
    value.type === 'object'
      ? properties(value).map(([inner, leaf]) => [[key, inner], leaf])
      : [[[key], value]],
  )
}

function toCell(node: Node): Cell | undefined {
  if (node.type === 'null') return undefined
  if (node.children) return { type: 'json', text: JSON.stringify(getNodeValue(node)) }
  return { type: node.type === 'number' ? 'number' : 'text', text: String(node.value) }
}
