// The exact solver: follows every branch of an automaton, turn by turn, carrying a block of chances.
import { Block, COLUMNS, ROWS } from './block'
import { Frontier, gather } from './frontier'
import { Gauge } from './gauge'
import { Branch, Inflow, Node, Slot, countOneBlock } from './graph'
import { Health } from './health'
import * as host from './host'
import { cell, dot, sum } from './kernels'
import { Loss } from './loss'
import { Arena } from './memory'
import { Count } from './tally'

/** The most probability that a fight may drop as negligible, besides what still stands when `run` stops. */
const TRIMMED_IN_ALL: f64 = 5e-10
/** Each turn may trim this share of what is still allowed. */
const TRIMMED_IN_A_TURN: f64 = 1.0 / 8
/** In multiply-adds, as is all work here. */
const WORK_PER_NODE: f64 = 200
const WORK_PER_COUNT: f64 = 3
const WORK_PER_NEW_NODE: f64 = 60_000
/** Small automata are shared by so many fights that making them costs next to nothing. */
const FREE_NODES = 2000
const MAX_NODES = 400_000
const NEITHER = -1

/** What waits at an end of the turn. */
@unmanaged
class Ending {
  node: Node = changetype<Node>(0)
  inflows: Inflow = changetype<Inflow>(0)
  more: Ending | null = null
}

const frontier = new Frontier()
const gauge = new Gauge()
const healths: StaticArray<Health> = [new Health(), new Health()]
const fallen = new StaticArray<f64>(2)
const isWatched = new StaticArray<bool>(2)
const fightArena = new Arena()
let arena = new Arena()
let spareArena = new Arena()

let fight = 0
let time = 0
let work: f64 = 0
/** Of the work in this turn, what will come again in the next. */
let turnWork: f64 = 0
let maxWork: f64 = 0
let mayTrim: f64 = 0
/** The direction whose health the host is told of: when the other side falls, and whenever it changes. */
let toldAtFalls = NEITHER
let toldAtChanges = NEITHER
let hasChanged = false
/** The gauged side's health: summed over the other side's falls, or else what this moment has taken of it. */
let gaugesFalls = false
let gauged: f64 = 0
let endings: Ending | null = null
let endingCount = 0
let opening: Block = new Block()
/** The slot whose branches the host is listing; null while it follows a block. */
let binding: Slot | null = null
let followed: Block = opening
let followedScale: f64 = 0

export function begin(row: i32, column: i32, most: f64, atFalls: i32, atChanges: i32): void {
  frontier.reset(++fight)
  fightArena.reset()
  arena.reset()
  time = 0
  work = fallen[ROWS] = fallen[COLUMNS] = 0
  maxWork = most
  mayTrim = TRIMMED_IN_ALL
  toldAtFalls = atFalls
  toldAtChanges = atChanges
  hasChanged = false
  gauge.direction = NEITHER
  gauged = 0
  opening = Block.zeros(arena, row, row + 1, column, column + 1)
  store<f64>(opening.at, 1)
}

export function setSide(direction: i32, fullHealth: i32, isFloored: bool, reportsFalls: bool): void {
  healths[direction].full = fullHealth
  healths[direction].isFloored = isFloored
  isWatched[direction] = reportsFalls
}

export function gaugeHealth(direction: i32, count: Count | null, atFalls: bool): void {
  gauge.direction = direction
  gauge.count = count
  gaugesFalls = atFalls
}

export function healthAtFalls(): f64 {
  return gauged
}

export function addStart(node: Node, chance: f64): void {
  frontier.add(arena, node, opening, chance)
}

