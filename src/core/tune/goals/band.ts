import { mean, ROUNDING } from '../../arithmetic'
import { cellsOf, type Cell, type Grid } from '../../boards/cell'
import type { Question } from '../../boards/solving'
import { isShare, measureInfo, type Measure } from '../../measures'
import { boardOfGoal, variantOf, type Goal } from './goal'
import type { GoalCheck, Offender, Results } from './outcome'
import type { GoalPlan } from './plan'

type Figure = Omit<Offender, 'fault' | 'shortfall'>

/** The best row is the one that wins most. Among those that tie, as at 100%, the measure decides. */
export async function bestOf(cells: readonly Cell[], question: Question, results: Results): Promise<Cell> {
  const leaders = async (among: readonly Cell[], measure: Measure): Promise<Cell[]> => {
    const sign = measureInfo(measure).better === 'lower' ? -1 : 1
    const values = await results.measure(among, { ...question, measure })
    const marks = values.map((value) => (value === null ? -Infinity : sign * value))
    const top = marks.reduce((most, mark) => Math.max(most, mark))
    return among.filter((_, at) => marks[at] >= top - ROUNDING)
  }
  return (await leaders(await leaders(cells, 'win'), question.measure))[0]
}

async function readColumn(goal: Goal, grid: Grid, column: string, results: Results): Promise<Figure[]> {
  const question = { measure: goal.measure, variant: variantOf(goal) }
  const all = cellsOf({ ...grid, columns: [column] })
  const cells = goal.with === 'bestWeapon' ? [await bestOf(all, question, results)] : all
  const values = await results.measure(cells, question)
  const where = { board: grid.board, tier: grid.tier, column, list: boardOfGoal(goal).columns, id: column }
  const figures = cells.flatMap(({ row }, at) =>
    values[at] === null ? [] : { ...where, row, value: values[at] },
  )
  if (goal.with !== 'averageWeapon' || figures.length === 0) return figures
  return [{ ...where, value: mean(figures.map(({ value }) => value)) }]
}

function offence({ min = -Infinity, max = Infinity, measure }: Goal, figure: Figure): Offender[] {
  const { value } = figure
  if (value >= min - ROUNDING && value <= max + ROUNDING) return []
  const edge = value < min ? min : max
  const shortfall = Math.abs(value - edge) / (isShare(measure) ? 1 : Math.max(value, edge))
  return [{ ...figure, fault: value < min ? 'tooLow' : 'tooHigh', shortfall }]
}

export async function judgeBand({ goal, selections }: GoalPlan, results: Results): Promise<GoalCheck> {
  const figures: Figure[] = []
  let unsolved = 0
  for (const grid of selections) {
    const wins = await results.measure(cellsOf(grid), { measure: 'win' })
    unsolved += wins.filter((win) => win === null).length
    for (const column of grid.columns) figures.push(...(await readColumn(goal, grid, column, results)))
  }
  return { checked: figures.length, unsolved, offenders: figures.flatMap((figure) => offence(goal, figure)) }
}
