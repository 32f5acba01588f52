// Reads the player's mean health off a block, whether its index is the health itself or a count of wounds.
import { Block } from './block'
import { Branch } from './graph'
import { Health } from './health'
import { cell, dot, sum, sumAndRamp } from './kernels'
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

  /** Of one row, where the health runs along the columns: its chance, and then each chance times its health. */
  ofLine(block: Block, line: i32): v128 {
    const count = this.count
    const at = block.line(line)
    if (!count) return sumAndRamp(at, block.columns, block.column)
    return f64x2(sum(at, block.columns), dot(at, cell(count.healths.at, block.column), block.columns))
  }

  /** The mean health that a wound takes from a block of one row. Healing counts as negative. */
  takenBy(wound: Branch, block: Block): f64 {
    const count = wound.count
    if (count) return count.taken(block)
    return changetype<Health>(wound.health).taken(changetype<Loss>(wound.loss), block)
  }
}
