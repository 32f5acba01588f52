/** Keeps what points at a sheet's cells pointing at them when they move. */
import { applySplices, type Splice } from '../../table'
import { areaText, type Area, type Position } from '../area'
import { isSameName, referenceText, rewriteFormula, type Reference } from '../formulas/references'
import { formulaXml, storedRows, type StoredCell } from '../stored-cells'
import { withParts, type Workbook } from '../workbook'
import { element, escapeXml, tag, unescapeXml } from '../xml'

/** Where a reference is to point. `holder` is the cell with the formula, if that is on the same sheet. */
export type Move = (reference: Reference, holder?: Position) => Area

/** The elements with a formula in them, apart from a cell's: in names, rules, tables and charts. */
const FORMULA_ELEMENT =
  /(<(?:\w+:)?(?:f|formula[12]?|sqref|definedName|calculatedColumnFormula|totalsRowFormula)(?:\s[^<>]*)?(?<!\/)>)([^<]+)/g
const SHEET_DATA = /(<(?:\w+:)?sheetData[\s>].*<\/(?:\w+:)?sheetData>)/s
const CHART_PART = /\/charts\/[^/]+\.xml$/i

export function movedFormula(formula: string, move: (reference: Reference) => Area | undefined): string {
  return rewriteFormula(formula, {
    reference(reference, prefix) {
      const area = move(reference)
      return area && areaText(area) !== areaText(reference.area)
        ? referenceText(reference, area, prefix)
        : undefined
    },
  })
}

export function moveReferences(workbook: Workbook, sheet: string, move: Move): Workbook {
  const ownPart = workbook.sheetParts.get(sheet) ?? ''
  const tables = workbook.relations(ownPart).flatMap(({ role, part }) => (role === 'table' ? part : []))
  const charts = [...workbook.parts.keys()].filter((part) => CHART_PART.test(part))
  const parts = new Map<string, string>()
  for (const part of [...workbook.sheetParts.values(), workbook.mainPart, ...tables, ...charts]) {
    const isOwn = part === ownPart || tables.includes(part)
    const moved = (formula: string, holder?: Position): string =>
      movedFormula(formula, (reference) => {
        const isMoved = reference.sheet === undefined ? isOwn : isSameName(reference.sheet, sheet)
        return isMoved ? move(reference, isOwn ? holder : undefined) : undefined
      })
    const movedElement = (whole: string, opening: string, stored: string): string => {
      const [before, after] = [unescapeXml(stored), moved(unescapeXml(stored))]
      return after === before ? whole : opening + escapeXml(after)
    }
    const before = workbook.xml(part)
    const after = before
      .split(SHEET_DATA)
      .map((piece, index) =>
        index === 1 ? rewriteCellFormulas(piece, moved) : piece.replace(FORMULA_ELEMENT, movedElement),
      )
      .join('')
    if (after !== before) parts.set(part, after)
  }
  return withParts(workbook, parts)
}

/** Cells that share a formula each get their own, once one of them changes or `standsAlone`. */
export function rewriteCellFormulas(
  sheet: string,
  rewrite: (formula: string, holder: Position) => string,
  standsAlone: (cell: StoredCell) => boolean = () => false,
): string {
  const formulas = storedRows(sheet).flatMap(({ cells }) =>
    cells.flatMap((cell) =>
      cell.formula ? { cell, ...cell.formula, after: rewrite(cell.formula.text, cell) } : [],
    ),
  )
  const broken = new Set(
    formulas.filter(({ cell, text, after }) => after !== text || standsAlone(cell)).map(({ group }) => group),
  )
  const splices = formulas.flatMap(({ cell: { xml }, text, after, group }): Splice[] => {
    const stored = element(xml.inner, 'f')
    if (!stored || (group === undefined ? after === text : !broken.has(group))) return []
    const written =
      group === undefined
        ? tag(xml.prefix, 'f', escapeXml(after), stored.attributes)
        : formulaXml(xml.prefix, after)
    return [{ start: xml.innerStart + stored.start, end: xml.innerStart + stored.end, text: written }]
  })
  return applySplices(sheet, splices)
}

export function unshared(sheet: string, standsAlone: (cell: StoredCell) => boolean): string {
  return rewriteCellFormulas(sheet, (formula) => formula, standsAlone)
}
