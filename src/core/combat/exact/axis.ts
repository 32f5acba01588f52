import type { Distribution } from '../shots/distribution'
import { endOf, startOf, type Block, type Direction, type Heap } from './heap'

/** How the solver keeps track of one fighter's health: as an index along one direction of its blocks. */
export interface Axis {
  readonly start: number
  /** Null where the loss makes no difference. */
  blow(loss: Distribution): Blow | null
}

/** A loss of health, as a move of probability along an axis. */
export interface Blow {
  /** The work for one cell. */
  readonly cost: number
  /** The survivors of the indexes from `start` up to `end` land from `reachStart` up to `reachEnd`. */
  reachStart(start: number): number
  reachEnd(start: number, end: number): number
  /** No index from here on can fall. */
  readonly safeFrom: number
  /** Writes the chance of falling for `count` indexes from `start`. */
  writeFallChances(cells: Float64Array, at: number, start: number, count: number): void
  /** Adds `scale` times the survivors of `from` into `to`, which covers their reach. */
  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void
}

export const IGNORED_HEALTH: Axis = { start: 0, blow: () => null }

/** How much of a block a blow fells. */
export function felledIn(heap: Heap, blow: Blow, block: Block, direction: Direction): number {
  const start = startOf(block, direction)
  const count = Math.min(endOf(block, direction), blow.safeFrom) - start
  if (count <= 0) return 0
  const weights = heap.reserve(count)
  blow.writeFallChances(heap.cells, weights, start, count)
  return direction === 'rows'
    ? heap.kernels.weighRows(block.at, block.stride, count, block.columns, weights)
    : heap.kernels.weighColumns(block.at, block.stride, block.rows, count, weights)
}
