/** Adding and removing the rows of a table in JSON, with its layout and comments kept. */
import { applySplices, inTextOrder, type NewCell, type SheetEdits, type Splice } from '../table'
import { rowMaker } from './new-row'
import { lineBreakOf, type ListNode, type MapNode, type Span } from './tree'
import type { TreeTable } from './tree-table'

/** A comment at the end of a row's line, which is about that row. */
const REMARK = /^((?:[ \t]*,)?)([ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/))(?=\r?\n)/

/** Writes the table's text again from its own pieces. `splices` are the changes within its rows. */
export function tableSplice(
  node: ListNode | MapNode,
  table: TreeTable,
  edits: SheetEdits,
  splices: readonly Splice[],
): Splice {
  const { text } = node.origin.file
  const entries = entrySpans(node)
  const gaps = [node.start + 1, ...entries.map(({ end }) => end)].map((from, index) =>
    text.slice(from, entries.at(index)?.start ?? node.end - 1),
  )
  const gapBefore = (index: number): string => (index === 0 ? gaps[0] : gaps[index].replace(REMARK, '$1'))
  const indent = entries.length === 0 ? '' : (/(\r?\n)?[ \t]{0,80}$/.exec(gaps[0])?.[0] ?? '')
  const pending = inTextOrder(splices).reverse()

  let body = ''
  let written = 0
  let remark = ''
  const put = (gap: string, entry: string, nextRemark: string = ''): void => {
    const [, comma = '', rest = ''] = /^([ \t]*,|)([^]*)$/.exec(gap) ?? []
    const lineBreak = remark === '' || /^[ \t]*\r?\n/.test(rest) ? '' : lineBreakOf(node.origin)
    body += comma + remark + lineBreak + rest + entry
    remark = nextRemark
    written++
  }
  entries.forEach(({ start, end }, index) => {
    const own: Splice[] = []
    for (let next = pending.at(-1); next && next.start < end; next = pending.at(-1)) {
      own.push({ start: next.start - start, end: next.end - start, text: next.text })
      pending.pop()
    }
    if (edits.removedRows.has(index + 1)) return
    const isNewFirst = written === 0 && index > 0
    put(
      isNewFirst ? gaps[0] + (/^\s*,\s*([^]*)/.exec(gapBefore(index))?.[1] ?? '') : gapBefore(index),
      applySplices(text.slice(start, end), own),
      REMARK.exec(gaps[index + 1])?.[2],
    )
  })
  const newEntry = entryMaker(node, table, edits.extent.keys)
  for (const cells of edits.addedRows) put(written === 0 ? gaps[0] : `,${indent}`, newEntry(cells))
  if (written > 0 && entries.length > 0) put(gapBefore(entries.length), '')
  return { start: node.start + 1, end: node.end - 1, text: body }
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

function entryMaker(
  node: ListNode | MapNode,
  table: TreeTable,
  keys: readonly string[] | undefined,
): (cells: ReadonlyMap<number, NewCell>) => string {
  const rowOf = keys && rowMaker(table, keys)
  return (cells) => {
    if (rowOf)
      return (
        (node.kind === 'map' ? `${JSON.stringify(cells.get(0)?.text ?? '')}: ` : '') +
        JSON.stringify(rowOf(cells))
      )
    const width = Math.max(...cells.keys()) + 1
    return JSON.stringify(Array.from({ length: width }, (_, column) => cells.get(column)?.value ?? null))
  }
}
