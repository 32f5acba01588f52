/** Whether a column's 15 is 15, 15% or 1,500%: told from what the rules do with its field, or else asked. */
import { formatNumber } from '../../wording/numbers'
import { scanNumber } from '../../editing/number-text'
import { splitAnnotation } from '../cells/annotation'
import { shifted, type Powers } from '../cells/numbers'
import type { Cell } from '../table'
import { targetLabel } from '../targets'
import { saysPercent } from './aliases'
import type { NumberUse } from './percent-units'
import type { ProjectNames } from './project-names'
import type { Answer, Question, Scale } from './reading-types'
import { columnName, quoteCell, type MappedColumn, type Source } from './source'

/** `share`: 1 is 100%. `points`: 100 is. `plain`: the rules read it, but not as a percentage. */
type Unit = 'share' | 'points' | 'plain' | 'unread'

/** A bonus or a weakness of five times the whole is more likely to be 5%. */
const LARGEST_SHARE = 5
/** Percent points that all stay below this, with decimals, are more likely to be fractions. */
const SMALLEST_POINTS = 2

function unitOf(use: NumberUse | undefined): Unit {
  if (!use) return 'unread'
  const { full = 0 } = use
  if (full >= 0.5 && full <= 4) return 'share'
  return full >= 50 && full <= 400 ? 'points' : 'plain'
}

export function powersOf(scale: Scale | undefined, use: NumberUse | undefined): Powers {
  if (scale === 'plain') return { bare: 0, percent: 0 }
  if (unitOf(use) === 'points') return { bare: scale === 'fraction' ? 2 : 0, percent: 0 }
  return { bare: scale === 'percent' ? -2 : 0, percent: -2 }
}

interface Figure {
  readonly row: number
  readonly value: number
  readonly isPercent: boolean
}

function figureIn(cell: Cell | undefined, row: number, { style }: MappedColumn): Figure | undefined {
  if (cell?.type === 'number') {
    return { row, value: shifted(Number(cell.text), cell.percent ? 2 : 0), isPercent: cell.percent ?? false }
  }
  const number = cell?.type === 'text' && scanNumber(splitAnnotation(cell.text.trim()).value)
  return number ? { row, value: number.value(style.decimal), isPercent: number.suffix === '%' } : undefined
}

function figuresIn({ rows }: Source, column: MappedColumn): Figure[] {
  return rows.flatMap(({ cells, number }) => figureIn(cells[column.index], number, column) ?? [])
}

const isBare = ({ isPercent, value }: Figure): boolean => !isPercent && value !== 0

/** A table writes all its resists one way, so those in whole numbers share one question and one answer. */
function ofOneScale(source: Source, column: MappedColumn): MappedColumn[] {
  const isWholeResist = (other: MappedColumn): boolean => {
    const bare = other.target.startsWith('resist.') ? figuresIn(source, other).filter(isBare) : []
    return bare.length > 0 && bare.every(({ value }) => Number.isInteger(value))
  }
  return isWholeResist(column) ? source.columns.filter(isWholeResist) : [column]
}

/** For a column whose scale nobody has given: the scale that its header gives, a question, or neither. */
export function judgeScale(
  source: Source,
  column: MappedColumn,
  names: ProjectNames,
): Scale | Question | undefined {
  const use = names.useOf(column.target)
  const unit = unitOf(use)
  if (unit === 'unread') return undefined
  const figures = figuresIn(source, column)
  const bare = figures.filter(isBare)
  const fraction = bare.every(({ value }) => Math.abs(value) < SMALLEST_POINTS)
    ? bare.find(({ value }) => !Number.isInteger(value))
    : undefined
  const isNew = ({ value }: Figure): boolean => !names.holds(column.target, value)

  const alike = ofOneScale(source, column)
  const open = alike.filter((other) => other === column || !(other.scale ?? saysPercent(other.header)))
  const answer = (label: string, scale: Scale): Answer => ({
    label,
    choices: { scales: open.map(({ index }) => ({ column: index, scale })) },
  })
  const ask = ({ row }: Figure, cause: string, answers: Answer[]): Question => ({
    about: 'scale',
    column: column.index,
    message: `The scale of ${open.length > 1 ? 'columns' : 'column'} ${open.map(columnName).join(', ')} is in doubt. In ${quoteCell(source, row, column)} ${cause}.`,
    answers,
  })
  const askPercent = (figure: Figure): Question => {
    const [asPercent, asFraction] = [figure.value, figure.value * 100].map(
      (value) => `${formatNumber(value, 4)}%`,
    )
    return ask(figure, `could be ${asPercent} or ${asFraction}`, [
      answer(`${figure.value} is ${asPercent}`, 'percent'),
      answer(`${figure.value} is ${asFraction}`, 'fraction'),
    ])
  }

  if (unit === 'plain') {
    const percent =
      figures.find(({ isPercent, value }) => isPercent && value !== 0) ??
      (saysPercent(column.header) ? bare[0] : undefined)
    if (!percent) return undefined
    const { value } = percent
    return ask(
      percent,
      `is a percentage, but the project's rules do not take "${targetLabel(source.list, column.target)}" as one`,
      [
        answer(`${value}% is ${value}`, 'plain'),
        answer(`${value}% is ${shifted(value, -2)}`, 'percent'),
        { label: 'Leave the column out', choices: { columns: [{ column: column.index, as: null }] } },
      ],
    )
  }
  if (unit === 'points') {
    // No weapon is made to hit once in a hundred.
    const isTiny = ({ value }: Figure): boolean =>
      value > 0 && (value < 1 || bare.every((each) => each.value <= 1))
    const doubtful = fraction ?? (column.target === 'accuracy' ? bare.filter(isNew).find(isTiny) : undefined)
    return doubtful && bare.some(isNew) ? askPercent(doubtful) : undefined
  }
  if (saysPercent(column.header) && bare.length > 0) return fraction ? askPercent(fraction) : 'percent'
  const most = use?.isChance ? (use.full ?? 1) : LARGEST_SHARE
  const tooLarge = bare.find(
    (figure) => (figure.value > most || Math.abs(figure.value) >= LARGEST_SHARE) && isNew(figure),
  )
  const isAmongPercents = alike.some(({ scale, header }) => scale === 'percent' || saysPercent(header))
  const doubtful = tooLarge ?? (isAmongPercents ? bare.find(isNew) : undefined)
  return doubtful && askPercent(doubtful)
}
