import { ROUNDING } from '../../arithmetic'
import type { Cell } from '../../boards/cell'
import type { Question } from '../../boards/solving'
import { measureInfo } from '../../measures'
import type { Thresholds } from '../../project/resolved'
import type { Results } from './outcome'

/**
 * The best row is the one that wins most. Among those that tie, the measure decides; and unless the
 * game is judged by win rate alone, all that nearly always win tie.
 */
export async function bestOf(
  cells: readonly Cell[],
  question: Question,
  results: Results,
  { measure: setting, tolerance }: Thresholds,
): Promise<Cell> {
  const sure = setting === 'win' ? 1 : 1 - tolerance
  const wins = await results.measure(cells, { ...question, measure: 'win' })
  const winners = leaders(
    cells,
    wins.map((win) => Math.min(sure, win?.value ?? -Infinity)),
  )
  const sign = measureInfo(question.measure).better === 'lower' ? -1 : 1
  const figures = await results.measure(winners, question)
  return leaders(
    winners,
    figures.map((figure) => (figure ? sign * figure.value : -Infinity)),
  )[0]
}

function leaders(cells: readonly Cell[], marks: readonly number[]): Cell[] {
  const top = marks.reduce((most, mark) => Math.max(most, mark))
  return cells.filter((_, at) => marks[at] >= top - ROUNDING)
}
