import type { Distribution } from '../shots/distribution'
import { felledIn, type Axis, type Blow } from './axis'
import { addressOf, endOf, partOf, startOf, type Block, type Direction, type Heap } from './heap'

/** The index is the health itself. */
export function healthAxis(maxHealth: number, isFloored: boolean): Axis {
  return {
    start: maxHealth,
    blow: (loss) =>
      loss.values.length === 1 && loss.values[0] === 0 ? null : new HealthBlow(loss, maxHealth, isFloored),
  }
}

/** Deals a wound to one row of chances by health. Gives the chance felled, and the survivors in a new block. */
export function wounded(heap: Heap, health: Block, wound: HealthBlow, scale: number): [number, Block | null] {
  const felled = scale * felledIn(heap, wound, health, 'columns')
  const start = wound.reachStart(health.column)
  const end = wound.reachEnd(health.column, health.column + health.columns)
  if (start >= end) return [felled, null]
  const survivors = heap.zeros(0, 1, start, end - start)
  wound.apply(heap, survivors, health, 'columns', scale)
  return [felled, survivors]
}

export class HealthBlow implements Blow {
  readonly cost: number
  readonly safeFrom: number

  constructor(
    private readonly loss: Distribution,
    private readonly maxHealth: number,
    private readonly isFloored: boolean,
  ) {
    this.cost = loss.values.length
    this.safeFrom = isFloored ? 0 : loss.values[this.cost - 1] + 1
  }

  reachStart(start: number): number {
    return Math.min(this.maxHealth, Math.max(1, start - this.loss.values[this.cost - 1]))
  }

  reachEnd(_start: number, end: number): number {
    return Math.max(this.isFloored ? 2 : 1, Math.min(this.maxHealth + 1, end - this.loss.values[0]))
  }

  writeFallChances(cells: Float64Array, at: number, start: number, count: number): void {
    const { values, chances } = this.loss
    for (let i = count - 1, next = values.length - 1, atLeast = 0; i >= 0; i--) {
      while (next >= 0 && values[next] >= start + i) atLeast += chances[next--]
      cells[at + i] = atLeast
    }
  }

  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void {
    const { values, chances } = this.loss
    const convolves = direction === 'columns' && values.length > 2 && values[0] >= 0
    if (convolves) this.convolve(heap, to, from, scale)
    if (convolves && !this.isFloored) return
    const start = startOf(from, direction)
    const end = endOf(from, direction)
    for (let i = 0; i < values.length; i++) {
      const weight = scale * chances[i]
      const first = Math.max(start, values[i] + 1)
      const last = Math.min(end, this.maxHealth + 1 + values[i])
      if (!convolves && first < last)
        heap.addMoved(to, partOf(from, direction, first, last), direction, first - values[i], weight)
      if (this.isFloored)
        pile(heap, to, partOf(from, direction, start, Math.min(first, end)), direction, 1, weight)
      if (last < end)
        pile(heap, to, partOf(from, direction, Math.max(last, start), end), direction, this.maxHealth, weight)
    }
  }

  private convolve(heap: Heap, to: Block, from: Block, scale: number): void {
    const { values, chances } = this.loss
    const { at, stride, rows, column, columns } = from
    const first = this.reachStart(column)
    const width = this.reachEnd(column, column + columns) - first
    const taps = heap.reserve(5 * values.length + columns + 36)
    const { cells } = heap
    let count = 0
    for (; count < values.length && values[count] < column + columns; count++) {
      cells[taps + 2 * count] = first - column + values[count]
      cells[taps + 2 * count + 1] = scale * chances[count]
    }
    const target = addressOf(to, from.row, first)
    heap.kernels.convolveRows(
      target,
      to.stride,
      width,
      at,
      stride,
      rows,
      columns,
      taps,
      count,
      taps + 2 * count,
    )
  }
}

/** Adds every row or column of a block onto one: health that a floor or a ceiling has stopped. */
function pile(heap: Heap, to: Block, from: Block, direction: Direction, bound: number, weight: number): void {
  const { at, stride, row, rows, column, columns } = from
  if (direction === 'rows')
    return heap.kernels.addScaled(addressOf(to, bound, column), 0, at, stride, rows, columns, weight)
  for (let r = 0; r < rows; r++)
    heap.cells[addressOf(to, row + r, bound)] += weight * heap.kernels.sum(at + r * stride, 0, 1, columns)
}
