import type { Path } from '../../problem'
import type { Json, ProjectDocument } from '../document'
import { isListName, LISTS } from '../fields'
import { entriesOf, isJsonObject } from '../json'
import { projectSchema } from '../schema'

const INDENT = '  '

function usualKeys(path: Path): readonly string[] {
  if (path.length === 0) return Object.keys(projectSchema.shape)
  return path.length === 2 && isListName(path[0]) ? LISTS[path[0]].fields.map(({ key }) => key) : []
}

function inUsualOrder(entries: [string, Json][], path: Path): [string, Json][] {
  const keys = usualKeys(path)
  const rank = (key: string): number => (keys.includes(key) ? keys.indexOf(key) : keys.length)
  return entries.sort(([a], [b]) => rank(a) - rank(b))
}

/** A row is one line. The choice never depends on a value's length, so changing a number moves nothing else. */
function takesManyLines(value: Json, path: Path): boolean {
  if (path.length > 2 || typeof path[1] === 'number') return false
  return !Array.isArray(value) || value.some(isJsonObject)
}

/** Within a row, nothing depends on the path. */
function formatInline(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(formatInline).join(', ')}]`
  let text = ''
  for (const key of Object.keys(value)) {
    const item = value[key]
    if (item !== undefined) text += `${text && ', '}${JSON.stringify(key)}: ${formatInline(item)}`
  }
  return text ? `{ ${text} }` : '{}'
}

/** The text of the value at `path`. With `indent` null, it is all on one line. */
export function formatValue(value: Json, path: Path, indent: string | null): string {
  if (typeof value !== 'object' || value === null || path.length > 2) return formatInline(value)
  const inner = indent !== null && takesManyLines(value, path) ? indent + INDENT : null
  const parts = Array.isArray(value)
    ? value.map((item, index) => formatValue(item, [...path, index], inner))
    : inUsualOrder(entriesOf(value), path).map(
        ([key, item]) => `${JSON.stringify(key)}: ${formatValue(item, [...path, key], inner)}`,
      )
  const [open, close] = Array.isArray(value) ? '[]' : '{}'
  if (parts.length === 0) return open + close
  if (inner !== null) return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`
  return Array.isArray(value) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
}

export function formatDocument(doc: ProjectDocument): string {
  return `${formatValue(doc, [], '')}\n`
}
