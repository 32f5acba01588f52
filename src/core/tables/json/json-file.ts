import { applyEdits, modify, parseTree, printParseErrorCode, visit, type Node } from 'jsonc-parser'
import { InputError } from '../../problem'
import type { TextFile } from '../encoding'
import { checkRowCount } from '../limits'
import type { NewCell, SheetEdits, Splice, TableFile } from '../table'
import { findTables, readJsonTable, type JsonTable } from './json-tables'

const MAX_DEPTH = 64
const OPTIONS = { allowTrailingComma: true }

export function openJson(file: TextFile): TableFile {
  // Blanking a Markdown fence, rather than cutting it, keeps every offset true.
  const text = file.text.replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length))
  checkSyntaxAndSize(text)
  const root = parseTree(text, [], OPTIONS)
  const nodes = root ? findTables(root) : new Map<string, Node>()
  const tableOf = (name: string): JsonTable => {
    const node = nodes.get(name)
    if (!node) throw new InputError(`There is no table "${name}".`)
    return readJsonTable(name, node)
  }
  if (nodes.size === 0) {
    throw new InputError(
      'There is no table in it. Give a list of objects, such as [{ "name": "Wolf", "hp": 55 }].',
    )
  }
  return {
    format: 'json',
    sheetNames: [...nodes.keys()],
    sheet: (name) => tableOf(name).sheet,
    patch: (name, edits) => ({ bytes: file.splice([tableSplice(text, tableOf(name), edits)]) }),
  }
}

/** One pass that builds nothing and stops at the first fault, so that a huge file is refused at once. */
function checkSyntaxAndSize(text: string): void {
  const counts = [0]
  const count = (): void => checkRowCount(++counts[counts.length - 1])
  const open = (): void => {
    count()
    if (counts.push(0) > MAX_DEPTH) throw new InputError(`It is nested over the limit of ${MAX_DEPTH} deep.`)
  }
  const close = (): void => void counts.pop()
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: count,
      onError: (code, offset, length, line, character) => {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found = length > 0 ? ` at ${text.slice(offset, offset + Math.min(length, 30))}` : ''
        throw new InputError(
          `Line ${line + 1}, character ${character + 1} is not valid JSON: ${fault}${found}.`,
        )
      },
    },
    OPTIONS,
  )
}

/** Writes the table's text again from its own pieces, so that layout and comments stay. */
function tableSplice(text: string, table: JsonTable, edits: SheetEdits): Splice {
  const { node } = table
  const entries = node.children ?? []
  const endOf = (part: Node): number => part.offset + part.length
  const gapBefore = (index: number): string =>
    text.slice(index === 0 ? node.offset + 1 : endOf(entries[index - 1]), entries[index].offset)
  const indent = entries.length === 0 ? '' : (/(\r?\n)?[ \t]{0,80}$/.exec(gapBefore(0))?.[0] ?? '')

  let body = ''
  let written = 0
  entries.forEach((entry, index) => {
    if (edits.removedRows.has(index + 1)) return
    const row = entry.type === 'property' ? (entry.children?.[1] ?? entry) : entry
    const rowText = withCells(text.slice(row.offset, endOf(row)), table, edits.cells.get(index + 1))
    body += gapBefore(written++ === 0 ? 0 : index) + text.slice(entry.offset, row.offset) + rowText
  })
  for (const cells of edits.addedRows) {
    body += (written++ === 0 ? '' : ',') + indent + newEntry(table, cells)
  }
  const last = entries.at(-1)
  const end = last && written > 0 ? endOf(last) : endOf(node) - 1
  return { start: node.offset + 1, end: last ? end : node.offset + 1, text: body }
}

function withCells(
  rowText: string,
  table: JsonTable,
  cells: ReadonlyMap<number, NewCell> = new Map(),
): string {
  let result = rowText
  for (const [column, { value }] of cells) {
    const path = table.paths[column] ?? [column]
    if (path.length > 0) result = applyEdits(result, modify(result, [...path], value, {}))
  }
  return result
}

function newEntry(table: JsonTable, cells: ReadonlyMap<number, NewCell>): string {
  if (!table.sheet.keys) {
    const width = Math.max(...cells.keys()) + 1
    return JSON.stringify(Array.from({ length: width }, (_, column) => cells.get(column)?.value ?? null))
  }
  const row = withCells('{}', table, cells)
  return table.node.type === 'object' ? `${JSON.stringify(cells.get(0)?.text ?? '')}: ${row}` : row
}
