import { sumOf } from '../arithmetic'
import { runOf } from '../combat/duel/exact/lone'
import { unlessTooLarge } from '../combat/duel/exact/too-large'
import type { Distribution } from '../combat/shots/distribution'

/** In multiply-adds, for one point of a chart that has hundreds. */
const MAX_WORK = 2e7

/** The chance that so many shots take all of `health`. Null where that is too much work to follow a drag. */
export function chanceToFell(damage: Distribution, health: number, shots: number): number | null {
  const [least, most] = [damage.values[0], damage.values[damage.values.length - 1]]
  if (most * shots < health) return 0
  if (least * shots >= health) return 1
  if (Math.min(health, (most - least) * shots) * damage.values.length * shots > MAX_WORK) return null
  const pattern = new Array<number>(shots).fill(0)
  return unlessTooLarge(() => Math.min(1, sumOf(runOf(pattern, [damage], health, Infinity).falls)))
}
