/**
 * Where nothing reads a fighter's health and it only goes down, the order of its wounds does not matter.
 * Counting them then stands in for the health: a few counts in place of hundreds of values, with the
 * chance that each next wound fells it looked up in a table that every such fight shares.
 */
import { RecentCache, remembered } from '../../memo'
import type { Distribution } from '../shots/distribution'
import { felledIn, type Axis, type Blow } from './axis'
import { HealthBlow, wounded } from './health-axis'
import { addressOf, endOf, startOf, type Block, type Direction, type Heap } from './heap'

/** One more wound: for each count, the count that it leads to and the chance that it fells. */
export class CountedBlow implements Blow {
  readonly cost = 3
  readonly safeFrom = Infinity

  /** `extendTo` must fill both lists up to the index given. */
  constructor(
    readonly targets: number[],
    readonly falls: number[],
    private readonly extendTo: (end: number) => void,
  ) {}

  reachStart(start: number): number {
    if (this.falls.length <= start) this.extendTo(start + 1)
    return this.targets[start]
  }

  reachEnd(start: number, end: number): number {
    if (this.falls.length < end) this.extendTo(end)
    let last = end - 1
    while (last >= start && this.falls[last] === 1) last--
    return last < start ? 0 : this.targets[last] + 1
  }

  writeFallChances(cells: Float64Array, at: number, start: number, count: number): void {
    for (let i = 0; i < count; i++) cells[at + i] = this.falls[start + i]
  }

  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void {
    const start = startOf(from, direction)
    const count = endOf(from, direction) - start
    const origin = startOf(to, direction)
    const moves = heap.reserve(2 * count)
    const { cells, kernels } = heap
    for (let i = 0; i < count; i++) {
      cells[moves + 2 * i] = this.targets[start + i] - origin
      cells[moves + 2 * i + 1] = scale * (1 - this.falls[start + i])
    }
    const { at, stride, rows, columns } = from
    if (direction === 'rows')
      kernels.moveRows(addressOf(to, origin, from.column), to.stride, at, stride, rows, columns, moves)
    else kernels.moveColumns(addressOf(to, from.row, origin), to.stride, at, stride, rows, columns, moves)
  }
}

/** The chances of each health from `lowest` up, given that the fighter still stands. Null if it cannot. */
type Standing = { readonly lowest: number; readonly chances: Float64Array } | null

const tallies = new RecentCache<Tally>(2000)

/** For one or two kinds of wound. */
export function tallyAxis(heap: Heap, maxHealth: number, kinds: readonly Distribution[]): Axis {
  const key = kinds.reduce((text, kind) => text + kind.key, `${maxHealth}`)
  return remembered(tallies, key, () => new Tally(heap, maxHealth, kinds))
}

/** Indexes run level by level. A level has the same number of wounds, from none to all of the second kind. */
class Tally implements Axis {
  readonly start = 0
  private readonly blows: CountedBlow[]
  private readonly wounds: HealthBlow[]
  private level: Standing[]

  constructor(
    private readonly heap: Heap,
    maxHealth: number,
    private readonly kinds: readonly Distribution[],
  ) {
    this.wounds = kinds.map((kind) => new HealthBlow(kind, maxHealth, false))
    this.blows = kinds.map(() => new CountedBlow([], [], (end) => this.extendTo(end)))
    this.level = [{ lowest: maxHealth, chances: Float64Array.of(1) }]
  }

  blow(loss: Distribution): Blow | null {
    for (let i = 0; i < this.kinds.length; i++) if (this.kinds[i].key === loss.key) return this.blows[i]
    return null
  }

  private extendTo(end: number): void {
    const { heap, blows, wounds } = this
    while (blows[0].falls.length < end) {
      const next: Standing[] = []
      const top = heap.top
      for (const standing of this.level) {
        const health = standing && heap.zeros(0, 1, standing.lowest, standing.chances.length)
        if (health) heap.cells.set(standing.chances, health.at)
        const isLast = next.length === this.level.length - 1
        blows.forEach(({ targets, falls }, kind) => {
          targets.push(targets.length + this.level.length + kind)
          const stands = health && wounds[kind].reachEnd(health.column, health.column + health.columns) > 1
          falls.push(stands ? Math.min(1, felledIn(heap, wounds[kind], health, 'columns')) : 1)
          if (kind === 0 || isLast) next.push(stands ? this.after(health, wounds[kind]) : null)
        })
        heap.top = top
      }
      this.level = next
    }
  }

  private after(health: Block, wound: HealthBlow): Standing {
    const survivors = wounded(this.heap, health, wound, 1)[1]!
    const stands = this.heap.sum(survivors)
    if (stands < 1e-200) return null
    const chances = this.heap.cells.slice(survivors.at, survivors.at + survivors.columns)
    for (let i = 0; i < chances.length; i++) chances[i] /= stands
    return { lowest: survivors.column, chances }
  }
}
