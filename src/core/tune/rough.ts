import { boardOf } from '../boards/boards'
import type { BoardId } from '../boards/cell'
import type { Workplace } from '../boards/solving'

/** Versions of a battle share their random numbers, so a curve through rough estimates is still smooth. */
export const ROUGH_ERROR = 0.015

export function isSlow(board: BoardId): boolean {
  return boardOf(board).isSketchedFirst === true
}

/** For work that solves a board's cells many times over. */
export function roughly(workplace: Workplace, board: BoardId, error: number = ROUGH_ERROR): Workplace {
  const { options } = workplace
  return isSlow(board)
    ? { ...workplace, options: { ...options, error: Math.max(options.error, error) } }
    : workplace
}
