import { memoize } from '../../../memo'
import { applySplices, type NewCell, type Splice } from '../../table'
import type { Position } from '../area'
import { cellXml, sheetData, storedRows, type StoredRow } from '../stored-cells'
import { escapeXml, tag } from '../xml'
import { unshared } from './move-references'

/** A cell as it is to be stored. With no content, it is empty. */
export interface CellWrite extends Position {
  readonly style: string | undefined
  readonly content?: { readonly inner: string; readonly type?: string }
}

export function contentOf(prefix: string, { text, value }: NewCell): CellWrite['content'] {
  if (value === null) return undefined
  if (typeof value === 'number') return { inner: tag(prefix, 'v', String(value)) }
  if (typeof value === 'boolean') return { type: 'b', inner: tag(prefix, 'v', String(Number(value))) }
  return {
    type: 'inlineStr',
    inner: tag(prefix, 'is', tag(prefix, 't', escapeXml(text), ' xml:space="preserve"')),
  }
}

/** Of two writes to one cell, the later holds. */
export function writeCells(sheet: string, writes: readonly CellWrite[]): string {
  const byRow = new Map<number, Map<number, CellWrite>>()
  for (const write of writes) memoize(byRow, write.row, () => new Map()).set(write.column, write)
  const xml = unshared(sheet, ({ row, column }) => byRow.get(row)?.has(column) ?? false)
  const data = sheetData(xml)
  const rows = storedRows(xml)
  let next = 0
  const splices = [...byRow]
    .sort(([a], [b]) => a - b)
    .map(([number, cells]): Splice => {
      while (next < rows.length && rows[next].number < number) next++
      const row = rows.at(next)?.number === number ? rows[next] : undefined
      const start = rows.at(next)?.xml.start ?? data.innerStart + data.inner.length
      return {
        start,
        end: row?.xml.end ?? start,
        text: rowXml(data.prefix, number, row, [...cells.values()]),
      }
    })
  return applySplices(xml, splices)
}

function rowXml(
  prefix: string,
  number: number,
  row: StoredRow | undefined,
  writes: readonly CellWrite[],
): string {
  const cells = row?.cells ?? []
  const offset = row?.xml.innerStart ?? 0
  const splices = writes
    .toSorted((a, b) => a.column - b.column)
    .map((write): Splice => {
      const next = cells.find(({ column }) => column >= write.column)
      const start = next?.xml.start ?? cells.at(-1)?.xml.end ?? offset
      const end = next?.column === write.column ? next.xml.end : start
      const text = cellXml(prefix, write, write.style, write.content?.inner ?? '', write.content?.type)
      return { start: start - offset, end: end - offset, text }
    })
  return tag(
    prefix,
    'row',
    applySplices(row?.xml.inner ?? '', splices),
    row?.xml.attributes ?? ` r="${number}"`,
  )
}
