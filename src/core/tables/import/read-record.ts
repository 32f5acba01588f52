import type { Json, JsonObject } from '../../project/document'
import { splitDamageType } from '../cells/annotation'
import type { Reading } from '../cells/numbers'
import { looksNumeric, readCell } from '../cells/read-cell'
import { valueText } from '../cells/write-cell'
import type { Earlier } from '../mapping'
import { canonical, valueFor } from '../row-values'
import { isEmpty, type Cell, type SheetRow } from '../table'
import { DAMAGE_ENDS, targetField, type TargetField } from '../targets'
import type { ProjectNames } from './project-names'
import { cellName, quote, type MappedColumn, type Source } from './source'

export interface ReadCell {
  readonly column: MappedColumn
  readonly field: TargetField
  readonly cell: Cell | undefined
  readonly reading: Reading<Json>
}

/** Reads a row's mapped cells. `current` is the project's row for it, if there is one. */
export function rowReader(
  source: Source,
  names: ProjectNames,
): (row: SheetRow, current: JsonObject | undefined) => ReadCell[] {
  const fields = source.columns.map(({ target }) => targetField(source.list, target))
  const isLostRange = lostRangeFinder(source)
  const damage = source.columns.find(({ target }) => target === 'damage')
  const ends = source.columns.filter(({ target }) => DAMAGE_ENDS.includes(target))

  return (row, current) =>
    source.columns.map((column, position): ReadCell => {
      const field = fields[position]
      // Beside Min and Max, a Damage column is at most their average.
      const yieldsToEnds =
        column.target === 'damage' &&
        ends.length === 2 &&
        !ends.some(({ index }) => isEmpty(row.cells[index]))
      const cell = row.cells[column.index]
      if (yieldsToEnds) return { column, field, cell, reading: { value: null } }
      const type = column.target === 'damageType' && damage ? typeIn(row.cells[damage.index]) : null
      if (column.style.inDamage || (type && isEmpty(cell))) {
        return { column, field, cell, reading: { value: type && names.respell(column.target, type) } }
      }
      if (field.countsEmpty && cell?.text.trim() === '[]')
        return { column, field, cell, reading: { value: [] } }
      const ours = current ? valueFor(current, column.target, source.targets) : null
      // The project's own value, written out and read back, is itself however odd it looks.
      if (ours !== null && (cell?.text ?? '') === valueText(ours, field.kind) && typeof ours !== 'number') {
        return { column, field, cell, reading: { value: canonical(ours, field.kind) } }
      }
      const isDate = field.kind === 'damage' && cell && isLostRange(cell)
      const reading = readCell(isDate ? { ...cell, type: 'date' } : cell, field.kind, column.style)
      if ('fault' in reading) return { column, field, cell, reading }
      const disagrees = type && type.toLowerCase() !== valueText(reading.value).toLowerCase()
      const doubt = disagrees ? `is taken, though the damage says "${type}"` : reading.doubt
      return {
        column,
        field,
        cell,
        reading: { doubt, value: names.respell(column.target, reading.value) },
      }
    })
}

function typeIn(cell: Cell | undefined): string | null {
  const type = cell && splitDamageType(cell.text.trim())?.value
  return type && looksNumeric(cell, 'damage') ? type : null
}

/** Among ranges such as 2-5, the number 46058 is the 5th of February with its date format taken off. */
function lostRangeFinder({ columns, rows }: Source): (cell: Cell) => boolean {
  const index = columns.find(({ target }) => target === 'damage')?.index ?? -1
  const isSerial = (text: string): boolean => /^4\d{4}$/.test(text)
  const others = rows.map(({ cells }) => cells[index]?.text.trim() ?? '').filter((text) => !isSerial(text))
  const isSmallRanges =
    others.some((text) => /^\d+ ?[-–] ?\d+$/.test(text)) && !others.some((text) => /\d[\d,. ]{3}/.test(text))
  return ({ text }) => isSmallRanges && isSerial(text.trim())
}

export function asEarlier({ cell, reading }: ReadCell): Earlier {
  return 'value' in reading ? { value: reading.value } : { unread: cell?.text ?? '' }
}

/** `row 7, cell C7 (HP): "lots" is not a number`. */
export function describeCell(
  source: Source,
  row: number,
  { column, cell }: ReadCell,
  remark: string,
): string {
  const text = cell?.text.trim() ?? ''
  return `${cellName(source, row, column)}: ${text ? quote(text) : 'it'} ${remark}`
}
