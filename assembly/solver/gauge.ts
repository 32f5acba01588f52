// Reads the player's mean health off a block, whether its index is the health itself or a count of wounds.
import { Block } from './block'
import { Branch } from './graph'
import { Health } from './health'
import { cell, dot, rampSum } from './kernels'
import { Loss } from './loss'
import { Count } from './tally'

@unmanaged
export class Gauge {
  /** Negative where no health is read. */
  direction: i32 = -1
  /** Null where the index is the health. */
  count: Count | null = null

  /** It must come before `at` and `ofLine`. */
  prepareFor(block: Block): void {
    const count = this.count
    if (count) count.extendTo(block.end(this.direction))
  }

  at(index: i32): f64 {
    const count = this.count
    return count ? count.health(index) : <f64>index
  }

  /** Each chance in one row times its health, where the health runs along the columns. */
  ofLine(block: Block, line: i32): f64 {
    const count = this.count
    if (count) return dot(block.line(line), cell(count.healths.at, block.column), block.columns)
    return rampSum(block.line(line), block.columns, block.column)
  }

  /** The mean health that a wound takes from a block of one row. Healing counts as negative. */
  takenBy(wound: Branch, block: Block): f64 {
    const count = wound.count
    if (count) return count.taken(block)
    return changetype<Health>(wound.health).taken(changetype<Loss>(wound.loss), block)
  }
}
