/** A removed record is emptied, so that nothing else in the workbook has to move. */
import { InputError } from '../../../problem'
import type { SheetEdits } from '../../table'
import { addressOf, areaAt, cellCount, contains, keyOf, overlaps, type Area, type Position } from '../area'
import { isSameName, referencesOf } from '../formulas/references'
import { mergesOf, withMerges } from '../merges'
import { storedRows, type StoredCell } from '../stored-cells'
import { withParts, type Workbook } from '../workbook'
import { attribute } from '../xml'
import { moveReferences, unshared } from './move-references'
import { writeCells, type CellWrite } from './write-cells'

export function removeRows(workbook: Workbook, sheet: string, table: Area, edits: SheetEdits): Workbook {
  const part = workbook.sheetParts.get(sheet) ?? ''
  const isRemoved = (at: Position): boolean => edits.removedRows.has(at.row) && contains(table, at)
  const xml = unshared(workbook.xml(part), isRemoved)
  const cells = storedRows(xml).flatMap((row) => row.cells)
  const byKey = new Map(cells.map((cell) => [keyOf(cell), cell]))
  const arrays = cells.flatMap(({ formula }) => (formula && cellCount(formula.area) > 1 ? formula.area : []))
  const writes = cells
    .filter((cell) => isRemoved(cell) && !arrays.some((area) => contains(area, cell)))
    .map(({ row, column, xml }): CellWrite => ({ row, column, style: attribute(xml, 's') }))

  // A merged value is stored in its first row alone, so it moves to the first that stays.
  const moves = new Map<number, Position>()
  const merges = mergesOf(xml).flatMap((area): Area[] => {
    if (!overlaps(area, table)) return [area]
    let { top, bottom } = area
    while (top <= bottom && edits.removedRows.has(top)) top++
    while (bottom >= top && edits.removedRows.has(bottom)) bottom--
    if (top > bottom) return []
    const first = byKey.get(keyOf({ row: area.top, column: area.left }))
    if (first && top > area.top) {
      const to = { row: top, column: area.left }
      moves.set(keyOf(first), to)
      writes.push({
        ...to,
        style: attribute(first.xml, 's'),
        content: { inner: first.xml.inner, type: attribute(first.xml, 't') },
      })
    }
    return [{ ...area, top, bottom }]
  })

  const isImported = (cell: StoredCell): boolean =>
    contains(table, cell) && edits.extent.columns.includes(cell.column)
  refuseLosingInputs(
    sheet,
    cells.filter(
      (cell) => isImported(cell) && !isRemoved(cell) && !edits.cells.get(cell.row)?.has(cell.column),
    ),
    (at) => isRemoved(at) && !moves.has(keyOf(at)),
  )

  const emptied = withParts(workbook, [[part, withMerges(writeCells(xml, writes), merges)]])
  if (moves.size === 0) return emptied
  return moveReferences(emptied, sheet, ({ area, shape }) => {
    const to = shape === 'cell' ? moves.get(keyOf({ row: area.top, column: area.left })) : undefined
    return to ? areaAt(to) : area
  })
}

/** A record whose health is `=B2*2` would drop to 0, without a word, once row 2 is emptied. */
function refuseLosingInputs(
  sheet: string,
  staying: readonly StoredCell[],
  isLost: (at: Position) => boolean,
): void {
  for (const cell of staying) {
    const input = referencesOf(cell.formula?.text ?? '').find(
      ({ sheet: other = sheet, shape, area }) =>
        shape === 'cell' && isSameName(other, sheet) && isLost({ row: area.top, column: area.left }),
    )
    if (!input) continue
    throw new InputError(
      `Row ${input.area.top} cannot be removed, as the formula in ${addressOf(cell)} reads it. Change that formula first.`,
    )
  }
}
