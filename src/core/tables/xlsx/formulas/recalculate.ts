/**
 * A game's loader reads the result that is saved beside each formula, and recalculates nothing. So the results
 * that an edit reaches are worked out again, with those that a script never saved. All others stay as they are.
 */
import { checkSheetSize } from '../../limits'
import { applySplices, type Splice } from '../../table'
import { addressOf, cellCount, keyOf, overlaps, type Position } from '../area'
import {
  isHidden,
  storedRows,
  storedValue,
  type CellValue,
  type StoredCell,
  type StoredRow,
} from '../stored-cells'
import { sharedStrings, withParts, type Workbook } from '../workbook'
import { attribute, element, escapeXml, tag } from '../xml'
import { calculate, canWorkOut, type SheetValues } from './calculator'
import { dependentsOf, describeFormula, type Formula, type SheetArea } from './dependents'
import { nameResolver } from './names'

export interface Recalculated {
  readonly workbook: Workbook
  /** The addresses of the formulas that lost their saved results, as they could not be worked out. */
  readonly lost: readonly string[]
}

interface StoredSheet {
  readonly name: string
  readonly part: string
  readonly rows: readonly StoredRow[]
  readonly cells: ReadonlyMap<number, StoredCell>
  readonly formulas: readonly Formula[]
}

/** ROW changes when rows move, and SUBTOTAL has to see which of its cells are subtotals themselves. */
const ALWAYS_WORKED_OUT = /^(?:ROW|SUBTOTAL)$/i

/** Past this many cells read, about ten seconds' work, the formulas are left to the spreadsheet. */
const MAX_CELLS_READ = 200_000_000

