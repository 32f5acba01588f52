/** What a search aims at: its goals, the cells behind them, and how far a trial is from meeting them. */
import { sumOf } from '../../arithmetic'
import { memoize } from '../../memo'
import { InputError } from '../../problem'
import { namesOf } from '../../project/rows'
import { boardOf } from '../../boards/boards'
import { cellId, cellsOf, type Cell } from '../../boards/cell'
import { gridOf } from '../../boards/solving'
import type { Game } from '../changed-game'
import { shortfallOf, type GoalOutcome, type Offender } from '../goals/outcome'
import type { GoalsPlan } from '../goals/plan'
import { describeGaps, goalTitle } from '../goals/sentences'
import { Trials } from '../trials'
import type { TuneRequest } from './request'

/** Added for each failed goal, so that passing one goal counts for more than getting nearer to two. */
const COST_OF_FAILING = 0.1

export function missOf(outcomes: readonly GoalOutcome[]): number {
  return sumOf(outcomes.map((outcome) => (outcome.passed ? 0 : COST_OF_FAILING + shortfallOf(outcome))))
}

export function aimedAt({ document }: Game, all: GoalsPlan, { goals: ids, target }: TuneRequest): GoalsPlan {
  if (target) return { ...all, goals: [] }
  const goals = all.goals.filter(({ goal }) => ids?.includes(goal.id) ?? true)
  if (goals.length === 0)
    throw new InputError('There is no goal to aim at. Add one, or give a target for one matchup.')
  const hidden = goals.find(({ leftOut }) => leftOut.length > 0)
  if (hidden) {
    const nameOf = namesOf(document)
    const why = describeGaps({ ...hidden, unsolved: 0 }, nameOf)
    throw new InputError(
      `“${goalTitle(hidden.goal, nameOf)}” cannot be judged. ${why} Fix that, or aim at other goals.`,
    )
  }
  return { ...all, goals }
}

export function cellsNeeded({ project }: Game, { goals }: GoalsPlan): Cell[] {
  const cells = goals.flatMap(({ goal, selections }) =>
    selections.flatMap((grid) => cellsOf(goal.kind === 'band' ? grid : gridOf(project, grid))),
  )
  return [...new Map(cells.map((cell) => [cellId(cell), cell])).values()]
}

/** The numbers that can affect an offender. For a verdict, the numbers of the rows that it is tried with are left out. */
export function blaming(trials: Trials, needed: readonly Cell[]): (offender: Offender) => number[] {
  const known = new Map<string, number[]>()
  return ({ board, tier, row, column }) =>
    memoize(known, JSON.stringify([board, tier, row, column]), () => {
      const cells = needed.filter(
        (cell) =>
          board === cell.board &&
          tier === cell.tier &&
          (row ?? cell.row) === cell.row &&
          (column ?? cell.column) === cell.column,
      )
      const { rows, columns, rowParts = [] } = boardOf(board)
      const blameless: string[] =
        column !== undefined ? [] : row !== undefined ? [columns] : [columns, rows, ...rowParts]
      return trials.reaching(cells).filter((at) => !blameless.includes(trials.owners[at].list))
    })
}
