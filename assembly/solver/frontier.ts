import { Block } from './block'
import { Inflow, Node } from './graph'
import { Arena } from './memory'

/** The nodes of one rank that are waiting. */
@unmanaged
class Rank {
  rank: f64 = 0
  nodes: Node = changetype<Node>(0)
  higher: Rank | null = null
}

/** The nodes that probability has reached and not yet left, handed out in the order of the turn. */
@unmanaged
export class Frontier {
  /** How many different nodes this fight has reached. */
  reached: i32 = 0
  private fight: i32 = 0
  private lowest: Rank | null = null

  reset(fight: i32): void {
    this.fight = fight
    this.reached = 0
    this.lowest = null
  }

  get next(): Node | null {
    const lowest = this.lowest
    return lowest ? lowest.nodes : null
  }

  /** Sends a block on as it is. The caller may give the inflow a wound, and move its bounds to suit. */
  add(arena: Arena, node: Node, block: Block, scale: f64): Inflow {
    if (node.fight !== this.fight) {
      node.fight = this.fight
      node.inflows = null
      this.reached++
    }
    if (!node.inflows) this.enqueue(arena, node)
    const inflow = arena.make<Inflow>()
    inflow.block = block
    inflow.scale = scale
    inflow.wound = null
    inflow.row = block.row
    inflow.rowEnd = block.row + block.rows
    inflow.column = block.column
    inflow.columnEnd = block.column + block.columns
    inflow.more = node.inflows
    node.inflows = inflow
    return inflow
  }

  /** Removes `next`, and gives what was waiting there. */
  take(): Inflow {
    const lowest = changetype<Rank>(this.lowest)
    const node = lowest.nodes
    const waiting = node.nextWaiting
    if (waiting) lowest.nodes = waiting
    else this.lowest = lowest.higher
    const inflows = changetype<Inflow>(node.inflows)
    node.inflows = null
    return inflows
  }

  /** The sum of all that is waiting. */
  whole(arena: Arena): Block {
    let all: Inflow | null = null
    let rank = this.lowest
    while (rank) {
      let node: Node | null = rank.nodes
      while (node) {
        all = copiedOnto(arena, node.inflows, all)
        node = node.nextWaiting
      }
      rank = rank.higher
    }
    return gather(arena, changetype<Inflow>(all))
  }

  private enqueue(arena: Arena, node: Node): void {
    let below: Rank | null = null
    let rank = this.lowest
    while (rank && rank.rank < node.rank) {
      below = rank
      rank = rank.higher
    }
    if (rank && rank.rank === node.rank) {
      node.nextWaiting = rank.nodes
      rank.nodes = node
      return
    }
    const added = arena.make<Rank>()
    added.rank = node.rank
    added.nodes = node
    added.higher = rank
    node.nextWaiting = null
    if (below) below.higher = added
    else this.lowest = added
  }
}

/** The sum of the inflows, in a new block. */
export function gather(arena: Arena, first: Inflow): Block {
  let row = first.row
  let rowEnd = first.rowEnd
  let column = first.column
  let columnEnd = first.columnEnd
  for (let inflow: Inflow | null = first; inflow; inflow = inflow.more) {
    row = min(row, inflow.row)
    rowEnd = max(rowEnd, inflow.rowEnd)
    column = min(column, inflow.column)
    columnEnd = max(columnEnd, inflow.columnEnd)
  }
  const total = Block.zeros(arena, row, rowEnd, column, columnEnd)
  for (let inflow: Inflow | null = first; inflow; inflow = inflow.more) {
    const wound = inflow.wound
    if (wound) wound.apply(total, inflow.block, inflow.scale)
    else total.add(inflow.block, inflow.scale)
  }
  return total
}

function copiedOnto(arena: Arena, inflow: Inflow | null, list: Inflow | null): Inflow | null {
  while (inflow) {
    const copy = arena.make<Inflow>()
    copy.block = inflow.block
    copy.scale = inflow.scale
    copy.dealLike(inflow)
    copy.more = list
    list = copy
    inflow = inflow.more
  }
  return list
}
