import type { Distribution } from '../shots/distribution'
import { addressOf, endOf, partOf, startOf, type Block, type Direction, type Heap } from './heap'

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
  /** Where the survivors of the indexes from `start` up to `end` land. */
  reach(start: number, end: number): readonly [number, number]
  /** No index from here on can fall. */
  readonly safeFrom: number
  fallChance(index: number): number
  /** Adds `scale` times the survivors of `from` into `to`, which covers their reach. */
  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void
}

export const IGNORED_HEALTH: Axis = { start: 0, blow: () => null }

/** The index is the health itself. */
export function healthAxis(maxHealth: number, isFloored: boolean): Axis {
  const blows = new Map<string, Blow>()
  return {
    start: maxHealth,
    blow(loss) {
      if (loss.values.length === 1 && loss.values[0] === 0) return null
      let blow = blows.get(loss.key)
      if (!blow) blows.set(loss.key, (blow = new HealthBlow(loss, maxHealth, isFloored)))
      return blow
    },
  }
}

export class HealthBlow implements Blow {
  readonly cost: number
  readonly safeFrom: number
  /** The chance of each loss or a greater one. */
  private readonly atLeast: number[]

  constructor(
    private readonly loss: Distribution,
    private readonly maxHealth: number,
    private readonly isFloored: boolean,
  ) {
    this.cost = loss.values.length
    this.safeFrom = isFloored ? 0 : loss.values[this.cost - 1] + 1
    this.atLeast = [...loss.chances, 0]
    for (let i = this.cost - 1; i >= 0; i--) this.atLeast[i] += this.atLeast[i + 1]
  }

  reach(start: number, end: number): readonly [number, number] {
    const { values } = this.loss
    const lowest = Math.min(this.maxHealth, Math.max(1, start - values[values.length - 1]))
    return [lowest, Math.max(this.isFloored ? 2 : 1, Math.min(this.maxHealth + 1, end - values[0]))]
  }

  fallChance(health: number): number {
    const { values } = this.loss
    let [low, high] = [0, values.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (values[middle] < health) low = middle + 1
      else high = middle
    }
    return this.atLeast[low]
  }

  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void {
    const { values, chances } = this.loss
    const start = startOf(from, direction)
    const end = endOf(from, direction)
    const convolves = direction === 'columns' && values.length > 2 && values[0] >= 0
    if (convolves) this.convolve(heap, to, from, scale)
    if (convolves && !this.isFloored) return
    values.forEach((loss, i) => {
      const weight = scale * chances[i]
      const first = Math.max(start, loss + 1)
      const last = Math.min(end, this.maxHealth + 1 + loss)
      if (!convolves && first < last)
        heap.addMoved(to, partOf(from, direction, first, last), direction, first - loss, weight)
      const holdAt = (bound: number, health: number): void =>
        heap.addMoved(to, partOf(from, direction, health, health + 1), direction, bound, weight)
      if (this.isFloored) for (let health = start; health < Math.min(first, end); health++) holdAt(1, health)
      for (let health = Math.max(last, start); health < end; health++) holdAt(this.maxHealth, health)
    })
  }

  private convolve(heap: Heap, to: Block, from: Block, scale: number): void {
    const { values, chances } = this.loss
    const [first, last] = this.reach(from.column, from.column + from.columns)
    const width = last - first
    const taps = heap.reserve(2 * values.length + from.columns + width + 24)
    const { cells } = heap
    let count = 0
    for (; count < values.length && values[count] < from.column + from.columns; count++) {
      cells[taps + 2 * count] = first - from.column + values[count]
      cells[taps + 2 * count + 1] = chances[count]
    }
    const target = addressOf(to, from.row, first)
    const { at, stride, rows, columns } = from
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
      scale,
      taps + 2 * count,
    )
  }
}