/** Gives the chance that both stand after the last turn, or 0 once that is below `leftAtTheEnd`. */
export function run(maxTurns: i32, expectedTurns: f64, moments: i32, leftAtTheEnd: f64): f64 {
  let standing: f64 = 1
  for (let turn = 1; turn <= maxTurns && standing >= leftAtTheEnd; turn++) {
    endings = null
    endingCount = 0
    turnWork = 0
    for (let node = frontier.next; node; node = frontier.next) {
      if (turn * moments + node.moment !== time) moveTimeTo(turn * moments + node.moment)
      visit(node, frontier.take())
    }
    standing = carryOver(turn < maxTurns)
    // Later turns cost no less while most duels go on, so a fight that will not fit is given up early.
    if (standing > 0.5 && work + turnWork * (expectedTurns - turn) > maxWork) host.tooLarge()
  }
  moveTimeTo(0)
  return standing < leftAtTheEnd ? 0 : standing
}

/** Counted as if nothing were cached, so that the cache never decides which method answers. */
export function spend(more: f64): void {
  work += more
  turnWork += more
  const tabulating = WORK_PER_NEW_NODE * max(0, frontier.reached - FREE_NODES)
  if (work + tabulating > maxWork || frontier.reached > MAX_NODES) host.tooLarge()
}

export function workSpent(): f64 {
  return work
}

export function spendOnce(more: f64): void {
  work += more
  spend(0)
}

/**
 * The host's answer to `bind`, where `to` is a route of the slot, and to `follow`, where it is a node.
 * `loss` and `count` may both be null.
 */
export function addBranch(
  to: i32,
  chance: f64,
  direction: i32,
  loss: Loss | null,
  count: Count | null,
  row: i32,
  rowEnd: i32,
  column: i32,
  columnEnd: i32,
): void {
  const slot = binding
  const branch = (slot ? fightArena : arena).make<Branch>()
  branch.route = to
  branch.chance = chance
  branch.direction = direction
  branch.health = unchecked(healths[direction])
  branch.loss = loss
  branch.count = count
  branch.row = row
  branch.rowEnd = rowEnd
  branch.column = column
  branch.columnEnd = columnEnd
  if (!slot) return take(branch, followed, followedScale, changetype<Node>(to))
  branch.more = slot.branches
  slot.branches = branch
}

export function isReached(row: i32, rowEnd: i32, column: i32, columnEnd: i32): bool {
  return followedScale > 0 && followed.part(arena, row, rowEnd, column, columnEnd).sum() > 0
}

function visit(node: Node, inflows: Inflow): void {
  if (node.endsTurn) {
    const ending = arena.make<Ending>()
    ending.node = node
    ending.inflows = inflows
    ending.more = endings
    endings = ending
    endingCount++
    return
  }
  if (!node.isDescribed) host.describe(node.id)
  const slot = node.slot
  if (slot && slot.fight !== fight) {
    binding = slot
    slot.branches = null
    slot.isListed = host.bind(slot.id)
    slot.fight = fight
    slot.mayGoFirst = slot.isListed && slot.convolvesColumns() && !areColumnLossesWatched()
  }
  if (slot && slot.isListed && slot.isCoin && !inflows.more && !isConvolved(inflows))
    return passOn(node, slot, inflows)
  if (slot && slot.mayGoFirst && countOneBlock(inflows)) return convolveFirst(node, slot, inflows)
  const isWhole = !inflows.more && !inflows.wound
  const block = isWhole ? inflows.block : gather(arena, inflows)
  const scale = isWhole ? inflows.scale : 1
  if (slot && slot.isListed) {
    let branch = slot.branches
    while (branch) {
      take(branch, block, scale, node.next(branch.route))
      branch = branch.more
    }
  } else {
    binding = null
    followed = block
    followedScale = scale
    host.follow(node.id, block.row, block.end(ROWS), block.column, block.end(COLUMNS))
  }
}

function isConvolved(inflow: Inflow): bool {
  const wound = inflow.wound
  return wound !== null && wound.loss !== null
}

