// The automaton as the solver sees it. The host fills it in as probability first reaches each node.
import { Block, COLUMNS, ROWS } from './block'
import { Health } from './health'
import { Loss } from './loss'
import { Count } from './tally'

/** One way on from a node, for the part of a block that lies within its bounds. */
@unmanaged
export class Branch {
  /** Which of the node's `nexts` it leads to. */
  route: i32 = 0
  chance: f64 = 0
  /** What it does to the health along `direction`: one of the two, or nothing. */
  loss: Loss | null = null
  count: Count | null = null
  health: Health | null = null
  direction: i32 = 0
  row: i32 = 0
  rowEnd: i32 = 0
  column: i32 = 0
  columnEnd: i32 = 0
  more: Branch | null = null

  /** How many of the block's first indexes it can fell. */
  fallSpan(block: Block): i32 {
    const start = block.start(this.direction)
    const end = block.end(this.direction)
    if (this.count) return end - start
    return changetype<Health>(this.health).fallSpan(changetype<Loss>(this.loss), start, end)
  }

  /** The chance that it fells each of them. */
  fallChances(block: Block, span: i32): usize {
    const count = this.count
    const start = block.start(this.direction)
    if (count) return count.fallChances(start)
    return changetype<Loss>(this.loss).fallChances(start, span)
  }

  apply(to: Block, from: Block, scale: f64): void {
    const count = this.count
    if (count) count.apply(to, from, this.direction, scale)
    else changetype<Health>(this.health).apply(changetype<Loss>(this.loss), to, from, this.direction, scale)
  }
}

/** What many nodes have in common, such as a shot in one situation. Each fight gives it branches of its own. */
@unmanaged
export class Slot {
  /** The fight that the rest is for. */
  fight: i32 = 0
  /** Otherwise its branches are too many to list, and the host follows each visit. */
  isListed: bool = false
  branches: Branch | null = null
  /** Whether its wounds may be dealt before those that are on their way to it. */
  mayGoFirst: bool = false

  /** A coin wounds nobody. */
  constructor(
    public id: i32,
    public isCoin: bool,
  ) {}

  /** Whether it has a loss of many amounts, and no branch has to do with the rows. */
  convolvesColumns(): bool {
    let convolves = false
    let branch = this.branches
    while (branch) {
      const loss = branch.loss
      if (branch.count || branch.row > 0 || (loss && branch.direction !== COLUMNS)) return false
      if (loss && loss.size > 2) convolves = true
      branch = branch.more
    }
    return convolves
  }
}

/** Probability on its way to a node. The wound is only dealt when the node's turn comes, straight into the sum. */
@unmanaged
export class Inflow {
  block: Block = changetype<Block>(0)
  scale: f64 = 0
  wound: Branch | null = null
  /** Where it lands. */
  row: i32 = 0
  rowEnd: i32 = 0
  column: i32 = 0
  columnEnd: i32 = 0
  more: Inflow | null = null

  /** Takes on the wound of another inflow of the same block. */
  dealLike(other: Inflow): void {
    this.wound = other.wound
    this.row = other.row
    this.rowEnd = other.rowEnd
    this.column = other.column
    this.columnEnd = other.columnEnd
  }
}

@unmanaged
export class Node {
  isDescribed: bool = false
  /** Null where the rules must be asked at each visit. */
  slot: Slot | null = null
  nexts: usize = 0
  /** The fight that last reached it, and what waits there. */
  fight: i32 = 0
  inflows: Inflow | null = null
  nextWaiting: Node | null = null

  constructor(
    public id: i32,
    public rank: f64,
    public moment: i32,
    public endsTurn: bool,
  ) {}

  next(route: i32): Node {
    return load<Node>(this.nexts + ((<usize>route) << 2))
  }
}

/** Whether these all bring one block, some with a wound, and each such is counted along the rows. */
export function countOneBlock(first: Inflow): bool {
  let counts = false
  for (let inflow: Inflow | null = first; inflow; inflow = inflow.more) {
    const wound = inflow.wound
    if (inflow.block !== first.block || (wound && (!wound.count || wound.direction !== ROWS))) return false
    if (wound) counts = true
  }
  return counts
}
