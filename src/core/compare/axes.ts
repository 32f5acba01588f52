/** Where an item stands on a board, what it is called there, and how to sweep only its own cells. */
import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import type { BoardId, BoardTier, CellResult } from '../boards/cell'
import { nounsOf } from '../boards/nouns'
import type { Change } from '../project/document'
import type { ListName } from '../project/fields'
import type { NameOf } from '../project/rows'

/** The part of a game that a sweep is narrowed to. What is left out is not narrowed. */
export interface SweptPart {
  readonly boards?: readonly BoardId[]
  readonly tiers?: readonly number[]
  readonly rows?: readonly string[]
  readonly columns?: readonly string[]
}

/** Sweeps a version with edits laid over it. */
export type EditedSweep = (edits: readonly Change[], scope: SweptPart) => Promise<Iterable<CellResult>>

export const AXES = ['row', 'column'] as const
export type Axis = (typeof AXES)[number]

export function listOn(board: BoardId, axis: Axis): ListName {
  return boardOf(board)[`${axis}s`]
}

/** Undefined for a list that is neither the board's rows nor its columns. */
export function axisOf(board: BoardId, list: string): Axis | undefined {
  return AXES.find((axis) => listOn(board, axis) === list)
}

/** The item's row or column, or else the whole board. */
export function scopeOf(board: BoardId, { list, id }: { list: string; id: string | null }): SweptPart {
  const axis = axisOf(board, list)
  return { boards: [board], ...(axis && id !== null && { [`${axis}s`]: [id] }) }
}

export function nounsOn(board: BoardId, axis: Axis): ReturnType<typeof nounsOf> {
  return nounsOf(listOn(board, axis))
}

/** "the best armor". */
export function usualSetting(board: BoardId, nameOf: NameOf): string {
  return boardOf(board).describe(boardOf(board).usualVariant, nameOf)
}

/** "Knife", or for a column "Against Wolf", as its figures are the player's. */
export function lineName(line: Item & { board: BoardId }, nameOf: NameOf, word: string = 'Against'): string {
  return `${axisOf(line.board, line.list) === 'column' ? `${word} ` : ''}${nameOf(line.list, line.id)}`
}

/** " against gauntlets", where the same rows also meet another list in that tier. Otherwise empty. */
export function againstWhom({ board, tier }: BoardTier, all: readonly BoardTier[]): string {
  const isRival = (other: BoardTier): boolean =>
    other.tier === tier && other.board !== board && listOn(other.board, 'row') === listOn(board, 'row')
  if (!all.some(isRival)) return ''
  return ` against ${listOn(board, 'row') === listOn(board, 'column') ? 'other ' : ''}${nounsOn(board, 'column').many}`
}

export function boardsOf(cells: readonly { readonly board: BoardId }[]): BoardId[] {
  return [...new Set(cells.map(({ board }) => board))]
}
