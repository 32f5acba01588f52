/** The exact solver: follows every branch of an automaton, turn by turn, carrying a block of chances. */
import { Fact, Kind, type Automaton, type DuelNode } from '../rules/automaton'
import { MOMENTS } from '../rules/state'
import { certain, type Distribution } from '../shots/distribution'
import type { Aim, Offense } from '../shots/offense'
import { MOST_RESULTS } from '../shots/shot'
import type { Impact, ShotTable } from '../shots/shot-table'
import { both, ENEMY, other, PLAYER, type Both, type Side } from '../variables'
import { felledIn, type Axis, type Blow } from './axis'
import { Frontier, gather, trimmed, untouched, type Arrival } from './frontier'
import { endOf, partOf, startOf, TooLarge, type Block, type Direction, type Heap } from './heap'
import { routesOf } from './survey'

/** All that is ever dropped as negligible stays under the sum of these two. */
const TRIMMED_IN_ALL = 5e-10
export const LEFT_AT_THE_END = 1e-11
/** Each turn may trim this share of what is still allowed. */
const TRIMMED_IN_A_TURN = 1 / 8
/** In multiply-adds, as is all work here. */
const WORK_PER_NODE = 1000
const WORK_PER_ANSWER = 50
const WORK_PER_SITUATION = 400_000
const WORK_PER_NEW_NODE = 60_000
/** Small automata are shared by so many fights that making them costs next to nothing. */
const FREE_NODES = 2000
const MOST_NODES = 400_000

const ONE_SHOT = certain(1)

export interface FlowSetup {
  readonly heap: Heap
  readonly automaton: Automaton
  readonly offenses: Both<Offense>
  readonly axes: Both<Axis>
  /** The side whose axis runs along the columns, where convolving is fastest. */
  readonly columnSide: Side
  readonly mostWork: number
  /** The sides whose axes count the shots at them, hit or miss. */
  readonly counted?: Both<boolean>
  /** Leaves out the player's falls. */
  readonly winsOnly?: boolean
  /** Both need the player's axis to be its health. The first is told how it stood when the enemy fell. */
  readonly onWin?: (health: number, chance: number) => void
  readonly onPlayerHealth?: (time: number, lowest: number, chances: Float64Array) => void
}

/** The chance that a fighter falls at each time, a time being turn × MOMENTS + moment. */
export interface Falls {
  readonly times: number[]
  readonly chances: number[]
}

/** `times` may run on past `chances`. */
export interface FallCurve {
  readonly times: readonly number[]
  readonly chances: readonly number[]
  /** The chance of never falling. */
  readonly standing: number
}

export interface FlowResult {
  readonly falls: Both<Falls>
  /** The chance that both stand after the last turn. */
  readonly standing: number
}

/** A shot that has connected, while the rules are asked what follows. */
interface Landed {
  readonly impact: Impact
  readonly damage?: number
}

/** `starts` are equally likely. */
export function flow(setup: FlowSetup, starts: readonly DuelNode[]): FlowResult {
  return new Flow(setup).run(starts)
}

class Flow {
  private readonly heap: Heap
  private readonly frontier = new Frontier()
  private readonly falls = both((): Falls => ({ times: [], chances: [] }))
  private readonly aims: Aim[] = []
  private ended: Arrival[] = []
  private time = 0
  private work = 0
  private mayTrim = TRIMMED_IN_ALL
  private playerChanged = false

  constructor(private readonly setup: FlowSetup) {
    this.heap = setup.heap
  }

  run(starts: readonly DuelNode[]): FlowResult {
    const { heap, frontier } = this
    const { axes, columnSide, automaton } = this.setup
    heap.top = 0
    const opening = heap.zeros(axes[other(columnSide)].start, 1, axes[columnSide].start, 1)
    heap.cells[opening.at] = 1
    for (const node of starts) frontier.add(node, untouched(opening, 1 / starts.length))

    let standing = 1
    for (let turn = 1; turn <= automaton.script.maxTurns && standing > 0; turn++) {
      this.ended = []
      for (let node = frontier.next; node; node = frontier.next) {
        const time = turn * MOMENTS + node.moment
        if (this.playerChanged && time > this.time) this.reportPlayerHealth()
        this.time = time
        this.visit(frontier.take())
      }
      standing = this.carryOver()
    }
    return { falls: this.falls, standing }
  }

