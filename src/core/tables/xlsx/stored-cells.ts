/** The rows and cells of a sheet's XML, as they are stored. */
import { columnOfLetters } from '../table'
import { addressOf, areaAt, parseArea, type Area, type Position } from './area'
import { dragged } from './formulas/references'
import { richText } from './workbook'
import { attribute, element, elements, escapeXml, tag, unescapeXml, type XmlElement } from './xml'
import { damagedWorkbook } from './zip'

/** A date is its serial number, as it is to a formula. */
export type CellValue = number | string | boolean | { readonly error: string }

export interface StoredFormula {
  /** As it reads in this very cell, also where it is stored once for many. */
  readonly text: string
  /** The cells that hold its results: several, for an array formula. */
  readonly area: Area
  readonly kind: string
  /** The same for all the cells that share one stored text. */
  readonly group?: string
}

export interface StoredCell extends Position {
  /** Its offsets are in the sheet's XML. */
  readonly xml: XmlElement
  readonly formula?: StoredFormula
}

export interface StoredRow {
  readonly number: number
  readonly xml: XmlElement
  readonly cells: readonly StoredCell[]
}

/** Rows and cells may leave out their address, and then follow the one before. */
export function rowNumber(row: XmlElement, previous: number): number {
  const number = Number(attribute(row, 'r') ?? previous + 1)
  if (!Number.isSafeInteger(number) || number <= previous) throw damagedWorkbook()
  return number
}

export function cellsOf(row: XmlElement): { column: number; cell: XmlElement }[] {
  let column = -1
  return elements(row.inner, 'c', row.innerStart).map((cell) => {
    const letters = /^[A-Z]{1,3}/i.exec(attribute(cell, 'r') ?? '')
    column = letters ? columnOfLetters(letters[0]) : column + 1
    return { column, cell }
  })
}

export function sheetData(sheet: string): XmlElement {
  const data = element(sheet, 'sheetData')
  if (!data) throw damagedWorkbook()
  return data
}

export function storedRows(sheet: string): StoredRow[] {
  const data = sheetData(sheet)
  const shared = new Map<string, Position & { text: string }>()

  function formulaOf(cell: XmlElement, at: Position): StoredFormula | undefined {
    const stored = element(cell.inner, 'f')
    if (!stored) return undefined
    const [text, kind = 'normal'] = [unescapeXml(stored.inner), attribute(stored, 't')]
    if (kind !== 'shared')
      return { text, kind, area: (kind !== 'normal' && parseArea(attribute(stored, 'ref'))) || areaAt(at) }
    const group = attribute(stored, 'si') ?? ''
    if (text) shared.set(group, { ...at, text })
    const first = shared.get(group) ?? { ...at, text }
    return {
      kind: 'normal',
      group,
      area: areaAt(at),
      text: text || dragged(first.text, at.row - first.row, at.column - first.column),
    }
  }

  let number = 0
  return elements(data.inner, 'row', data.innerStart).map((xml) => {
    const row = (number = rowNumber(xml, number))
    const cells = cellsOf(xml).map(({ column, cell }) => ({
      row,
      column,
      xml: cell,
      formula: formulaOf(cell, { row, column }),
    }))
    return { number, xml, cells }
  })
}

/** Undefined for an empty cell, and for a formula that was saved with no result. */
export function storedValue(cell: XmlElement, strings: readonly string[]): CellValue | undefined {
  const type = attribute(cell, 't')
  const saved = element(cell.inner, 'v')
  if (type === 'inlineStr' && !saved) return richText(cell.inner)
  if (!saved) return undefined
  const text = unescapeXml(saved.inner)
  if (type === 'str' || type === 'inlineStr') return text
  if (text === '') return undefined
  if (type === 'b') return /^(1|true)$/i.test(text)
  if (type === 'e') return { error: text }
  if (type === 'd') return text
  if (type !== 's') return Number(text)
  if (strings[Number(text)] === undefined) throw damagedWorkbook()
  return strings[Number(text)]
}

export function isHidden(line: XmlElement, size: 'ht' | 'width'): boolean {
  return /^(1|true)$/.test(attribute(line, 'hidden') ?? '') || Number(attribute(line, size)) === 0
}

export function cellXml(
  prefix: string,
  at: Position,
  style: string | undefined,
  inner: string,
  type?: string,
): string {
  const attributes = ` r="${addressOf(at)}"${style === undefined ? '' : ` s="${Number(style)}"`}`
  return tag(prefix, 'c', inner, type ? `${attributes} t="${type}"` : attributes)
}

export function formulaXml(prefix: string, formula: string): string {
  return tag(prefix, 'f', escapeXml(formula))
}
