import { simdKernels, type Kernels } from './kernels'

/** Thrown where solving a fight exactly would pass a limit on memory or work. */
export class TooLarge extends Error {}

export function unlessTooLarge<T>(work: () => T): T | null {
  try {
    return work()
  } catch (error) {
    if (error instanceof TooLarge) return null
    throw error
  }
}

/**
 * Chances over a rectangle of two indexes, one for each fighter. `row` and `column` are those of the
 * first cell. Blocks are never written once they are filled, so one can be a view of another.
 */
export interface Block {
  readonly at: number
  readonly stride: number
  readonly row: number
  readonly rows: number
  readonly column: number
  readonly columns: number
}

export type Direction = 'rows' | 'columns'

export function startOf(block: Block, direction: Direction): number {
  return direction === 'rows' ? block.row : block.column
}

export function endOf(block: Block, direction: Direction): number {
  return direction === 'rows' ? block.row + block.rows : block.column + block.columns
}

/** The part of a block from `start` up to `end` in one direction. */
export function partOf(block: Block, direction: Direction, start: number, end: number): Block {
  const { at, stride, row, rows, column, columns } = block
  return direction === 'rows'
    ? { at: at + (start - row) * stride, stride, row: start, rows: end - start, column, columns }
    : { at: at + start - column, stride, row, rows, column: start, columns: end - start }
}

export function addressOf(block: Block, row: number, column: number): number {
  return block.at + (row - block.row) * block.stride + column - block.column
}

const MOST_CELLS = 48_000_000
const CELLS_PER_PAGE = 8192

/** The kernels' memory, handed out like a stack. */
export class Heap {
  cells: Float64Array
  /** The first free cell. Setting it back frees what was taken since. */
  top = 0

  constructor(readonly kernels: Kernels) {
    this.cells = new Float64Array(kernels.memory.buffer)
  }

  /** Makes sure of `count` cells above `top`, without taking them. It may replace `cells`. */
  reserve(count: number): number {
    const needed = this.top + count
    if (needed > this.cells.length) {
      if (needed > MOST_CELLS) throw new TooLarge()
      const wanted = Math.min(MOST_CELLS, Math.max(needed, 1.5 * this.cells.length))
      this.kernels.memory.grow(Math.ceil((wanted - this.cells.length) / CELLS_PER_PAGE))
      this.cells = new Float64Array(this.kernels.memory.buffer)
    }
    return this.top
  }

  zeros(row: number, rows: number, column: number, columns: number): Block {
    const at = this.reserve(rows * columns)
    this.top += rows * columns
    this.kernels.clear(at, rows * columns)
    return { at, stride: columns, row, rows, column, columns }
  }

  sum({ at, stride, rows, columns }: Block): number {
    return rows * columns === 1 ? this.cells[at] : this.kernels.sum(at, stride, rows, columns)
  }

  /** Adds `scale` times a block into another, moved to `start` in one direction. */
  addMoved(to: Block, from: Block, direction: Direction, start: number, scale: number): void {
    const target = direction === 'rows' ? addressOf(to, start, from.column) : addressOf(to, from.row, start)
    if (from.rows * from.columns === 1) this.cells[target] += scale * this.cells[from.at]
    else this.kernels.addScaled(target, to.stride, from.at, from.stride, from.rows, from.columns, scale)
  }
}

let shared: Heap | undefined

export function sharedHeap(): Heap {
  return (shared ??= new Heap(simdKernels()))
}
