import { InputError } from '../problem'
import type { Project } from '../project/resolved'
import type { Board } from './board'
import type { BoardId, Variant } from './cell'
import { gearBoard } from './gear/board'

export const BOARDS: readonly Board[] = [gearBoard]

/** What commands and screens show unless told otherwise. */
export const DEFAULT_BOARD: BoardId = gearBoard.id

export function boardOf(id: BoardId): Board {
  const board = BOARDS.find((each) => each.id === id)
  if (!board) throw new InputError(`There is no board "${id}".`)
  return board
}

/** The boards that a game is swept, compared and checked on. */
export function boardsIn(_project: Project): BoardId[] {
  return [gearBoard.id]
}

/** The same variant in a version of the game where items have other ids. */
export function variantIn(
  board: BoardId,
  variant: Variant,
  idOf: (list: string, id: string) => string,
): Variant {
  return boardOf(board).withIds?.(variant, idOf) ?? variant
}
