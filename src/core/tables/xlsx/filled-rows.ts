import { checkSheetSize } from '../limits'
import { rowNumber } from './stored-cells'
import type { Workbook } from './workbook'
import { elements, plainXml, type XmlElement } from './xml'
import { damagedWorkbook, unpackPieces } from './zip'

export interface FilledRows {
  readonly filled: ReadonlyMap<number, XmlElement>
  /** The sheet's XML from its start to some way into its rows, and from the end of its rows. */
  readonly head: string
  readonly tail: string
}

const HAS_CONTENT = /<(?:\w{1,20}:)?(?:v|is|f)[\s>]/
const ROW_END = /<\/(?:\w{1,20}:)?row>/g

/** A drawing's anchor, further down, has `row` elements of its own. */
const DATA_END = /<\/(?:\w{1,20}:)?sheetData>|<(?:\w{1,20}:)?sheetData ?\/>/
const LONGEST_DATA_END = 40

/** Counts rows as they are unpacked, so that a huge sheet is refused before most of it is. */
export function filledRows(workbook: Workbook, sheet: string): FilledRows {
  const filled = new Map<number, XmlElement>()
  let head: string | undefined
  let pending = ''
  let edge = ''
  let number = 0
  let isPastData = false

  function collect(length: number): void {
    const xml = plainXml(pending.slice(0, length))
    pending = pending.slice(length)
    head ??= xml
    for (const row of elements(xml, 'row')) {
      number = rowNumber(row, number)
      if (HAS_CONTENT.test(row.inner)) checkSheetSize(filled.set(number, row).size, 0)
    }
  }

  for (const piece of textPieces(workbook, workbook.sheetParts.get(sheet) ?? '')) {
    pending += piece
    if (isPastData) continue
    const text = edge + piece
    edge = text.slice(-LONGEST_DATA_END)
    const end = DATA_END.exec(text)
    isPastData = end !== null
    const last = end ?? [...text.matchAll(ROW_END)].at(-1)
    if (last) collect(Math.max(0, pending.length - text.length + last.index + last[0].length))
  }
  if (!isPastData && head !== undefined) throw damagedWorkbook()
  return { filled, head: head ?? '', tail: pending }
}

function* textPieces({ parts, rewritten }: Workbook, part: string): Generator<string> {
  const [entry, xml] = [parts.get(part), rewritten.get(part)]
  if (!entry) throw damagedWorkbook()
  if (xml !== undefined) return yield xml
  const decoder = new TextDecoder()
  for (const piece of unpackPieces(entry)) yield decoder.decode(piece, { stream: true })
}
