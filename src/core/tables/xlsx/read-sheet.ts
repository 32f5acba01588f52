/** The XLSX libraries read error cells as empty and hide formulas and date formats; an import must see all three. */
import { checkColumnCount, checkSheetSize, MAX_COLUMNS } from '../limits'
import { columnOfLetters, isEmpty, type Cell, type Sheet } from '../table'
import { dateStyles, richText, sharedStrings, WORKBOOK_PART, type Workbook } from './workbook'
import { attribute, element, elements, unescapeXml, type XmlElement } from './xml'
import { damagedWorkbook, unpackPieces, type ZipEntry } from './zip'

const HAS_CONTENT = /<(?:\w{1,20}:)?(?:v|is|f)[\s>]/
const UNIX_EPOCH_SERIAL = 25_569
const DAYS_FROM_1900_TO_1904 = 1_462

/** Rows and cells may leave out their address, and then follow the one before. */
export function rowNumber(row: XmlElement, previous: number): number {
  const number = Number(attribute(row, 'r') ?? previous + 1)
  if (!Number.isSafeInteger(number) || number <= previous) throw damagedWorkbook()
  return number
}

export function cellsOf(row: XmlElement): { column: number; cell: XmlElement }[] {
  let column = -1
  return elements(row.inner, 'c').map((cell) => {
    const letters = /^[A-Z]{1,3}/i.exec(attribute(cell, 'r') ?? '')
    column = letters ? columnOfLetters(letters[0]) : column + 1
    return { column, cell }
  })
}

export function readSheet(workbook: Workbook, name: string): Sheet {
  const entry = workbook.parts.get(workbook.sheetParts.get(name) ?? '')
  if (!entry) throw damagedWorkbook()
  const { filled, head, tail } = filledRows(entry)
  const readCell = cellReader(workbook)
  const rows = new Map<number, (Cell | undefined)[]>()
  let cellCount = 0
  for (const [number, row] of filled) {
    const cells: (Cell | undefined)[] = []
    for (const { column, cell } of cellsOf(row)) {
      const value = cell.inner === '' ? undefined : readCell(cell)
      if (!value) continue
      checkColumnCount(column + 1)
      cells[column] = value
    }
    cellCount += cells.length
    checkSheetSize(rows.size, cellCount)
    if (!cells.every(isEmpty)) rows.set(number, cells)
  }
  fillMergedCells(rows, tail)
  return {
    name,
    rows: [...rows].map(([number, cells]) => ({ number, cells, hidden: isHidden(filled.get(number), 'ht') })),
    hiddenColumns: hiddenColumns(head),
  }
}

function isHidden(line: XmlElement | undefined, size: 'ht' | 'width'): boolean {
  if (!line) return false
  return /^(1|true)$/.test(attribute(line, 'hidden') ?? '') || Number(attribute(line, size)) === 0
}

function hiddenColumns(xml: string): Set<number> {
  const hidden = new Set<number>()
  for (const span of elements(xml, 'col').filter((span) => isHidden(span, 'width'))) {
    const last = Math.min(Number(attribute(span, 'max')), MAX_COLUMNS)
    for (let column = Math.max(1, Number(attribute(span, 'min'))); column <= last; column++)
      hidden.add(column - 1)
  }
  return hidden
}

/** Counts rows as they are unpacked, so that a huge sheet is refused before most of it is. */
function filledRows(entry: ZipEntry): { filled: Map<number, XmlElement>; head: string; tail: string } {
  const decoder = new TextDecoder()
  const filled = new Map<number, XmlElement>()
  let head: string | undefined
  let pending = ''
  let number = 0
  for (const piece of unpackPieces(entry)) {
    const text = decoder.decode(piece, { stream: true })
    const cut = [...text.matchAll(/<\/(?:\w{1,20}:)?row>/g)].map((end) => end.index + end[0].length).at(-1)
    pending += text.slice(0, cut)
    if (cut === undefined) continue
    collect(pending)
    pending = text.slice(cut)
  }
  collect(pending)
  return { filled, head: head ?? '', tail: pending }

  function collect(xml: string): void {
    head ??= xml
    for (const row of elements(xml, 'row')) {
      number = rowNumber(row, number)
      if (HAS_CONTENT.test(row.inner)) checkSheetSize(filled.set(number, row).size, 0)
    }
  }
}

function cellReader(workbook: Workbook): (cell: XmlElement) => Cell | undefined {
  const strings = sharedStrings(workbook)
  const isDate = dateStyles(workbook)
  const shift = /date1904=["'](1|true)/.test(workbook.xml(WORKBOOK_PART)) ? DAYS_FROM_1900_TO_1904 : 0

  function content(cell: XmlElement, hasFormula: boolean): Cell | undefined {
    const type = attribute(cell, 't')
    if (type === 'inlineStr') return { type: 'text', text: richText(cell.inner) }
    const stored = unescapeXml(element(cell.inner, 'v')?.inner ?? '')
    if (type === 'str') return { type: 'text', text: stored }
    if (stored === '') return hasFormula ? { type: 'uncomputed', text: '' } : undefined
    if (type === 'b') return { type: 'text', text: stored === '1' ? 'TRUE' : 'FALSE' }
    if (type === 'e') return { type: 'error', text: stored }
    if (type === 'd') return { type: 'date', text: stored.slice(0, 10) }
    if (type === 's') {
      if (strings[Number(stored)] === undefined) throw damagedWorkbook()
      return { type: 'text', text: strings[Number(stored)] }
    }
    // A spreadsheet shows 15 digits; those beyond are the noise of binary arithmetic.
    const value = Number(Number(stored).toPrecision(15))
    if (!isDate[Number(attribute(cell, 's') ?? 0)]) return { type: 'number', text: String(value) }
    const date = new Date((value + shift - UNIX_EPOCH_SERIAL) * 86_400_000)
    return { type: 'date', text: Number.isNaN(date.getTime()) ? stored : date.toISOString().slice(0, 10) }
  }

  return (cell) => {
    const formula = element(cell.inner, 'f')
    const value = content(cell, formula !== undefined)
    if (!value || !formula) return value
    const isShared = attribute(formula, 'ref')?.includes(':')
    return { ...value, formula: true, locked: isShared ? 'other cells share its formula' : undefined }
  }
}

/** A cell merged down a column, such as a tier beside its rows, holds for each of those rows. */
function fillMergedCells(rows: ReadonlyMap<number, (Cell | undefined)[]>, xml: string): void {
  let visited = 0
  for (const merge of elements(xml, 'mergeCell')) {
    const [, letters, top, bottom] =
      /^([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})$/.exec(attribute(merge, 'ref') ?? '') ?? []
    const column = letters ? columnOfLetters(letters) : -1
    const cell = rows.get(Number(top))?.[column]
    for (let number = Number(top); cell && number <= Number(bottom); number++) {
      checkSheetSize(0, ++visited)
      const cells = rows.get(number)
      if (cells) cells[column] = { ...cell, locked: 'it is merged with other cells' }
    }
  }
}
