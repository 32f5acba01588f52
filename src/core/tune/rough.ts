import { boardOf } from '../boards/boards'
import type { BoardId } from '../boards/cell'
import type { Workplace } from '../boards/solving'

/** Versions of a battle share their random numbers, so a curve through rough estimates is still smooth. */
export const ROUGH_ERROR = 0.015

const BATTLES_AFFORDED = 25
const ROUGHEST_ERROR = 0.03

/** The error at which a figure that rests on many battles costs no more than one on a few does at `error`. */
export function affordableError(error: number, battles: number): number {
  return Math.max(error, Math.min(ROUGHEST_ERROR, error * Math.sqrt(battles / BATTLES_AFFORDED)))
}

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
