// Health followed value by value: the index along its direction is the health itself.
import { Block, COLUMNS, ROWS } from './block'
import { convolve } from './convolve'
import { addScaled, cell, clear, dot, rampSum, sum, sumAndRamp } from './kernels'
import { Loss } from './loss'
import { Cells } from './memory'

@unmanaged
export class Health {
  full: i32 = 1
  /** Whether it stops at 1. */
  isFloored: bool = false

  /** The survivors of the healths from `start` up to `end` land from `reachStart` up to `reachEnd`. */
  reachStart(loss: Loss, start: i32): i32 {
    return min(this.full, max(1, start - loss.most))
  }

  reachEnd(loss: Loss, end: i32): i32 {
    return max(this.isFloored ? 2 : 1, min(this.full + 1, end - loss.value(0)))
  }

  /** How many of the healths from `start` up to `end` the loss can fell. They are the lowest. */
  fallSpan(loss: Loss, start: i32, end: i32): i32 {
    return this.isFloored ? 0 : max(0, min(end, loss.most + 1) - start)
  }

  /** The mean health that the loss takes from a block of one row: no more than is left, and no healing past full. */
  taken(loss: Loss, block: Block): f64 {
    const start = block.column
    const end = block.end(COLUMNS)
    let total = loss.mean * sum(block.at, block.columns)
    let above: f64 = 0
    let amountAbove: f64 = 0
    for (let health = min(end, loss.most) - 1, next = loss.size - 1; health >= start; health--) {
      for (; next >= 0 && loss.value(next) > health; next--) {
        above += loss.chance(next)
        amountAbove += loss.chance(next) * loss.value(next)
      }
      total -= (amountAbove - above * health) * load<f64>(cell(block.at, health - start))
    }
    for (let i = 0; i < loss.size && loss.value(i) < 0; i++) {
      const fullFrom = this.full + loss.value(i)
      const first = max(start, fullFrom)
      if (first < end)
        total += loss.chance(i) * rampSum(cell(block.at, first - start), end - first, first - fullFrom)
    }
    return total
  }

  /** Adds `scale` times the survivors of `from` into `to`, which covers their reach. */
  apply(loss: Loss, to: Block, from: Block, direction: i32, scale: f64): void {
    const convolves = direction === COLUMNS && loss.size > 2 && loss.value(0) >= 0
    const start = from.start(direction)
    const end = from.end(direction)
    if (convolves) convolve(to, from, loss, this.reachStart(loss, start), this.reachEnd(loss, end), scale)
    if (convolves && !this.isFloored) return
    for (let i = 0; i < loss.size; i++) {
      const amount = loss.value(i)
      const weight = scale * loss.chance(i)
      const first = max(start, amount + 1)
      const last = min(end, this.full + 1 + amount)
      if (!convolves && first < last) shift(to, from, direction, first, last, amount, weight)
      if (this.isFloored) pile(to, from, direction, start, min(first, end), 1, weight)
      pile(to, from, direction, max(last, start), end, this.full, weight)
    }
  }
}

/** Adds the rows or columns from `start` up to `end`, moved down by `amount`. */
function shift(to: Block, from: Block, direction: i32, start: i32, end: i32, amount: i32, weight: f64): void {
  if (direction === ROWS) {
    for (let row = start; row < end; row++)
      addScaled(to.address(row - amount, from.column), from.line(row - from.row), from.columns, weight)
  } else {
    for (let row = from.row; row < from.end(ROWS); row++)
      addScaled(to.address(row, start - amount), from.address(row, start), end - start, weight)
  }
}

/** Adds the rows or columns from `start` up to `end` onto one: health that a floor or a ceiling has stopped. */
function pile(to: Block, from: Block, direction: i32, start: i32, end: i32, bound: i32, weight: f64): void {
  if (start >= end) return
  if (direction === ROWS) {
    for (let row = start; row < end; row++)
      addScaled(to.address(bound, from.column), from.line(row - from.row), from.columns, weight)
  } else {
    for (let row = from.row; row < from.end(ROWS); row++) {
      const target = to.address(row, bound)
      store<f64>(target, load<f64>(target) + weight * sum(from.address(row, start), end - start))
    }
  }
}

/** Small enough for the longest duel that the format allows. */
const TRIMMED_AT_A_WOUND: f64 = 2e-15

const health = new Health()
const survivors = new Block()
const survivorCells = new Cells()

/** One fighter alone: the chance that it stands with each health. */
@unmanaged
export class Standing {
  block: Block = new Block()
  chance: f64 = 0
  /** The mean, in which a fallen fighter counts 0. */
  health: f64 = 0
  private full: i32 = 0
  private cells: Cells = new Cells()

  /** At full health, for sure. */
  refill(full: i32): Standing {
    this.full = full
    this.hold(full, 1)
    store<f64>(this.block.at, 1)
    this.chance = 1
    this.health = full
    return this
  }

  felledBy(loss: Loss): f64 {
    const block = this.block
    const span = health.fallSpan(loss, block.column, block.end(COLUMNS))
    return dot(block.at, loss.fallChances(block.column, span), span)
  }

  /** Becomes what is left of `from`, which may be itself, after the loss. */
  follow(from: Standing, loss: Loss): Standing {
    health.full = this.full = from.full
    survivors.column = health.reachStart(loss, from.block.column)
    const count =
      from.chance > 0 ? max(0, health.reachEnd(loss, from.block.end(COLUMNS)) - survivors.column) : 0
    survivors.at = survivorCells.reserve(count)
    clear(survivors.at, count)
    if (count > 0) health.apply(loss, survivors, from.block, COLUMNS, 1)
    survivors.columns = count
    survivors.trim(TRIMMED_AT_A_WOUND)
    this.hold(survivors.column, survivors.columns)
    memory.copy(this.block.at, survivors.at, cell(0, survivors.columns))
    const sums = sumAndRamp(survivors.at, survivors.columns, survivors.column)
    this.chance = f64x2.extract_lane(sums, 0)
    this.health = f64x2.extract_lane(sums, 1)
    return this
  }

  private hold(lowest: i32, count: i32): void {
    this.block.at = this.cells.reserve(count)
    this.block.column = lowest
    this.block.columns = count
  }
}
