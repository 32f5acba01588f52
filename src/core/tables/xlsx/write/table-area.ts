import type { TableExtent } from '../../table'
import type { Area } from '../area'
import type { StoredRow } from '../stored-cells'

/** The records, with all their columns: those that are imported, and their neighbours up to an empty column. */
export function tableArea(rows: readonly StoredRow[], { headerRow, lastRow, columns }: TableExtent): Area {
  const used = new Set(
    rows
      .filter(({ number }) => number >= headerRow && number <= lastRow)
      .flatMap(({ cells }) => cells.flatMap(({ column, xml }) => (xml.inner ? column : []))),
  )
  let [left, right] = [Math.min(...columns), Math.max(...columns)]
  while (used.has(left - 1)) left--
  while (used.has(right + 1)) right++
  return { top: headerRow + 1, left, bottom: lastRow, right }
}