  private visit(arrival: Arrival): void {
    const { node, inflows } = arrival
    if (node.kind === Kind.EndOfTurn) return void this.ended.push(arrival)
    const isWhole = inflows.length === 1 && !inflows[0].blow
    const block = isWhole ? inflows[0].block : gather(this.heap, inflows)
    const scale = isWhole ? inflows[0].scale : 1
    this.spend(WORK_PER_NODE + block.rows * block.columns * inflows.length)

    if (node.kind === Kind.Chance) {
      this.frontier.add(node.next, untouched(block, scale * node.chance))
      this.frontier.add(node.otherwise, untouched(block, scale * (1 - node.chance)))
    } else if (node.kind === Kind.Health) {
      this.wound(node.side, certain(node.loss!), block, scale, node.next)
    } else if (node.kind === Kind.Question) {
      this.byAnswer(node, block, (next, part) => this.frontier.add(next, untouched(part, scale)))
    } else {
      this.shoot(node, block, scale)
    }
  }

  private shoot(node: DuelNode, block: Block, scale: number): void {
    const target = other(node.side)
    if (this.setup.counted?.[target]) return this.wound(target, ONE_SHOT, block, scale, node.otherwise)
    const aim = (this.aims[node.situationIndex] ??= this.aimOf(node))
    if (aim.only) return this.shootWith(aim.only, node, block, scale)
    const inBands = (side: Side, whole: Block, each: (part: Block, health: number) => void): void => {
      const direction = this.directionOf(side)
      const last = endOf(whole, direction)
      for (let start = startOf(whole, direction); start < last;) {
        const end = Math.min(last, aim.bands[side].endOf(start))
        each(partOf(whole, direction, start, end), start)
        start = end
      }
    }
    inBands(PLAYER, block, (strip, playerHealth) =>
      inBands(ENEMY, strip, (part, enemyHealth) =>
        this.shootWith(aim.tableAt(playerHealth, enemyHealth), node, part, scale),
      ),
    )
  }

  private aimOf({ side, situation }: DuelNode): Aim {
    this.spend(WORK_PER_SITUATION)
    return this.setup.offenses[side].aim(situation!)
  }

  private shootWith(table: ShotTable, node: DuelNode, block: Block, scale: number): void {
    if (table.results > MOST_RESULTS) throw new TooLarge()
    const routes = routesOf(node, this.setup.automaton)
    if (routes) {
      for (const route of routes) {
        const { chance, damage } = table.blend(route)
        if (chance > 0) this.wound(other(node.side), damage, block, scale * chance, route.next)
      }
      return
    }
    if (table.miss > 0) this.frontier.add(node.otherwise, untouched(block, scale * table.miss))
    for (const impact of table.impacts) this.land(node.next, { impact }, block, scale * impact.chance)
  }

  /** Answers the rules' questions about a shot, splitting the block wherever the answers differ. */
  private land(node: DuelNode, { impact, damage }: Landed, block: Block, scale: number): void {
    if (node.kind === Kind.Health) {
      const loss = node.loss ?? damage
      this.wound(node.side, loss === undefined ? impact.amounts() : certain(loss), block, scale, node.next)
    } else if (node.fact === Fact.Damage) {
      const { values, chances } = impact.amounts()
      values.forEach((value, i) =>
        this.land(node.given(value), { impact, damage: value }, block, scale * chances[i]),
      )
    } else if (node.fact === Fact.Outcome || node.fact === Fact.Multiplier) {
      this.land(
        node.given(node.fact === Fact.Outcome ? impact.outcome : impact.multiplier),
        { impact, damage },
        block,
        scale,
      )
    } else {
      this.byAnswer(node, block, (next, part) => this.land(next, { impact, damage }, part, scale))
    }
  }

