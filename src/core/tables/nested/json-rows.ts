/** Adding and removing the rows of a table in JSON, with its layout and comments kept. */
import type { JsonObject } from '../../project/document'
import { applySplices, inTextOrder, type NewCell, type SheetEdits, type Splice } from '../table'
import { withNested } from './edits'
import type { ListNode, MapNode, Span } from './tree'
import type { TreeTable } from './tree-table'

/** Writes the table's text again from its own pieces. `splices` are the changes within its rows. */
export function tableSplice(
  node: ListNode | MapNode,
  table: TreeTable,
  edits: SheetEdits,
  splices: readonly Splice[],
): Splice {
  const { text } = node.origin.file
  const entries = entrySpans(node)
  const gapBefore = (index: number): string =>
    text.slice(index === 0 ? node.start + 1 : entries[index - 1].end, entries[index].start)
  const indent = entries.length === 0 ? '' : (/(\r?\n)?[ \t]{0,80}$/.exec(gapBefore(0))?.[0] ?? '')
  const pending = inTextOrder(splices).reverse()

  let body = ''
  let written = 0
  entries.forEach(({ start, end }, index) => {
    const own: Splice[] = []
    for (let next = pending.at(-1); next && next.start < end; next = pending.at(-1)) {
      own.push({ start: next.start - start, end: next.end - start, text: next.text })
      pending.pop()
    }
    if (!edits.removedRows.has(index + 1))
      body += gapBefore(written++ === 0 ? 0 : index) + applySplices(text.slice(start, end), own)
  })
  for (const cells of edits.addedRows) {
    body += (written++ === 0 ? '' : ',') + indent + newEntry(node, table, edits.extent.keys, cells)
  }
  const last = entries.at(-1)
  const end = last && written > 0 ? last.end : node.end - 1
  return { start: node.start + 1, end: last ? end : node.start + 1, text: body }
}

/** A row that is stored under a key starts at that key, which is the first text after the row before it. */
function entrySpans(node: ListNode | MapNode): Pick<Span, 'start' | 'end'>[] {
  const rows = [...(node.kind === 'list' ? node.items : node.entries.values())].filter((row) => 'end' in row)
  if (node.kind === 'list') return rows
  const beforeKey = /(?:[\s,]+|\/\/.*|\/\*[^]*?\*\/)*/y
  return rows.map(({ end }, index) => {
    beforeKey.lastIndex = index === 0 ? node.start + 1 : rows[index - 1].end
    beforeKey.test(node.origin.file.text)
    return { start: beforeKey.lastIndex, end }
  })
}

function newEntry(
  node: ListNode | MapNode,
  table: TreeTable,
  keys: readonly string[] | undefined,
  cells: ReadonlyMap<number, NewCell>,
): string {
  if (!keys) {
    const width = Math.max(...cells.keys()) + 1
    return JSON.stringify(Array.from({ length: width }, (_, column) => cells.get(column)?.value ?? null))
  }
  let row: JsonObject = {}
  for (const [column, { value }] of cells) {
    const path = table.pathOf(keys[column]).map(String)
    if (path.length > 0) row = withNested(row, path, value)
  }
  return (node.kind === 'map' ? `${JSON.stringify(cells.get(0)?.text ?? '')}: ` : '') + JSON.stringify(row)
}
