import { mean, ROUNDING } from '../../arithmetic'
import { cellsOf, type Grid } from '../../boards/cell'
import { meanEstimate } from '../../estimates'
import { isShare } from '../../measures'
import { isFalselyQuick, meanOver, MOSTLY } from '../../merit'
import type { Thresholds } from '../../project/resolved'
import { bestOf } from './best-row'
import { boardOfGoal, variantOf, type Goal } from './goal'
import type { GoalCheck, Offender, Results } from './outcome'
import type { GoalPlan } from './plan'

interface BandFigure extends Omit<Offender, 'fault' | 'shortfall' | 'value'> {
  /** Null where the measure has no value. */
  readonly value: number | null
  readonly win: number
}

/** `grid` has one column. */
async function readColumn(
  goal: Goal,
  grid: Grid,
  results: Results,
  limits: Thresholds,
): Promise<BandFigure[]> {
  const question = { measure: goal.measure, variant: variantOf(goal) }
  const [all, [column]] = [cellsOf(grid), grid.columns]
  const cells = goal.with === 'best' ? [await bestOf(all, question, results, limits)] : all
  const wins = await results.measure(cells, { ...question, measure: 'win' })
  const readings = await results.measure(cells, question)
  const where = { board: grid.board, tier: grid.tier, column, list: boardOfGoal(goal).columns, id: column }
  const figures = cells.flatMap(({ row }, at): BandFigure | [] => {
    const [win, reading] = [wins[at], readings[at]]
    const bound = reading?.atLeast && { atLeast: reading.atLeast }
    const error = reading?.standardError ? { standardError: reading.standardError } : {}
    return win ? { ...where, row, value: reading?.value ?? null, win: win.value, ...bound, ...error } : []
  })
  if (goal.with !== 'average' || figures.length === 0) return figures
  const bound = figures.some(({ atLeast }) => atLeast) && { atLeast: true as const }
  const { standardError } = meanEstimate(readings.filter((reading) => reading !== null))
  const [value, win] = [meanOver(goal.measure, figures), mean(figures.map((figure) => figure.win))]
  return [{ ...where, value, win, ...bound, ...(standardError > 0 && { standardError }) }]
}

function offence(
  { min = -Infinity, max = Infinity, measure }: Goal,
  { value, win, ...figure }: BandFigure,
): Offender[] {
  // A length's shortfall is at most 1. This one is larger, so a search first gets the fight won.
  if (max < Infinity && isFalselyQuick(measure, win))
    return [{ ...figure, fault: 'unwon', value: win, shortfall: 1 + MOSTLY - win }]
  if (value === null) return []
  if (value >= min - ROUNDING && value <= max + ROUNDING)
    return figure.atLeast && max < Infinity
      ? [{ ...figure, value, fault: 'cutShort', shortfall: value / (max || 1) }]
      : []
  const edge = value < min ? min : max
  const shortfall = Math.abs(value - edge) / (isShare(measure) ? 1 : Math.max(value, edge))
  return [{ ...figure, value, fault: value < min ? 'tooLow' : 'tooHigh', shortfall }]
}

export async function judgeBand(
  { goal, selections }: GoalPlan,
  results: Results,
  limits: Thresholds,
): Promise<GoalCheck> {
  const figures: BandFigure[] = []
  let unsolved = 0
  for (const grid of selections) {
    const wins = await results.measure(cellsOf(grid), { measure: 'win' })
    unsolved += wins.filter((win) => win === null).length
    for (const column of grid.columns)
      figures.push(...(await readColumn(goal, { ...grid, columns: [column] }, results, limits)))
  }
  return { checked: figures.length, unsolved, offenders: figures.flatMap((figure) => offence(goal, figure)) }
}
