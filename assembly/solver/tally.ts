// Where nothing reads a fighter's health and it only goes down, the order of its wounds does not matter.
// Counting them then stands in for the health: a few counts in place of hundreds of values, with the
// chance that each next wound fells it looked up in a table that every such fight shares.
import { Block, ROWS } from './block'
import { Standing } from './health'
import { tooLarge } from './host'
import { addScaled, addWeighted, cell } from './kernels'
import { Loss } from './loss'
import { Cells, MAX_CELLS } from './memory'

/** A fighter that is less likely than this to stand counts as fallen. */
const MIN_STANDING: f64 = 1e-200

/** One more wound of one kind. For each index: the chance that it fells, that it does not, and of standing until then. */
@unmanaged
export class Count {
  size: i32 = 0
  /** For each index, the mean health of a fighter that stands there. */
  healths: Cells = new Cells()
  private falls: Cells = new Cells()
  private keeps: Cells = new Cells()
  private standings: Cells = new Cells()

  /** With no tally, a wound fells only at the counts whose chance the host has pushed. */
  constructor(
    private tally: Tally | null,
    private isOfTwo: bool,
    private kind: i32,
  ) {}

  /** For wounds of one kind. */
  pushFall(fall: f64, health: f64): void {
    const last = this.size - 1
    this.push(last < 0 ? 1 : this.standing(last) * this.keep(last), fall, health)
  }

  push(standing: f64, fall: f64, health: f64): void {
    store<f64>(cell(this.healths.reserve(this.size + 1), this.size), health)
    store<f64>(cell(this.standings.reserve(this.size + 1), this.size), standing)
    store<f64>(cell(this.falls.reserve(this.size + 1), this.size), fall)
    store<f64>(cell(this.keeps.reserve(this.size + 1), this.size), 1 - fall)
    this.size++
  }

  /** The survivors of the indexes from `start` up to `end` land from `reachStart` up to `reachEnd`. */
  reachStart(start: i32): i32 {
    return start + this.step(start)
  }

  /** It must come before `fallChances` and `apply`, as it works the chances out. */
  reachEnd(start: i32, end: i32): i32 {
    this.extendTo(end)
    let last = end - 1
    while (last >= start && this.keep(last) === 0) last--
    return last < start ? 0 : last + this.step(last) + 1
  }

  fallChances(start: i32): usize {
    return cell(this.falls.at, start)
  }

  standing(index: i32): f64 {
    return load<f64>(cell(this.standings.at, index))
  }

  health(index: i32): f64 {
    return load<f64>(cell(this.healths.at, index))
  }

  /** The mean health that the wound takes from a block of one row. */
  taken(block: Block): f64 {
    const last = block.column + block.columns - 1
    this.extendTo(last + this.step(last) + 1)
    let total: f64 = 0
    for (let i = block.column; i <= last; i++) {
      const taken = this.health(i) - this.keep(i) * this.health(i + this.step(i))
      total += taken * load<f64>(cell(block.at, i - block.column))
    }
    return total
  }

  /** Adds `scale` times the survivors of `from` into `to`, which covers their reach. */
  apply(to: Block, from: Block, direction: i32, scale: f64): void {
    let last = from.end(direction)
    while (this.keep(last - 1) === 0) last--
    let start = from.start(direction)
    while (start < last) {
      const step = this.step(start)
      const end = this.isOfTwo ? min(last, this.levelEnd(start)) : last
      if (direction === ROWS) {
        for (let row = start; row < end; row++)
          addScaled(
            to.address(row + step, from.column),
            from.line(row - from.row),
            from.columns,
            scale * this.keep(row),
          )
      } else {
        const keeps = cell(this.keeps.at, start)
        for (let row = from.row; row < from.end(ROWS); row++)
          addWeighted(to.address(row, start + step), from.address(row, start), keeps, end - start, scale)
      }
      start = end
    }
  }

  extendTo(end: i32): void {
    const tally = this.tally
    while (this.size < end) {
      if (tally) tally.addLevel()
      else this.pushFall(0, this.size > 0 ? this.health(this.size - 1) : 0)
    }
  }

  levelEnd(index: i32): i32 {
    const next = this.step(index) - this.kind
    return this.isOfTwo ? (next * (next + 1)) >> 1 : index + 1
  }

  private keep(index: i32): f64 {
    return load<f64>(cell(this.keeps.at, index))
  }

  /** How far the wound moves an index. */
  private step(index: i32): i32 {
    return this.isOfTwo ? ((<i32>sqrt(8 * <f64>index + 1) - 1) >> 1) + 1 + this.kind : 1
  }
}

/**
 * For one or two kinds of wound. Indexes run level by level: a level has the same number of wounds,
 * from none to all of them of the second kind.
 */
@unmanaged
export class Tally {
  first: Count | null = null
  second: Count | null = null
  /** The deepest level so far. */
  private level: Rung

  constructor(
    private full: i32,
    private firstLoss: Loss,
    private secondLoss: Loss | null,
  ) {
    this.level = new Rung(new Standing().refill(full))
    this.first = new Count(this, secondLoss !== null, 0)
    if (secondLoss) this.second = new Count(this, true, 1)
  }

  addLevel(): void {
    const first = changetype<Count>(this.first)
    const second = this.second
    const secondLoss = this.secondLoss
    // The size is checked before anything changes, so that a table is never left half made.
    const span = max(spanOf(this.firstLoss), secondLoss ? spanOf(secondLoss) : 0)
    let cells: i64 = first.size
    for (let rung: Rung | null = this.level; rung; rung = rung.next)
      cells += min(this.full, rung.standing.block.columns + span)
    if (cells > MAX_CELLS / 2) tooLarge()

    for (let rung: Rung | null = this.level; rung;) {
      const standing = rung.standing
      const next = rung.next
      const health = standing.chance >= MIN_STANDING ? standing.health / standing.chance : 0
      first.push(standing.chance, fallChance(standing, this.firstLoss), health)
      if (second && secondLoss) {
        second.push(standing.chance, fallChance(standing, secondLoss), health)
        if (!next) rung.next = new Rung(new Standing().follow(standing, secondLoss))
      }
      standing.follow(standing, this.firstLoss)
      rung = next
    }
  }
}

@unmanaged
class Rung {
  next: Rung | null = null

  constructor(public standing: Standing) {}
}

function spanOf(loss: Loss): i32 {
  return loss.most - loss.value(0)
}

function fallChance(standing: Standing, loss: Loss): f64 {
  const block = standing.block
  const canStand = standing.chance >= MIN_STANDING && block.column + block.columns - loss.value(0) > 1
  return canStand ? min(1, standing.felledBy(loss) / standing.chance) : 1
}
