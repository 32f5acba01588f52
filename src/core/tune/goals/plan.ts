import type { Grid } from '../../boards/cell'
import { solverOf } from '../../boards/solvers'
import { errorsAmong } from '../../problem'
import { itemsOf } from '../../project/json'
import type { Thresholds } from '../../project/resolved'
import type { Game } from '../changed-game'
import { boardOfGoal, filterOf, isPicked, readGoal, type Goal } from './goal'
import { leftOutOf } from './left-out'
import type { GoalOutcome } from './outcome'

/** A goal with the cells that it covers. It is plain data that no number alters, so a search makes it once. */
export interface GoalPlan extends Pick<GoalOutcome, 'goal' | 'leftOut'> {
  /** What it picks out of each tier. */
  readonly selections: readonly Grid[]
}

export interface GoalsPlan {
  readonly goals: readonly GoalPlan[]
  readonly thresholds: Thresholds
}

function planGoal(game: Game, goal: Goal): GoalPlan {
  const board = boardOfGoal(goal)
  const selections = game.project.tiers
    .filter(({ tier }) => !goal.tiers?.length || goal.tiers.includes(tier))
    .map((tier): Grid => {
      const axes = solverOf(board.id).axes(game.project, tier)
      const [rows, columns] = (['rows', 'columns'] as const).map((side) => {
        const filter = filterOf(goal, board[side])
        // A verdict always speaks of every column.
        const takesAll = side === 'columns' && goal.kind !== 'band'
        return axes[side].filter((row) => takesAll || isPicked(filter, row)).map(({ id }) => id)
      })
      return { board: board.id, tier: tier.tier, rows, columns }
    })
  return {
    goal,
    selections: selections.filter(({ rows, columns }) => rows.length * columns.length > 0),
    leftOut: leftOutOf(game, goal),
  }
}

/** Goals in error are left out. */
export function planGoals(game: Game): GoalsPlan {
  const { document, project, problems } = game
  const faults = errorsAmong(problems).filter(({ list }) => list === 'goals')
  const goals = itemsOf(document.goals).flatMap((written, index) => {
    const goal = faults.some(({ row }) => row === index + 1) ? null : readGoal(written)
    return goal ? [planGoal(game, goal)] : []
  })
  return { goals, thresholds: project.thresholds }
}
