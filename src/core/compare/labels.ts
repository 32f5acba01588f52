/** What a comparison calls the parts of a board. */
import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import type { BoardId } from '../boards/cell'
import { anyOne } from '../boards/nouns'
import { LISTS } from '../project/fields'
import type { NameOf } from '../project/rows'
import { axisOf, listOn, type Axis } from './axes'

export function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase())
}

/** "weapon". */
export function nounOn(board: BoardId, axis: Axis): string {
  return LISTS[listOn(board, axis)].singular
}

/** "an enemy". */
export function oneOn(board: BoardId, axis: Axis): string {
  return anyOne(listOn(board, axis))
}

/** "the best armor". */
export function usualSetting(id: BoardId, nameOf: NameOf): string {
  const board = boardOf(id)
  return board.describe(board.usualVariant, nameOf)
}

/** "Knife", or for a column "Against Wolf", as its figures are the player's. */
export function lineName(
  { board, list, id }: Item & { board: BoardId },
  nameOf: NameOf,
  against: string = 'Against',
): string {
  return `${axisOf(board, list) === 'column' ? `${against} ` : ''}${nameOf(list, id)}`
}
