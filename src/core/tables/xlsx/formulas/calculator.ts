/** Works formulas out with IronCalc, a spreadsheet engine. */
import { fromBase64 } from '@exodus/bytes/base64.js'
import { initSync, Model } from '@ironcalc/wasm'
import wasm from '@ironcalc/wasm/wasm_bg.wasm?url&inline'
import { memoize } from '../../../memo'
import { cellCount, type Position } from '../area'
import type { CellValue } from '../stored-cells'
import { attribute } from '../xml'
import type { Formula } from './dependents'
import { rewriteFormula } from './references'

export interface SheetValues {
  readonly name: string
  /** Without the cells of the formulas that are to be worked out. */
  readonly values: readonly (Position & { readonly value: CellValue })[]
  readonly hiddenRows: readonly number[]
}

const CELL_TYPES = { number: 1, text: 2, boolean: 4 }
const ALL_DIGITS = '0.00000000000000E+00'

/** Any other error may be the engine's own shortcoming, where a spreadsheet would have an answer. */
const TRUSTED_ERRORS = ['#DIV/0!', '#N/A']

/** A spreadsheet rounds the 15 digits that it shows, so INT(100*1.15) is 115. IronCalc rounds the binary number. */
const DECIMAL_ROUNDING = new Map([
  ['INT', 'FLOOR.MATH'],
  ['ROUND', 'LAMBDA(x_,n_,ROUND(x_*10^n_,0)/10^n_)'],
])

const knownFunctions = new Map<string, boolean>()
let isLoaded = false

function withModel<T>(work: (model: Model) => T): T {
  if (!isLoaded) initSync({ module: fromBase64(wasm.slice(wasm.indexOf(',') + 1)) })
  isLoaded = true
  const model = new Model('workbook', 'en', 'UTC', 'en')
  const result = work(model)
  model.free()
  return result
}

/** Asked beforehand, because IFERROR would pass an unknown function off as an answer. */
export function canWorkOut({ kind, text, functions, reads }: Formula): boolean {
  const isKnown = (name: string): boolean =>
    memoize(knownFunctions, name, () =>
      withModel((model) => {
        model.setUserInput(0, 1, 1, `=${name}()`)
        return model.getFormattedCellValue(0, 1, 1) !== '#NAME?'
      }),
    )
  const readsElsewhere =
    reads.some(({ sheet }) => /[[:]/.test(sheet)) || text.replace(/"[^"]*"/g, '').includes('[')
  return kind !== 'dataTable' && text !== '' && !readsElsewhere && functions.every(isKnown)
}

/** Each formula's results, row by row. One that could not be worked out is left out. */
export function calculate(
  sheets: readonly SheetValues[],
  formulas: readonly Formula[],
): Map<Formula, CellValue[]> {
  const indexes = new Map(sheets.map(({ name }, index) => [name.toLowerCase(), index]))
  try {
    return withModel((model) => {
      model.pauseEvaluation()
      sheets.forEach((sheet, index) => enterSheet(model, index, sheet))
      for (const formula of formulas) enterFormula(model, indexes.get(formula.sheet) ?? 0, formula)
      model.evaluate()
      const results = new Map<Formula, CellValue[]>()
      for (const formula of formulas) {
        const values = resultsOf(model, indexes.get(formula.sheet) ?? 0, formula)
        if (values) results.set(formula, values)
      }
      return results
    })
  } catch {
    // The engine gives up on a chain of thousands of formulas, each of which reads one further down.
    return new Map()
  }
}

function enterSheet(model: Model, index: number, { name, values, hiddenRows }: SheetValues): void {
  if (index > 0) model.newSheet()
  model.renameSheet(index, name)
  for (const { row, column, value } of values) {
    const input = typeof value === 'object' ? value.error : `${typeof value === 'string' ? "'" : ''}${value}`
    model.setUserInput(index, row, column + 1, input)
  }
  for (const row of hiddenRows) model.setRowsHidden(index, row, row, true)
}

function boundsOf(sheet: number, { area }: Formula): Parameters<Model['updateRangeStyle']>[0] {
  return {
    sheet,
    row: area.top,
    column: area.left + 1,
    width: area.right - area.left + 1,
    height: area.bottom - area.top + 1,
  }
}

/** The other kind of array formula spills, over as many cells as it has results. */
function isFixedArray({ kind, cell }: Formula): boolean {
  return kind === 'array' && attribute(cell.xml, 'cm') === undefined
}

function enterFormula(model: Model, sheet: number, formula: Formula): void {
  const { row, column, width, height } = boundsOf(sheet, formula)
  const text = rewriteFormula(formula.text, {
    name: (name, _, isCall) => (isCall ? DECIMAL_ROUNDING.get(name.toUpperCase()) : undefined),
  })
  if (isFixedArray(formula)) model.setUserArrayFormula(sheet, row, column, width, height, `=${text}`)
  else model.setUserInput(sheet, row, column, `=${text}`)
}

function resultsOf(model: Model, sheet: number, formula: Formula): CellValue[] | undefined {
  const bounds = boundsOf(sheet, formula)
  const { row, column, width, height } = bounds
  const structure = model.getCellArrayStructure(sheet, row, column)
  const spill =
    typeof structure === 'object' && 'DynamicAnchor' in structure ? structure.DynamicAnchor : [1, 1]
  if (!isFixedArray(formula) && (spill[0] !== width || spill[1] !== height)) return undefined

  // The engine gives a result only as the text that its cell shows.
  model.updateRangeStyle(bounds, 'num_fmt', ALL_DIGITS)
  const values = Array.from({ length: cellCount(formula.area) }, (_, index): CellValue | undefined => {
    const at = [sheet, row + Math.floor(index / width), column + (index % width)] as const
    const [type, text] = [model.getCellType(...at), model.getFormattedCellValue(...at)]
    if (type === CELL_TYPES.number) return Number.isFinite(Number(text)) ? Number(text) : undefined
    if (type === CELL_TYPES.text) return text
    if (type === CELL_TYPES.boolean) return text === 'TRUE'
    return TRUSTED_ERRORS.includes(text) ? { error: text } : undefined
  })
  return values.every((value) => value !== undefined) ? values : undefined
}