/** A counted wound costs no more than a copy, so it is dealt on each side of a coin rather than before it. */
function passOn(node: Node, slot: Slot, inflow: Inflow): void {
  let branch = slot.branches
  while (branch) {
    spend(WORK_PER_NODE + <f64>(inflow.block.rows * inflow.block.columns))
    frontier.add(arena, node.next(branch.route), inflow.block, inflow.scale * branch.chance).dealLike(inflow)
    branch = branch.more
  }
}

function areColumnLossesWatched(): bool {
  return isWatched[COLUMNS] || toldAtChanges === COLUMNS || (gauge.direction === COLUMNS && !gaugesFalls)
}

/**
 * A wound along the columns may go ahead of one that is counted along the rows. All the nodes that the earlier
 * shot's luck has sent the block to then share one convolution.
 */
function convolveFirst(node: Node, slot: Slot, first: Inflow): void {
  let branch = slot.branches
  while (branch) {
    const block = survivorsOf(first.block, branch)
    for (let inflow: Inflow | null = first; block && inflow; inflow = inflow.more) {
      spend(WORK_PER_NODE + <f64>(block.rows * block.columns) * WORK_PER_COUNT)
      const passed = frontier.add(arena, node.next(branch.route), block, inflow.scale * branch.chance)
      passed.wound = inflow.wound
      passed.row = inflow.row
      passed.rowEnd = inflow.rowEnd
    }
    branch = branch.more
  }
}

/** What stands of a block after a branch along its columns. */
function survivorsOf(whole: Block, branch: Branch): Block | null {
  const column = max(branch.column, whole.column)
  const columnEnd = min(branch.columnEnd, whole.end(COLUMNS))
  if (column >= columnEnd) return null
  const known = whole.madeBy(changetype<usize>(branch))
  if (known) return known
  const part = whole.part(arena, whole.row, whole.end(ROWS), column, columnEnd)
  const loss = branch.loss
  if (!loss) return part
  const start = healths[COLUMNS].reachStart(loss, column)
  const end = healths[COLUMNS].reachEnd(loss, columnEnd)
  if (start >= end) return null
  spend(<f64>(part.rows * part.columns) * loss.size)
  const survivors = Block.zeros(arena, whole.row, whole.end(ROWS), start, end)
  branch.apply(survivors, part, 1)
  return whole.remember(changetype<usize>(branch), survivors)
}

function take(branch: Branch, whole: Block, scale: f64, next: Node): void {
  const row = max(branch.row, whole.row)
  const rowEnd = min(branch.rowEnd, whole.end(ROWS))
  const column = max(branch.column, whole.column)
  const columnEnd = min(branch.columnEnd, whole.end(COLUMNS))
  if (row >= rowEnd || column >= columnEnd) return
  const isAll = rowEnd - row === whole.rows && columnEnd - column === whole.columns
  const block = isAll ? whole : whole.part(arena, row, rowEnd, column, columnEnd)
  const loss = branch.loss
  const count = branch.count
  const direction = branch.direction
  scale *= branch.chance
  spend(
    WORK_PER_NODE + <f64>(block.rows * block.columns) * (loss ? 1 + loss.size : count ? WORK_PER_COUNT : 1),
  )

  let start = block.start(direction)
  let end = block.end(direction)
  if (count) {
    end = count.reachEnd(start, end)
    start = count.reachStart(start)
  } else if (loss) {
    start = unchecked(healths[direction]).reachStart(loss, start)
    end = unchecked(healths[direction]).reachEnd(loss, end)
  } else {
    frontier.add(arena, next, block, scale)
    return
  }
  if (start < end && loss && loss.size === 1 && loss.most > 0 && !unchecked(healths[direction]).isFloored) {
    frontier.add(arena, next, block.lowered(arena, direction, start, end, loss.most), scale)
  } else if (start < end) {
    const inflow = frontier.add(arena, next, block, scale)
    inflow.wound = branch
    if (direction === ROWS) {
      inflow.row = start
      inflow.rowEnd = end
    } else {
      inflow.column = start
      inflow.columnEnd = end
    }
  }
  if (unchecked(isWatched[direction])) recordFalls(branch, block, scale)
  if (direction === toldAtChanges) hasChanged = true
  if (direction === gauge.direction && !gaugesFalls) gauged += scale * gauge.takenBy(branch, block)
}

