import type { SideList } from '../combat/setup/contender'
import { isLeftover, type Measure } from '../measures'
import { InputError } from '../problem'
import type { ProjectDocument } from '../project/document'
import { hasArmory } from '../project/armory'
import type { Project } from '../project/resolved'
import { leftoversIn } from '../project/vocabulary'
import { battleBoardId, battleBoards } from './battles/board'
import type { Board } from './board'
import type { BoardId, Variant } from './cell'
import { gearBoard } from './gear/board'

export const BOARDS: readonly Board[] = [gearBoard, ...battleBoards]

/** What commands and screens show unless told otherwise. */
export const DEFAULT_BOARD: BoardId = gearBoard.id

export function boardOf(id: BoardId): Board {
  const board = BOARDS.find((each) => each.id === id)
  if (!board) throw new InputError(`There is no board "${id}".`)
  return board
}

export function hasMeasure(id: BoardId, measure: Measure): boolean {
  const { measures, hasLeftovers = false } = boardOf(id)
  return isLeftover(measure) ? hasLeftovers : measures.includes(measure)
}

/** All that a board measures in one game. */
export function measuresIn(document: ProjectDocument, id: BoardId): Measure[] {
  const { measures, hasLeftovers } = boardOf(id)
  return [...measures, ...(hasLeftovers ? leftoversIn(document) : [])]
}

/** The boards that a game is swept, compared and checked on unless another is asked for. The first leads. */
export function boardsIn(project: Project): BoardId[] {
  const has = (list: SideList): boolean => project.tiers.some((tier) => tier[list].length > 0)
  const ours = (['parties', 'heroes'] as const).find(has)
  if (!ours) return [gearBoard.id]
  const groups = (['encounters', 'gauntlets'] as const).filter(has)
  const battles = (groups.length > 0 ? groups : ['enemies' as const]).map((list) => battleBoardId(ours, list))
  return hasArmory(project) ? [...battles, gearBoard.id] : battles
}

/** The same variant in a version of the game where items have other ids. */
export function variantIn(
  board: BoardId,
  variant: Variant,
  idOf: (list: string, id: string) => string,
): Variant {
  return boardOf(board).withIds?.(variant, idOf) ?? variant
}

/** The lists whose items the player chooses among within a cell, such as armor. */
export function listsWithin({ choices = [], picks }: Board): string[] {
  return [...choices, picks].flatMap((items) => items?.list ?? [])
}

/** The lists whose items have results of their own on a board. */
export function listsRated(id: BoardId): string[] {
  const board = boardOf(id)
  return [board.rows, board.columns, ...listsWithin(board)]
}
