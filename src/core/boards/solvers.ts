import { battleBoardId, COLUMN_LISTS, ROW_LISTS } from './battles/board'
import { battleSolver } from './battles/solver'
import type { Solver } from './board'
import type { BoardId } from './cell'
import { GEAR } from './gear/detail'
import { gearSolver } from './gear/solver'

const SOLVERS: Readonly<Record<BoardId, Solver>> = {
  [GEAR]: gearSolver,
  ...Object.fromEntries(
    ROW_LISTS.flatMap((rows) =>
      COLUMN_LISTS.map((columns) => [battleBoardId(rows, columns), battleSolver(rows, columns)]),
    ),
  ),
}

/** Apart from `boardOf`, so that only the workers load the engine. */
export function solverOf(board: BoardId): Solver {
  return SOLVERS[board]
}
