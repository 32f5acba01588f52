/** From a sheet and its columns to a table that is ready to be read. Import and write-back both come this way. */
import { InputError } from '../../problem'
import type { ListName } from '../../project/fields'
import { splitDamageType } from '../cells/annotation'
import { marksShown, numberStyle, type NumberStyle } from '../cells/numbers'
import { looksNumeric } from '../cells/read-cell'
import { checkSheetSize } from '../limits'
import type { SavedReading } from '../saved-reading'
import { typicalCell, type Cell, type TableFile } from '../table'
import { isTarget, targetField } from '../targets'
import { columnCertainty, numbersIn } from './decimal-mark'
import { readLayout } from './layout'
import { brokenReference, nestedRows } from './nested-rows'
import { sortRows } from './not-data'
import { withSavedPaths } from './paths'
import type { ProjectNames } from './project-names'
import type { TableColumn } from './reading-types'
import { secondHeader } from './row-faults'
import { savedColumns } from './saved-columns'
import { powersOf } from './scale'
import type { Layout, MappedColumn, Source } from './source'

type Settings = Pick<SavedReading, 'decimal' | 'hiddenRows'> & {
  /** Whether cells of damage give the damage type too. Default: where any does, and no column has it. */
  readonly typeInDamage?: boolean
}

export function toSource(
  file: TableFile,
  layout: Layout,
  list: ListName,
  allColumns: readonly TableColumn[],
  names: ProjectNames,
  { decimal, hiddenRows = false, typeInDamage }: Settings,
): Source {
  const mapped = allColumns.filter(
    (column): column is TableColumn & { target: string } => column.target !== null,
  )
  checkSheetSize(layout.rows.length, layout.rows.length * mapped.length)
  const { rows, skipped } = layout.sheet.nested
    ? nestedRows(layout, list, mapped, names)
    : sortRows(layout, list, mapped, names, hiddenRows)
  const cellsOf = ({ index }: TableColumn): (Cell | undefined)[] => rows.map(({ cells }) => cells[index])
  const numeric = mapped.filter(({ target }) => ['number', 'damage'].includes(targetField(list, target).kind))
  const shown = marksShown(numeric.flatMap(cellsOf).flatMap(numbersIn))
  const style: NumberStyle = decimal ? { decimal, certainty: 'known' } : numberStyle(shown, file.delimiter)

  const columns = mapped.map((column): MappedColumn => {
    const field = targetField(list, column.target)
    const model = typicalCell(rows, column.index)
    if (!numeric.includes(column)) return { ...column, style: { ...style, certainty: 'known', model } }
    const cells = cellsOf(column)
    return {
      ...column,
      style: {
        decimal: style.decimal,
        certainty: decimal ? 'known' : columnCertainty(cells, field, style, shown),
        powers: field.kind === 'number' ? powersOf(column.scale, names.useOf(column.target)) : undefined,
        model,
      },
    }
  })
  const damage = columns.find(({ target }) => target === 'damage')
  if (damage && isTarget(list, 'damageType') && !columns.some(({ target }) => target === 'damageType')) {
    const hasTypes =
      typeInDamage ??
      cellsOf(damage).some((cell) => looksNumeric(cell, 'damage') && splitDamageType(cell?.text.trim() ?? ''))
    if (hasTypes) columns.push({ ...damage, target: 'damageType', style: { ...style, inDamage: true } })
  }
  const targets = new Set(columns.map(({ target }) => target))
  return {
    ...layout,
    rows,
    skipped,
    list,
    columns,
    style,
    targets,
    secondHeader: secondHeader(layout, rows, list),
  }
}

/** The table exactly as its saved mapping reads it, with nothing recognised anew. */
export function savedSource(
  file: TableFile,
  saved: SavedReading & { readonly list: ListName; readonly sheet?: string },
  names: ProjectNames,
): Source {
  const { list, sheet = '', headerRow } = saved
  if (!file.sheetNames.includes(sheet))
    throw new InputError(`Its table ${sheet && `"${sheet}" `}is gone. Import the file again.`)
  const layout = readLayout(
    withSavedPaths(file.sheet(sheet), saved),
    list,
    headerRow === 0 ? 0 : undefined,
    saved,
  )
  const found = savedColumns(layout, saved)
  const columns = layout.headers.map((header, index) => {
    const { as = null, scale } = found.get(index) ?? {}
    return { index, header, target: as, scale, isChosen: true }
  })
  const typeInDamage = saved.columns.some(({ inDamage }) => inDamage)
  const source = toSource(file, layout, list, columns, names, { ...saved, typeInDamage })
  const fault = brokenReference(source)
  if (fault) throw new InputError(fault)
  return source
}
