import { zipSync } from 'fflate'
import { firstFew } from '../../../wording/lists'
import { applySplices, type PatchedFile, type SheetEdits } from '../../table'
import { areaAt, contains, keyOf, type Area, type Position } from '../area'
import { recalculate } from '../formulas/recalculate'
import { dragged } from '../formulas/references'
import { formulaXml, sheetData, storedRows } from '../stored-cells'
import { numberFormats } from '../number-formats'
import { hasFormulas, relationsPartOf, withParts, type Workbook } from '../workbook'
import { attribute, element } from '../xml'
import { damagedWorkbook, unpack } from '../zip'
import { makeRoom } from './make-room'
import { removeRows } from './remove-rows'
import { tableArea } from './table-area'
import { contentOf, writeCells, type CellWrite } from './write-cells'

const CONTENT_TYPES_PART = '[Content_Types].xml'
const NAMED_FORMULAS = 5

/** Makes the edits in the workbook's own XML, so that all that they do not reach stays as it is. */
export function patchWorkbook(original: Workbook, sheet: string, edits: SheetEdits): PatchedFile {
  const part = original.sheetParts.get(sheet) ?? ''
  const table = tableArea(storedRows(original.xml(part)), edits.extent)
  const added = edits.addedRows.length
  let workbook = added > 0 ? makeRoom(original, sheet, table, added) : original
  const writes = cellWrites(workbook, part, table, edits)
  workbook = withParts(workbook, [[part, writeCells(workbook.xml(part), writes)]])
  if (edits.removedRows.size > 0) workbook = removeRows(workbook, sheet, table, edits)
  if (!hasFormulas(original)) return { bytes: pack(workbook) }

  const emptied = [...edits.removedRows].map((row) => ({ ...table, top: row, bottom: row }))
  const changed = [...writes.map(areaAt), ...emptied].map((area) => ({ sheet: sheet.toLowerCase(), area }))
  const { workbook: recalculated, lost } = recalculate(workbook, changed)
  const formulaCount = (xml: string): number => xml.split(/<(?:\w+:)?f[\s/>]/).length
  const isIndexStale =
    added + edits.removedRows.size > 0 ||
    formulaCount(workbook.xml(part)) !== formulaCount(original.xml(part))
  const marked = recalculatingOnLoad(recalculated)
  return { bytes: pack(isIndexStale ? withoutFormulaIndex(marked) : marked), warnings: lostResults(lost) }
}

/** A new record is styled like the last one, and takes its formulas where it has no value of its own. */
function cellWrites(workbook: Workbook, part: string, table: Area, edits: SheetEdits): CellWrite[] {
  const { prefix } = sheetData(workbook.xml(part))
  const rows = storedRows(workbook.xml(part))
  const cells = new Map(rows.flatMap((row) => row.cells.map((cell) => [keyOf(cell), cell])))
  const formats = numberFormats(workbook)
  const styleAt = (at: Position): string | undefined => {
    const cell = cells.get(keyOf(at))
    return cell && attribute(cell.xml, 's')
  }
  const styleOf = (at: Position): string | undefined =>
    styleAt(at) ??
    (at.row > table.bottom && table.bottom >= table.top ? styleAt({ ...at, row: table.bottom }) : undefined)
  const models =
    rows.find(({ number }) => number === table.bottom)?.cells.filter((cell) => contains(table, cell)) ?? []
  const newRows = edits.addedRows.map((values, index) => [table.bottom + 1 + index, values] as const)

  const copies = newRows.flatMap(([row]) =>
    models.flatMap(({ column, formula }): CellWrite[] => {
      if (cells.get(keyOf({ row, column }))?.xml.inner) return []
      const isCopied = formula?.kind === 'normal'
      const content = isCopied
        ? { inner: formulaXml(prefix, dragged(formula.text, row - table.bottom, 0)) }
        : undefined
      const style = styleOf({ row, column })
      return content || style ? [{ row, column, style, content }] : []
    }),
  )
  const values = [...edits.cells, ...newRows].flatMap(([row, values]) =>
    [...values].map(([column, value]): CellWrite => {
      const style = styleOf({ row, column })
      return {
        row,
        column,
        style: formats[Number(style)] === 'date' ? undefined : style,
        content: contentOf(prefix, value),
      }
    }),
  )
  return [...copies, ...values]
}

function lostResults(addresses: readonly string[]): string[] {
  if (addresses.length === 0) return []
  const names = firstFew(addresses, NAMED_FORMULAS)
  return [
    `Some formulas could not be worked out here, and now have no saved result: ${names}. Open the workbook in a spreadsheet and save it.`,
  ]
}

/** The spreadsheet has the last word on its formulas. */
function recalculatingOnLoad(workbook: Workbook): Workbook {
  const xml = workbook.xml(workbook.mainPart)
  const settings = element(xml, 'calcPr')
  const before = ['definedNames', 'externalReferences', 'sheets']
    .map((name) => element(xml, name))
    .find(Boolean)
  if (!before) throw damagedWorkbook()
  const others = settings?.attributes.replace(/\sfullCalcOnLoad=["']\w*["']/, '') ?? ''
  const text = `<${before.prefix}calcPr${others} fullCalcOnLoad="1"/>`
  const splice = { start: settings?.start ?? before.end, end: settings?.end ?? before.end, text }
  return withParts(workbook, [[workbook.mainPart, applySplices(xml, [splice])]])
}

/** Excel calls a workbook corrupt if this index names a cell that has no formula, and makes it anew if it is gone. */
function withoutFormulaIndex(workbook: Workbook): Workbook {
  const index = workbook.partFor('calcChain')
  if (!index) return workbook
  const listings = [CONTENT_TYPES_PART, relationsPartOf(workbook.mainPart)].map((name): [string, string] => [
    workbook.partNamed(name),
    workbook.xml(name).replace(/<[^<>]*calcChain[^<>]*\/>/gi, ''),
  ])
  return {
    ...withParts(workbook, listings),
    parts: new Map([...workbook.parts].filter(([name]) => name !== index)),
  }
}

function pack({ parts, rewritten }: Workbook): Uint8Array {
  const contents = [...parts].map(([name, entry]) => {
    const xml = rewritten.get(name)
    return [name, xml === undefined ? unpack(entry) : new TextEncoder().encode(xml)] as const
  })
  return zipSync(Object.fromEntries(contents))
}
