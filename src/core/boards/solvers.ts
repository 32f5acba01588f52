import type { Solver } from './board'
import type { BoardId } from './cell'
import { GEAR } from './gear/detail'
import { gearSolver } from './gear/solver'

const SOLVERS: Readonly<Record<BoardId, Solver>> = { [GEAR]: gearSolver }

/** Apart from `boardOf`, so that only the workers load the engine. */
export function solverOf(board: BoardId): Solver {
  return SOLVERS[board]
}
