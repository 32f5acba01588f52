/** The XLSX libraries read error cells as empty and hide formulas and date formats; an import must see all three. */
import { checkColumnCount, checkSheetSize, MAX_COLUMNS } from '../limits'
import { isEmpty, type Cell, type Sheet } from '../table'
import { cellCount, parseArea, type Area } from './area'
import { recalculate } from './formulas/recalculate'
import { mergesOf } from './merges'
import { cellReader } from './read-cell'
import { cellsOf, isHidden } from './stored-cells'
import { filledRows, type FilledRows } from './filled-rows'
import type { Workbook } from './workbook'
import { attribute, element, elements } from './xml'

type Rows = ReadonlyMap<number, (Cell | undefined)[]>

const withAllResults = new WeakMap<Workbook, Workbook>()

export function readSheet(workbook: Workbook, name: string): Sheet {
  const sheet = toSheet(workbook, name, filledRows(workbook, name))
  const mayLackResult = (cell: Cell | undefined): boolean =>
    cell?.formula === true && (cell.type === 'uncomputed' || cell.text === '0')
  if (!sheet.rows.some(({ cells }) => cells.some(mayLackResult))) return sheet

  const complete = withAllResults.get(workbook) ?? recalculate(workbook, []).workbook
  withAllResults.set(workbook, complete)
  return complete === workbook ? sheet : toSheet(complete, name, filledRows(complete, name))
}

function toSheet(workbook: Workbook, name: string, { filled, head, tail }: FilledRows): Sheet {
  const readCell = cellReader(workbook)
  const rows = new Map<number, (Cell | undefined)[]>()
  const arrays: Area[] = []
  let [count, width] = [0, 0]
  for (const [number, row] of filled) {
    const cells: (Cell | undefined)[] = []
    for (const { column, cell } of cellsOf(row)) {
      const value = cell.inner === '' ? undefined : readCell(cell)
      if (!value) continue
      checkColumnCount(column + 1)
      cells[column] = value
      const formula = value.formula ? element(cell.inner, 'f') : undefined
      const area =
        formula && attribute(formula, 't') !== 'shared' ? parseArea(attribute(formula, 'ref')) : undefined
      if (area && cellCount(area) > 1) arrays.push(area)
    }
    width = Math.max(width, cells.length)
    checkSheetSize(rows.size, (count += cells.length))
    if (!cells.every(isEmpty)) rows.set(number, cells)
  }

  spread(rows, width, arrays, (cell) => ({
    ...(cell ?? { type: 'uncomputed', text: '' }),
    formula: true,
    locked: 'it is part of an array formula',
  }))
  // A cell merged down a column, such as a tier beside its rows, holds for each of those rows.
  spread(rows, width, mergesOf(tail), (_, { top, left }, column) => ({
    ...((column === left ? rows.get(top)?.[left] : undefined) ?? { type: 'text', text: '' }),
    locked: 'it is merged with other cells',
  }))
  const hiddenRows = new Set([...filled].flatMap(([number, row]) => (isHidden(row, 'ht') ? number : [])))
  return {
    name,
    rows: [...rows].map(([number, cells]) => ({ number, cells, hidden: hiddenRows.has(number) })),
    hiddenColumns: hiddenColumns(head),
  }
}

function spread(
  rows: Rows,
  width: number,
  areas: readonly Area[],
  make: (cell: Cell | undefined, area: Area, column: number) => Cell,
): void {
  const lastRow = [...rows.keys()].at(-1) ?? 0
  let visited = 0
  for (const area of areas) {
    for (let number = area.top; number <= Math.min(area.bottom, lastRow); number++) {
      const cells = rows.get(number)
      checkSheetSize(0, ++visited)
      for (let column = area.left; cells && column <= Math.min(area.right, width - 1); column++) {
        if (column > area.left) checkSheetSize(0, ++visited)
        cells[column] = make(cells[column], area, column)
      }
    }
  }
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
