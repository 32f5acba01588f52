import { followed, type DataNode, type ListNode, type MapNode } from './tree'

const SEARCH_DEPTH = 3
const ABOUT_THE_FILE = /^(?:[$_]|\/\/|(?:version|comment)$)/i
const HEADING = /^(?:title|description|author)$/i

type Tables = Map<string, ListNode | MapNode>

/** Tables by their dotted path: lists of objects, lists of lists, and objects that hold rows by id. */
export function findTables(
  node: DataNode,
  path: readonly string[] = [],
  seen: Set<DataNode> = new Set(),
): Tables {
  if ((node.kind !== 'list' && node.kind !== 'map') || seen.has(node)) return new Map()
  seen.add(node)
  const itself = [path.join('.'), node] as const
  if (node.kind === 'list') {
    return new Map(
      path.length === 0 || node.items.some((row) => followed(row).kind !== 'value') ? [itself] : [],
    )
  }
  const members = [...node.entries].filter(
    ([key, value]) => value.kind !== 'value' || !ABOUT_THE_FILE.test(key),
  )
  const rows = members.flatMap(([key, row]) =>
    path.length === 0 && row.kind === 'value' && HEADING.test(key) ? [] : row,
  )
  const couldBeRows = rows.every((row) => row.kind === 'map') && rows.some((row) => plainKeys(row).length > 0)
  if (couldBeRows && areAlike(rows)) return new Map([itself])

  const inner =
    path.length === SEARCH_DEPTH
      ? []
      : members.flatMap(([key, value]) => [...findTables(value, [...path, key], seen)])
  // One row with a list of drops looks just like a wrapper with a version and a table, so both are offered.
  const isOffered = couldBeRows && (inner.length === 0 || rows.every((row) => plainKeys(row).length > 0))
  return new Map(isOffered ? [itself, ...inner] : inner)
}

export function plainKeys(row: DataNode): string[] {
  const entries = row.kind === 'map' ? [...row.entries] : []
  return entries.flatMap(([key, value]) => (value.kind !== 'value' || ABOUT_THE_FILE.test(key) ? [] : key))
}

/** Most rows of a table have a field in common, which the sections of a game's data do not. */
function areAlike(rows: readonly DataNode[]): boolean {
  const counts = new Map<string, number>()
  for (const key of rows.flatMap(plainKeys)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return [...counts.values()].some((count) => count > Math.max(1, rows.length / 2))
}
