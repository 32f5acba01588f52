// The exact solver's exports. `Exports` in src/core/combat/duel/exact/machine.ts says what each does.
import { Block } from './block'
import { Node, Slot } from './graph'
import { Loss } from './loss'
import { Count, Tally } from './tally'

export { addBranch, addStart, begin, isReached, run, setSide, spend, spendOnce, workSpent } from './flow'
export { gaugeHealth, healthAtFalls } from './flow'
export { beginRun, endRun, woundLone } from './lone'
export { convolve } from './convolve'
export { reserveEndings, weighEndings } from './outlast'
export { addScaled, addWeighted, clear, dot, rampSum, sum } from './kernels'

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes)
}

/** The last thing allocated lies highest, and is the only thing that can be freed. */
export function bytesUsed(): usize {
  const top = heap.alloc(0)
  heap.free(top)
  return top
}

/** For the tests, which lay their cells out themselves. */
export function newBlock(at: usize, stride: i32, rows: i32, column: i32, columns: i32): Block {
  const block = new Block()
  block.at = at
  block.stride = stride
  block.rows = rows
  block.column = column
  block.columns = columns
  return block
}

export function newNode(id: i32, rank: f64, moment: i32, endsTurn: bool): Node {
  return new Node(id, rank, moment, endsTurn)
}

export function newSlot(id: i32, isCoin: bool): Slot {
  return new Slot(id, isCoin)
}

export function describeNode(node: Node, slot: Slot | null, routes: i32): void {
  node.isDescribed = true
  node.slot = slot
  node.nexts = heap.alloc((<usize>routes) << 2)
}

export function setRoute(node: Node, route: i32, next: Node): void {
  store<Node>(node.nexts + ((<usize>route) << 2), next)
}

export function newLoss(size: i32): Loss {
  return new Loss(size)
}

export function pushAmount(loss: Loss, value: i32, chance: f64): void {
  loss.push(value, chance)
}

export function newTally(fullHealth: i32, first: Loss, second: Loss | null): Tally {
  return new Tally(fullHealth, first, second)
}

export function countOf(tally: Tally, kind: i32): Count | null {
  return kind === 0 ? tally.first : tally.second
}

export function newCount(isOfTwo: bool, kind: i32): Count {
  return new Count(null, isOfTwo, kind)
}

export function pushFall(count: Count, chance: f64, health: f64): void {
  count.pushFall(chance, health)
}