  /** Cuts a block into the runs of health for which a question leads to the same node. */
  private byAnswer(question: DuelNode, block: Block, each: (next: DuelNode, part: Block) => void): void {
    const direction = this.directionOf(question.fact as Side)
    const last = endOf(block, direction)
    for (let start = startOf(block, direction), end = start; start < last; start = end) {
      const next = question.given(start)
      while (end < last && question.given(end) === next) end++
      this.spend(WORK_PER_ANSWER * (end - start))
      each(next, partOf(block, direction, start, end))
    }
  }

  private wound(side: Side, loss: Distribution, block: Block, scale: number, next: DuelNode): void {
    const blow = this.setup.axes[side].blow(loss)
    if (!blow) return this.frontier.add(next, untouched(block, scale))
    this.spend(WORK_PER_NODE + block.rows * block.columns * blow.cost)
    const direction = this.directionOf(side)
    const start = blow.reachStart(startOf(block, direction))
    const end = blow.reachEnd(startOf(block, direction), endOf(block, direction))
    if (start < end) this.frontier.add(next, { block, scale, blow, direction, start, end })
    if (side === ENEMY || !this.setup.winsOnly) this.recordFalls(side, blow, block, scale)
    if (side === PLAYER && this.setup.onPlayerHealth) this.playerChanged = true
  }

  private recordFalls(side: Side, blow: Blow, block: Block, scale: number): void {
    const fallen = scale * felledIn(this.heap, blow, block, this.directionOf(side))
    if (fallen === 0) return
    const { onWin } = this.setup
    if (side === ENEMY && onWin) {
      const direction = this.directionOf(PLAYER)
      for (let health = startOf(block, direction); health < endOf(block, direction); health++) {
        const strip = partOf(block, direction, health, health + 1)
        onWin(health, scale * felledIn(this.heap, blow, strip, this.directionOf(ENEMY)))
      }
    }
    const { times, chances } = this.falls[side]
    if (times[times.length - 1] === this.time) {
      chances[chances.length - 1] += fallen
    } else {
      times.push(this.time)
      chances.push(fallen)
    }
  }

  private reportPlayerHealth(): void {
    this.playerChanged = false
    const { lowest, chances } = this.playerHealthIn(gather(this.heap, this.frontier.inflows))
    this.setup.onPlayerHealth!(this.time, lowest, chances)
  }

  private playerHealthIn(block: Block): { lowest: number; chances: Float64Array } {
    const direction = this.directionOf(PLAYER)
    const lowest = startOf(block, direction)
    const chances = new Float64Array(endOf(block, direction) - lowest)
    for (let i = 0; i < chances.length; i++)
      chances[i] = this.heap.sum(partOf(block, direction, lowest + i, lowest + i + 1))
    return { lowest, chances }
  }

  /** Moves what reached the end of the turn to the bottom of the heap, as the next turn's start. */
  private carryOver(): number {
    const { heap, ended } = this
    const allowance = (TRIMMED_IN_A_TURN * this.mayTrim) / ended.length
    const base = heap.top
    let standing = 0
    const kept: { node: DuelNode; block: Block }[] = []
    for (const { node, inflows } of ended) {
      const block = gather(heap, inflows)
      const mass = heap.sum(block)
      const core = mass <= allowance ? null : trimmed(heap, block, allowance)
      const left = core === block ? mass : core ? heap.sum(core) : 0
      this.mayTrim -= mass - left
      standing += left
      if (core) kept.push({ node, block: core })
    }
    if (standing < LEFT_AT_THE_END) return 0
    heap.cells.copyWithin(0, base, heap.top)
    heap.top -= base
    for (const { node, block } of kept) {
      const { at, stride, row, rows, column, columns } = block
      this.frontier.add(node.next, untouched({ at: at - base, stride, row, rows, column, columns }, 1))
    }
    return standing
  }

  /** Counted as if nothing were cached, so that the cache never decides which method answers. */
  private spend(work: number): void {
    const { reached } = this.frontier
    this.work += work
    const tabulating = WORK_PER_NEW_NODE * Math.max(0, reached - FREE_NODES)
    if (this.work + tabulating > this.setup.mostWork || reached > MOST_NODES) throw new TooLarge()
  }

  private directionOf(side: Side): Direction {
    return side === this.setup.columnSide ? 'columns' : 'rows'
  }
}
