import { zipSync } from 'fflate'
import { applySplices, columnLetters, type NewCell, type SheetEdits, type Splice } from '../table'
import { cellsOf, rowNumber } from './read-sheet'
import { dateStyles, hasFormulas, RELATIONS_PART, WORKBOOK_PART, type Workbook } from './workbook'
import { attribute, element, elements, escapeXml, type XmlElement } from './xml'
import { damagedWorkbook, unpack } from './zip'

const CONTENT_TYPES_PART = '[Content_Types].xml'
const EMPTY: NewCell = { text: '', value: null }

type RowEdits = ReadonlyMap<number, NewCell>

/** Rewrites the edited cells in one sheet's XML. A removed row is emptied, so no formula's references move. */
export function patchWorkbook(workbook: Workbook, sheet: string, edits: SheetEdits): Uint8Array {
  const part = workbook.sheetParts.get(sheet) ?? ''
  const before = workbook.xml(part)
  const after = patchSheet(before, edits, dateStyles(workbook))
  const rewritten = new Map([[part, after]])
  const formulaCount = (xml: string): number => elements(xml, 'f').length
  if (hasFormulas(workbook)) {
    rewritten.set(WORKBOOK_PART, recalculatingOnLoad(workbook.xml(WORKBOOK_PART)))
  }

  // Excel calls a workbook corrupt if this index of formulas names a cell that has lost its own.
  const staleIndex = formulaCount(after) < formulaCount(before) ? workbook.partFor('calcChain') : ''
  for (const listing of staleIndex ? [CONTENT_TYPES_PART, RELATIONS_PART] : []) {
    rewritten.set(listing, workbook.xml(listing).replace(/<[^<>]*calcChain[^<>]*\/>/g, ''))
  }
  const parts = [...workbook.parts].filter(([name]) => name !== staleIndex)
  return zipSync(
    Object.fromEntries(
      parts.map(([name, entry]) => [
        name,
        rewritten.has(name) ? new TextEncoder().encode(rewritten.get(name)) : unpack(entry),
      ]),
    ),
  )
}

function patchSheet(xml: string, edits: SheetEdits, isDate: readonly boolean[]): string {
  const data = element(xml, 'sheetData')
  if (!data) throw damagedWorkbook()
  let number = 0
  const rows = new Map(elements(data.inner, 'row').map((row) => [(number = rowNumber(row, number)), row]))
  const [lastFilled = 0, model] =
    [...rows].findLast(([, row]) => cellsOf(row).some(({ cell }) => cell.inner)) ?? []
  const wanted = new Map(edits.cells)
  edits.addedRows.forEach((cells, index) => wanted.set(lastFilled + 1 + index, cells))
  for (const [number, row] of rows) {
    if (!edits.removedRows.has(number)) continue
    const emptied = cellsOf(row).filter(({ cell }) => !/<[^<>]*f [^<>]*ref=/.test(cell.inner))
    wanted.set(number, new Map(emptied.map(({ column }) => [column, EMPTY])))
  }

  const modelCells = new Map(model && cellsOf(model).map(({ column, cell }) => [column, cell]))
  const below = [...rows].filter(([number]) => number > lastFilled)
  const splices = [...wanted].map(([number, cells]): Splice => {
    const row = rows.get(number)
    const text = rowXml(data.prefix, number, row, cells, (column, old) => {
      const style = attribute(old ?? modelCells.get(column) ?? data, 's')
      return isDate[Number(style)] ? undefined : style
    })
    const start = row?.start ?? below.find(([other]) => other > number)?.[1].start ?? data.inner.length
    return { start: data.innerStart + start, end: data.innerStart + (row?.end ?? start), text }
  })
  const patched = applySplices(xml, splices)
  const lastRow = lastFilled + edits.addedRows.length
  return patched.replace(
    /(dimension ref="[A-Z]+\d+:[A-Z]+)(\d+)/,
    (_, start: string, end: string) => start + Math.max(Number(end), lastRow),
  )
}

function rowXml(
  prefix: string,
  number: number,
  row: XmlElement | undefined,
  edits: RowEdits,
  styleOf: (column: number, old: XmlElement | undefined) => string | undefined,
): string {
  const cells = row ? cellsOf(row) : []
  const splices = [...edits]
    .sort(([a], [b]) => a - b)
    .map(([column, value]): Splice => {
      const next = cells.find((other) => other.column >= column)
      const old = next?.column === column ? next.cell : undefined
      const start = next?.cell.start ?? cells.at(-1)?.cell.end ?? 0
      const text = cellXml(prefix, columnLetters(column) + number, styleOf(column, old), value)
      return { start, end: old?.end ?? start, text }
    })
  const inner = applySplices(row?.inner ?? '', splices)
  return `<${prefix}row${row?.attributes ?? ` r="${number}"`}>${inner}</${prefix}row>`
}

function cellXml(
  prefix: string,
  address: string,
  style: string | undefined,
  { text, value }: NewCell,
): string {
  const tag = (name: string, inner: string, attributes: string = ''): string =>
    `<${prefix}${name}${attributes}>${inner}</${prefix}${name}>`
  const attributes = ` r="${address}"${style === undefined ? '' : ` s="${Number(style)}"`}`
  if (value === null) return `<${prefix}c${attributes}/>`
  if (typeof value === 'number') return tag('c', tag('v', String(value)), attributes)
  return tag(
    'c',
    tag('is', tag('t', escapeXml(text), ' xml:space="preserve"')),
    `${attributes} t="inlineStr"`,
  )
}

/** Formulas that read a changed cell still hold their old results until the spreadsheet works them out again. */
function recalculatingOnLoad(xml: string): string {
  const settings = element(xml, 'calcPr')
  const before = ['definedNames', 'externalReferences', 'sheets']
    .map((name) => element(xml, name))
    .find(Boolean)
  if (!before) throw damagedWorkbook()
  const others = settings?.attributes.replace(/\sfullCalcOnLoad="\w*"/, '') ?? ''
  const text = `<${before.prefix}calcPr${others} fullCalcOnLoad="1"/>`
  return applySplices(xml, [{ start: settings?.start ?? before.end, end: settings?.end ?? before.end, text }])
}