function recordFalls(branch: Branch, block: Block, scale: f64): void {
  const span = branch.fallSpan(block)
  if (span === 0) return
  const victor = 1 - branch.direction
  const isGauged = victor === gauge.direction
  if (isGauged) gauge.prepareFor(block)
  const falls = branch.fallChances(block, span)
  let total: f64 = 0
  let health: f64 = 0
  if (victor === ROWS) {
    for (let i = 0; i < block.rows; i++) {
      const chance = dot(block.line(i), falls, span)
      total += chance
      if (isGauged) health += chance * gauge.at(block.row + i)
      if (toldAtFalls === ROWS && chance > 0) host.fellAt(block.row + i, time, scale * chance)
    }
  } else {
    for (let i = 0; i < span; i++) {
      const fall = load<f64>(cell(falls, i))
      if (fall === 0) continue
      const sums = isGauged ? gauge.ofLine(block, i) : f64x2(sum(block.line(i), block.columns), 0)
      total += fall * f64x2.extract_lane(sums, 0)
      health += fall * f64x2.extract_lane(sums, 1)
    }
    if (toldAtFalls === COLUMNS && total > 0) tellOfColumns(block, falls, span, scale)
  }
  unchecked((fallen[branch.direction] += scale * total))
  gauged += scale * health
}

function tellOfColumns(block: Block, falls: usize, span: i32, scale: f64): void {
  for (let column = 0; column < block.columns; column++) {
    let chance: f64 = 0
    for (let i = 0; i < span; i++)
      chance += load<f64>(cell(falls, i)) * load<f64>(cell(block.line(i), column))
    if (chance > 0) host.fellAt(block.column + column, time, scale * chance)
  }
}

function moveTimeTo(next: i32): void {
  for (let direction = ROWS; direction <= COLUMNS; direction++) {
    const lost = direction === gauge.direction && !gaugesFalls ? gauged : 0
    if (unchecked(fallen[direction]) > 0 || lost !== 0)
      host.fell(direction, time, unchecked(fallen[direction]), lost)
    unchecked((fallen[direction] = 0))
  }
  if (hasChanged && next > time) tellOfHealth()
  if (!gaugesFalls) gauged = 0
  time = next
}

function tellOfHealth(): void {
  hasChanged = false
  const block = frontier.whole(arena)
  const lowest = block.start(toldAtChanges)
  const count = block.end(toldAtChanges) - lowest
  const chances = arena.take(cell(0, count))
  for (let i = 0; i < count; i++) store<f64>(cell(chances, i), block.sumAt(toldAtChanges, lowest + i))
  host.stood(time, lowest, chances, count)
}

/** Sums what reached the end of the turn into the other arena, as the next turn's start. */
function carryOver(goesOn: bool): f64 {
  const emptied = arena
  arena = spareArena
  spareArena = emptied
  arena.reset()
  const allowance = (TRIMMED_IN_A_TURN * mayTrim) / endingCount
  let standing: f64 = 0
  while (endings) {
    const ending = changetype<Ending>(endings)
    endings = ending.more
    const block = gather(arena, ending.inflows)
    const mass = block.sum()
    const trimmed = mass <= allowance ? mass : block.trim(allowance)
    mayTrim -= trimmed
    standing += mass - trimmed
    if (mass <= allowance) continue
    if (!goesOn) {
      if (toldAtFalls !== NEITHER)
        for (let i = block.start(toldAtFalls); i < block.end(toldAtFalls); i++)
          host.drewAt(i, block.sumAt(toldAtFalls, i))
      continue
    }
    if (!ending.node.isDescribed) host.describe(ending.node.id)
    frontier.add(arena, ending.node.next(0), block, 1)
  }
  return standing
}
