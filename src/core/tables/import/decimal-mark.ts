/** Whether `1.200` is twelve hundred: told from the table's other cells, or else asked. */
import { plainSymbols, scanNumber } from '../../editing/number-text'
import { splitAnnotation, splitRoll } from '../cells/annotation'
import type { DecimalMark, NumberStyle } from '../cells/numbers'
import { RANGE } from '../cells/read-roll'
import type { Cell } from '../table'
import type { TargetField } from '../targets'
import type { Question } from './reading-types'
import { quoteCell, type Source } from './source'

/** The texts in a cell that may be numbers: the cell without its remarks, or the two ends of a range. */
export function numbersIn(cell: Cell | undefined): string[] {
  if (cell?.type !== 'text' || !/[.,．，]/.test(cell.text)) return []
  const { value } = splitAnnotation(splitRoll(plainSymbols(cell.text.trim()))[0])
  return RANGE.exec(value)?.slice(1) ?? [value]
}

const isAmbiguous = (text: string): boolean => scanNumber(text)?.isAmbiguous ?? false

/** The table's style holds for a column unless it would make an odd number of one of its cells. */
export function columnCertainty(
  cells: readonly (Cell | undefined)[],
  { kind, whole }: TargetField,
  table: NumberStyle,
  shown: readonly DecimalMark[],
): NumberStyle['certainty'] {
  const open = cells.flatMap(numbersIn).filter(isAmbiguous)
  if (open.length === 0) return table.certainty
  const decimals = open.filter((text) => text.includes(table.decimal))
  if (whole || (kind === 'damage' && shown.length === 0))
    return decimals.length > 0 ? 'unknown' : table.certainty
  if (table.certainty !== 'known')
    return shown.length === 1 || (kind === 'damage' && decimals.length === 0) ? table.certainty : 'unknown'
  // Whatever writes 1.200 for 1.2 also writes 50.000 for 50.
  const isPadded =
    decimals.some((text) => text.endsWith('0')) &&
    cells.some((cell) => /^[1-9]\d*$/.test(cell?.text.trim() ?? ''))
  return shown.length === 0 && isPadded ? 'unknown' : 'known'
}

export function decimalQuestion(source: Source): Question | undefined {
  for (const column of source.columns.filter(({ style }) => style.certainty === 'unknown')) {
    for (const { cells, number } of source.rows) {
      const text = numbersIn(cells[column.index]).find(isAmbiguous)
      const written = text === undefined ? undefined : scanNumber(text)
      if (!written) continue
      const marks: DecimalMark[] = written.value(',') > written.value('.') ? [',', '.'] : ['.', ',']
      const values = marks.map((mark) => `${written.value(mark)}${written.suffix === '%' ? '%' : ''}`)
      return {
        about: 'decimal',
        column: column.index,
        message: `The decimal mark is in doubt. In ${quoteCell(source, number, column)} could be ${values.join(' or ')}.`,
        answers: marks.map((decimal, index) => ({
          label: `${text} is ${values[index]}`,
          choices: { decimal },
        })),
      }
    }
  }
  return undefined
}
