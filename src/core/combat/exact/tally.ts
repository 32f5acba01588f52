/**
 * Where nothing reads a fighter's health and it only goes down, the order of its wounds does not matter.
 * Counting them then stands in for the health: a few counts in place of hundreds of values, with the
 * chance that each next wound fells it looked up in a table that every such fight shares.
 */
import { LRUCache } from 'lru-cache'
import { remembered } from '../../memo'
import type { Distribution } from '../shots/distribution'
import { HealthBlow, type Axis, type Blow } from './axis'
import { addressOf, type Block, type Direction, type Heap } from './heap'

/** The chances of each health from `lowest` up, given that the fighter still stands. */
interface Standing {
  readonly lowest: number
  readonly chances: Float64Array
}

const FELLED: Standing = { lowest: 1, chances: new Float64Array(0) }

const tallies = new LRUCache<string, Tally>({ max: 6000 })

/** For one or two kinds of wound. */
export function tallyAxis(heap: Heap, maxHealth: number, kinds: readonly Distribution[]): Axis {
  const key = kinds.reduce((text, kind) => text + kind.key, `${maxHealth}`)
  return remembered(tallies, key, () => new Tally(heap, maxHealth, kinds))
}

/** Indexes run level by level. A level has the same number of wounds, from none to all of the second kind. */
class Tally implements Axis {
  readonly start = 0
  private readonly blows: TallyBlow[]
  private readonly wounds: HealthBlow[]
  private level: Standing[]
  private size = 0

  constructor(
    private readonly heap: Heap,
    maxHealth: number,
    private readonly kinds: readonly Distribution[],
  ) {
    this.wounds = kinds.map((kind) => new HealthBlow(kind, maxHealth, false))
    this.blows = kinds.map(() => new TallyBlow(this))
    this.level = [{ lowest: maxHealth, chances: Float64Array.of(1) }]
  }

  blow(loss: Distribution): Blow | null {
    for (let i = 0; i < this.kinds.length; i++) if (this.kinds[i].key === loss.key) return this.blows[i]
    return null
  }

  /** Fills the tables for every index below `end`. */
  extendTo(end: number): void {
    while (this.size < end) {
      const { level, wounds } = this
      const next = level.map((standing) => this.after(standing, wounds[0]))
      if (wounds.length > 1) next.push(this.after(level[level.length - 1], wounds[1]))
      for (const standing of level) {
        this.blows.forEach((blow, kind) => {
          const target = this.size + level.length + kind
          blow.targets.push(target)
          blow.falls.push(fallChanceOf(standing, wounds[kind]))
        })
        this.size++
      }
      this.level = next
    }
  }

  private after({ lowest, chances }: Standing, wound: HealthBlow): Standing {
    const [start, end] = wound.reach(lowest, lowest + chances.length)
    if (chances.length === 0 || start >= end) return FELLED
    const { heap } = this
    const top = heap.top
    const from = heap.zeros(0, 1, lowest, chances.length)
    const to = heap.zeros(0, 1, start, end - start)
    heap.cells.set(chances, from.at)
    wound.apply(heap, to, from, 'columns', 1)
    heap.top = top
    const stands = heap.sum(to)
    if (stands < 1e-200) return FELLED
    const result = heap.cells.slice(to.at, to.at + to.columns)
    for (let i = 0; i < result.length; i++) result[i] /= stands
    return { lowest: start, chances: result }
  }
}

function fallChanceOf({ lowest, chances }: Standing, wound: HealthBlow): number {
  if (chances.length === 0 || wound.reach(lowest, lowest + chances.length)[1] <= 1) return 1
  let chance = 0
  const count = Math.min(chances.length, wound.safeFrom - lowest)
  for (let i = 0; i < count; i++) chance += chances[i] * wound.fallChance(lowest + i)
  return Math.min(1, chance)
}

class TallyBlow implements Blow {
  readonly cost = 3
  readonly safeFrom = Infinity
  readonly targets: number[] = []
  readonly falls: number[] = []

  constructor(private readonly tally: Tally) {}

  reach(start: number, end: number): readonly [number, number] {
    if (this.falls.length < end) this.tally.extendTo(end)
    let last = end - 1
    while (last >= start && this.falls[last] === 1) last--
    return last < start ? [0, 0] : [this.targets[start], this.targets[last] + 1]
  }

  fallChance(index: number): number {
    return this.falls[index]
  }

  apply(heap: Heap, to: Block, from: Block, direction: Direction, scale: number): void {
    const { cells, kernels } = heap
    const { targets, falls } = this
    const { at, stride, row, rows, column, columns } = from
    if (direction === 'rows') {
      for (let r = 0; r < rows; r++) {
        const weight = scale * (1 - falls[row + r])
        if (weight > 0)
          kernels.addScaled(
            addressOf(to, targets[row + r], column),
            0,
            at + r * stride,
            0,
            1,
            columns,
            weight,
          )
      }
      return
    }
    for (let c = 0; c < columns; c++) {
      const weight = scale * (1 - falls[column + c])
      if (weight === 0) continue
      const target = addressOf(to, row, targets[column + c])
      for (let r = 0; r < rows; r++) cells[target + r * to.stride] += weight * cells[at + r * stride + c]
    }
  }
}
