import { HealthBlow, wounded } from '../combat/exact/health-axis'
import { sharedHeap, unlessTooLarge, type Block } from '../combat/exact/heap'
import type { Distribution } from '../combat/shots/distribution'

/** In multiply-adds, for one point of a chart that has hundreds. */
const MOST_WORK = 2e7

/** The chance that so many shots take all of `health`. Null where that is too much work to follow a drag. */
export function chanceToFell(damage: Distribution, health: number, shots: number): number | null {
  const [least, most] = [damage.values[0], damage.values[damage.values.length - 1]]
  if (most * shots < health) return 0
  if (least * shots >= health) return 1
  if (Math.min(health, (most - least) * shots) * damage.values.length * shots > MOST_WORK) return null
  return unlessTooLarge(() => {
    const heap = sharedHeap()
    heap.top = 0
    const wound = new HealthBlow(damage, health, false)
    let standing: Block | null = heap.zeros(0, 1, health, 1)
    heap.cells[standing.at] = 1
    let total = 0
    for (let shot = 0; shot < shots && standing; shot++) {
      const [felled, survivors]: [number, Block | null] = wounded(heap, standing, wound, 1)
      total += felled
      standing = survivors
    }
    return Math.min(1, total)
  })
}
