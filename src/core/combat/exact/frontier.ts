import type { DuelNode } from '../rules/automaton'
import type { Blow } from './axis'
import { endOf, partOf, startOf, type Block, type Direction, type Heap } from './heap'

/** Probability on its way to a node. The blow is only dealt when the node's turn comes, straight into the sum. */
export interface Inflow {
  readonly block: Block
  readonly scale: number
  readonly blow: Blow | null
  readonly direction: Direction
  /** Where it lands in that direction. */
  readonly start: number
  readonly end: number
}

export interface Arrival {
  readonly node: DuelNode
  readonly inflows: Inflow[]
}

export function untouched(block: Block, scale: number): Inflow {
  return { block, scale, blow: null, direction: 'rows', start: block.row, end: block.row + block.rows }
}

/** The nodes that probability has reached and not yet left, handed out in the order of the turn. */
export class Frontier {
  /** By falling rank. */
  readonly waiting: Arrival[] = []

  add(node: DuelNode, inflow: Inflow): void {
    const { waiting } = this
    let [low, high] = [0, waiting.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (waiting[middle].node.rank > node.rank) low = middle + 1
      else high = middle
    }
    for (; low < waiting.length && waiting[low].node.rank === node.rank; low++) {
      if (waiting[low].node === node) return void waiting[low].inflows.push(inflow)
    }
    const arrival = { node, inflows: [inflow] }
    for (let i = waiting.length; i > low; i--) waiting[i] = waiting[i - 1]
    waiting[low] = arrival
  }

  take(): Arrival | undefined {
    return this.waiting.pop()
  }
}

/** The sum of the inflows, in a new block. */
export function gather(heap: Heap, inflows: readonly Inflow[]): Block {
  let [top, bottom, left, right] = [Infinity, -Infinity, Infinity, -Infinity]
  for (const { block, direction, start, end } of inflows) {
    const alongRows = direction === 'rows'
    top = Math.min(top, alongRows ? start : block.row)
    bottom = Math.max(bottom, alongRows ? end : block.row + block.rows)
    left = Math.min(left, alongRows ? block.column : start)
    right = Math.max(right, alongRows ? block.column + block.columns : end)
  }
  const sum = heap.zeros(top, bottom - top, left, right - left)
  for (const { block, scale, blow, direction } of inflows) {
    if (blow) blow.apply(heap, sum, block, direction, scale)
    else heap.addMoved(sum, block, 'rows', block.row, scale)
  }
  return sum
}

/** The block without its all but empty edges, which together hold no more than `allowance`. */
export function trimmed(heap: Heap, block: Block, allowance: number): Block {
  return trimEnds(heap, trimEnds(heap, block, 'rows', allowance / 4), 'columns', allowance / 4)
}

function trimEnds(heap: Heap, block: Block, direction: Direction, allowance: number): Block {
  const first = startOf(block, direction)
  const last = endOf(block, direction)
  if (last - first === 1) return block
  const sumAt = (index: number): number => heap.sum(partOf(block, direction, index, index + 1))
  let [start, end] = [first, last]
  for (let left = allowance; start < end - 1 && (left -= sumAt(start)) >= 0;) start++
  for (let left = allowance; start < end - 1 && (left -= sumAt(end - 1)) >= 0;) end--
  return start === first && end === last ? block : partOf(block, direction, start, end)
}
