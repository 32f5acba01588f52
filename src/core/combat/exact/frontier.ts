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
  /** How many different nodes it has ever reached. */
  reached = 0
  /** Each holds the arrivals of one rank; the highest rank comes first. */
  private readonly ranks: Arrival[][] = []
  /** By node: null once it has been left. */
  private readonly arrivals = new Map<number, Arrival | null>()

  get next(): DuelNode | undefined {
    return this.ranks[this.ranks.length - 1]?.[0].node
  }

  get inflows(): Inflow[] {
    return this.ranks.flat().flatMap((arrival) => arrival.inflows)
  }

  add(node: DuelNode, inflow: Inflow): void {
    const waiting = this.arrivals.get(node.index)
    if (waiting) return void waiting.inflows.push(inflow)
    if (waiting === undefined) this.reached++
    const arrival = { node, inflows: [inflow] }
    this.arrivals.set(node.index, arrival)

    const { ranks } = this
    let place = ranks.length
    while (place > 0 && ranks[place - 1][0].node.rank < node.rank) place--
    if (place > 0 && ranks[place - 1][0].node.rank === node.rank) return void ranks[place - 1].push(arrival)
    for (let i = ranks.length; i > place; i--) ranks[i] = ranks[i - 1]
    ranks[place] = [arrival]
  }

  take(): Arrival {
    const lowest = this.ranks[this.ranks.length - 1]
    const arrival = lowest.pop()!
    if (lowest.length === 0) this.ranks.pop()
    this.arrivals.set(arrival.node.index, null)
    return arrival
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