function asksToRecalculate(workbook: Workbook): boolean {
  return /fullCalcOnLoad=["'](1|true)/.test(workbook.xml(workbook.mainPart))
}

export function recalculate(workbook: Workbook, changed: readonly SheetArea[]): Recalculated {
  const sheets = storedSheets(workbook)
  const strings = sharedStrings(workbook)
  const formulas = sheets.flatMap((sheet) => sheet.formulas)
  const unsaved = unsavedFormulas(formulas, strings, asksToRecalculate(workbook))
  const stale = dependentsOf(changed, formulas)
  const seeds = formulas.filter(
    (formula) => unsaved.has(formula) || formula.functions.some((name) => ALWAYS_WORKED_OUT.test(name)),
  )
  const due = [...new Set([...stale, ...seeds, ...dependentsOf(seeds, formulas)])]
  if (stale.size + seeds.length === 0) return { workbook, lost: [] }

  const workable = due.filter(canWorkOut)
  const results =
    cellsRead(sheets, workable) > MAX_CELLS_READ
      ? new Map<Formula, CellValue[]>()
      : calculate(
          sheets.map((sheet) => valuesOf(sheet, workable, strings)),
          workable,
        )
  const failed = due.filter((formula) => !results.has(formula))
  for (const formula of dependentsOf(failed, due)) results.delete(formula)

  const lost: string[] = []
  const parts = new Map<string, string>()
  for (const sheet of sheets) {
    const splices = sheet.formulas.flatMap((formula) => {
      const values = results.get(formula)
      if (!values && !stale.has(formula) && !unsaved.has(formula)) return []
      if (!values && storedValue(formula.cell.xml, strings) !== undefined)
        lost.push(`${sheet.name}!${addressOf(formula.cell)}`)
      return positionsOf(formula).flatMap((at, index) => {
        const cell = sheet.cells.get(keyOf(at))
        const value = values?.[index]
        return cell && value !== storedValue(cell.xml, strings) ? withResult(cell, value) : []
      })
    })
    if (splices.length > 0) parts.set(sheet.part, applySplices(workbook.xml(sheet.part), splices))
  }
  return { workbook: withParts(workbook, parts), lost }
}

function storedSheets(workbook: Workbook): StoredSheet[] {
  const resolveNames = nameResolver(workbook)
  return [...workbook.sheetParts].map(([name, part]) => {
    const rows = storedRows(workbook.xml(part))
    const cells = rows.flatMap((row) => row.cells)
    let size = 0
    const formulas = cells.flatMap((cell) => {
      if (!cell.formula) return []
      checkSheetSize(0, (size += cellCount(cell.formula.area)))
      return describeFormula(name, cell, {
        ...cell.formula,
        text: resolveNames(cell.formula.text, name, cell),
      })
    })
    return { name, part, rows, formulas, cells: new Map(cells.map((cell) => [keyOf(cell), cell])) }
  })
}

/** Scripts cannot calculate: openpyxl saves no result, and XlsxWriter saves 0 and asks for a recalculation. */
function unsavedFormulas(
  formulas: readonly Formula[],
  strings: readonly string[],
  isAsked: boolean,
): Set<Formula> {
  const saved = formulas.map(({ cell }) => storedValue(cell.xml, strings))
  const hasNoResults = saved.every((value) => !value)
  const isPlaceholder = (formula: Formula): boolean =>
    (isAsked && hasNoResults) || ((isAsked || hasNoResults) && canWorkOut(formula))
  return new Set(
    formulas.filter(
      (formula, index) => saved[index] === undefined || (saved[index] === 0 && isPlaceholder(formula)),
    ),
  )
}

function positionsOf({ area }: SheetArea): Position[] {
  const width = area.right - area.left + 1
  return Array.from({ length: cellCount(area) }, (_, index) => ({
    row: area.top + Math.floor(index / width),
    column: area.left + (index % width),
  }))
}

/** Counts one column of each range, which is what a lookup searches. */
function cellsRead(sheets: readonly StoredSheet[], formulas: readonly Formula[]): number {
  const heights = new Map(sheets.map(({ name, rows }) => [name.toLowerCase(), rows.length]))
  return formulas
    .flatMap(({ reads }) => reads)
    .reduce((sum, { sheet, area }) => sum + Math.min(area.bottom - area.top + 1, heights.get(sheet) ?? 0), 0)
}

function valuesOf(
  { name, rows, cells }: StoredSheet,
  formulas: readonly Formula[],
  strings: readonly string[],
): SheetValues {
  const isHere = ({ sheet }: SheetArea): boolean => sheet === name.toLowerCase()
  const spans = new Map(
    formulas
      .flatMap(({ reads }) => reads.filter(isHere))
      .map(({ area }) => [`${area.left} ${area.right}`, { ...area, top: 0, bottom: 0 }]),
  )
  const readsAnything = formulas.some((formula) => formula.readsAnything)
  const columns = new Set([...cells.values()].map(({ column }) => column))
  for (const column of readsAnything ? [] : columns) {
    const area = { top: 0, bottom: 0, left: column, right: column }
    if (![...spans.values()].some((span) => overlaps(span, area))) columns.delete(column)
  }
  const worked = new Set(formulas.filter(isHere).flatMap(positionsOf).map(keyOf))
  const values = [...cells].flatMap(([key, { row, column, xml }]) => {
    const value = columns.has(column) && !worked.has(key) ? storedValue(xml, strings) : undefined
    return value === undefined ? [] : { row, column, value }
  })
  return {
    name,
    values,
    hiddenRows: rows.filter(({ xml }) => isHidden(xml, 'ht')).map(({ number }) => number),
  }
}

function withResult({ xml }: StoredCell, value: CellValue | undefined): Splice {
  const { prefix, start, end, inner } = xml
  const formula = element(inner, 'f')
  const type = { string: 'str', boolean: 'b', object: 'e' }[typeof value as string]
  const text =
    typeof value === 'object' ? value.error : String(typeof value === 'boolean' ? Number(value) : value)
  const attributes =
    attribute(xml, 't') === type
      ? xml.attributes
      : xml.attributes.replace(/\st=["']\w*["']/, '') + (type ? ` t="${type}"` : '')
  const result = value === undefined ? '' : `<${prefix}v>${escapeXml(text)}</${prefix}v>`
  return {
    start,
    end,
    text: tag(prefix, 'c', inner.slice(formula?.start ?? 0, formula?.end ?? 0) + result, attributes),
  }
}
