/** Solves one fight exactly. assembly/solver moves the probability; this tells it what the rules do at each node. */
import { Fact, Kind, type Automaton, type DuelNode } from '../automaton/automaton'
import { MOMENTS, turnOf } from '../automaton/state'
import { certain, type Distribution } from '../../shots/distribution'
import type { Aim, Offense } from '../../shots/offense'
import { MAX_RESULTS } from '../../shots/shot'
import type { Impact, ShotTable } from '../../shots/shot-table'
import { InputError, unlessItFails } from '../../../problem'
import { both, ENEMY, other, PLAYER, SIDES, type Both, type Side } from '../../variables'
import { BEYOND_HEALTH, type Pointer } from '../../wasm'
import type { Axis } from './axis'
import { NEITHER, sharedMachine, type Direction, type Host } from './machine'
import { routesOf } from './survey'
import { TooLarge } from './too-large'

/** A duel is followed until the chance that it still goes on is below this. */
export const LEFT_AT_THE_END = 1e-11
/** In multiply-adds, as is all work here. */
const WORK_PER_ANSWER = 100
const WORK_PER_FOLLOWED_BRANCH = 1500
const WORK_PER_SITUATION = 100_000
/** A shot with more tables than this is worked out only for the healths that come up. */
const MAX_BANDS_LISTED = 16

export interface FlowSetup {
  readonly automaton: Automaton
  readonly offenses: Both<Offense>
  readonly axes: Both<Axis>
  /** The side whose axis runs along the columns, where convolving is fastest. */
  readonly columnSide: Side
  readonly maxWork: number
  /** About how many turns will have to be followed in full. */
  readonly expectedTurns: number
}

export interface FlowWatcher {
  /** Leaves out the player's falls. */
  readonly winsOnly?: boolean
  /** Counts the player's wounds, but lets none of them fell it. */
  readonly sparesPlayer?: boolean
  /** Told where the player stood on its axis when the enemy fell. */
  readonly onWin?: (index: number, chance: number, turn: number) => void
  /** Likewise when the turns ran out. It needs `onWin`. */
  readonly onDraw?: (index: number, chance: number) => void
  /** Asks for `healthAtWins`, or where the enemy's health is ignored, for the player's `healthLost`. */
  readonly gauges?: 'wins' | 'losses'
  /** Needs the player's axis to be its health. */
  readonly onPlayerHealth?: (time: number, lowest: number, chances: Float64Array) => void
}

/** The chance that a fighter falls at each time, a time being turn × MOMENTS + moment. */
export interface Falls {
  readonly times: number[]
  readonly chances: number[]
  /** The mean health that it loses then. */
  readonly healthLost: number[]
}

export interface FlowResult {
  readonly falls: Both<Falls>
  /** The chance that both stand after the last turn. */
  readonly standing: number
  /** The player's mean health at the end, any end but a win counting 0. It is 0 where no axis follows that health. */
  readonly healthAtWins: number
  readonly work: number
}

/** For each side, its indexes from `start` up to `end`. */
type Region = Both<{ readonly start: number; readonly end: number }>

/** A shot that has connected, while the rules are asked what follows. */
interface Landed {
  readonly impact: Impact
  readonly damage?: number
}

/** `starts` are equally likely. */
export function flow(setup: FlowSetup, starts: readonly DuelNode[], watcher: FlowWatcher = {}): FlowResult {
  return new Flow(setup, watcher).run(starts)
}

class Flow implements Host {
  readonly automaton: Automaton
  private readonly machine = sharedMachine()
  private readonly counts: Both<readonly Pointer[]>
  private readonly everywhere: Region
  private readonly falls = both((): Falls => ({ times: [], chances: [], healthLost: [] }))
  private readonly aims: Aim[] = []
  /** Whether branches are being listed by route, for all nodes alike, or followed to the nodes themselves. */
  private isListing = false

  constructor(
    private readonly setup: FlowSetup,
    private readonly watcher: FlowWatcher,
  ) {
    const { axes } = setup
    this.automaton = setup.automaton
    this.counts = both((side) =>
      side === PLAYER && watcher.sparesPlayer
        ? this.machine.safeCountsOf(axes[side])
        : this.machine.countsOf(axes[side]),
    )
    this.everywhere = both((side) => {
      const axis = axes[side]
      return axis.by === 'health' ? { start: 1, end: axis.full + 1 } : { start: 0, end: BEYOND_HEALTH }
    })
  }

  run(starts: readonly DuelNode[]): FlowResult {
    const { machine, setup } = this
    const { wasm } = machine
    const { winsOnly, onWin, onPlayerHealth, gauges } = this.watcher
    const full = setup.axes.map((axis) => (axis.by === 'health' ? axis.full : 0))
    const told = (watches: unknown): number => (watches ? this.directionOf(PLAYER) : NEITHER)
    machine.host = this
    wasm.begin(
      full[other(setup.columnSide)],
      full[setup.columnSide],
      setup.maxWork,
      told(onWin),
      told(onPlayerHealth),
    )
    for (const side of SIDES) {
      const axis = setup.axes[side]
      const isFloored = axis.by === 'health' && axis.isFloored
      wasm.setSide(this.directionOf(side), full[side], isFloored, side === ENEMY || !winsOnly)
    }
    if (gauges && setup.axes[PLAYER].by !== 'nothing')
      wasm.gaugeHealth(this.directionOf(PLAYER), this.counts[PLAYER][0] ?? 0, gauges === 'wins')
    for (const node of starts) wasm.addStart(machine.node(node), 1 / starts.length)
    const standing = wasm.run(this.automaton.script.maxTurns, setup.expectedTurns, MOMENTS, LEFT_AT_THE_END)
    return { falls: this.falls, standing, healthAtWins: wasm.healthAtFalls(), work: wasm.workSpent() }
  }

  bind(node: DuelNode): boolean {
    const { everywhere } = this
    this.isListing = true
    if (node.kind === Kind.Chance) {
      this.send(0, node.chance, everywhere)
      this.send(1, 1 - node.chance, everywhere)
    } else if (node.kind === Kind.Health) {
      this.send(0, 1, everywhere, node.side, certain(node.loss!))
    } else if (this.setup.axes[other(node.side)].by === 'shots') {
      this.send(0, 1, everywhere, other(node.side), ONE_SHOT)
    } else {
      return unlessItFails(() => this.listShot(node)) ?? false
    }
    return true
  }

  follow(node: DuelNode, row: number, rowEnd: number, column: number, columnEnd: number): void {
    const region = both((side) =>
      side === this.setup.columnSide ? { start: column, end: columnEnd } : { start: row, end: rowEnd },
    )
    this.isListing = false
    if (node.fault) this.failIfReached(node.fault, region)
    else if (node.kind === Kind.Shot) this.attempt(region, () => this.shoot(node, region))
    else this.byAnswer(node, region, (next, part) => this.send(this.machine.node(next), 1, part))
  }

  fell(direction: Direction, time: number, chance: number, lost: number): void {
    const { times, chances, healthLost } = this.falls[direction === this.directionOf(PLAYER) ? PLAYER : ENEMY]
    times.push(time)
    chances.push(chance)
    healthLost.push(lost)
  }

  fellAt(index: number, time: number, chance: number): void {
    this.watcher.onWin!(index, chance, turnOf(time))
  }

  drewAt(index: number, chance: number): void {
    this.watcher.onDraw?.(index, chance)
  }

  stood(time: number, lowest: number, chances: Float64Array): void {
    this.watcher.onPlayerHealth!(time, lowest, chances)
  }

  private failIfReached(fault: InputError, region: Region): void {
    const [rows, columns] = [region[other(this.setup.columnSide)], region[this.setup.columnSide]]
    if (this.machine.wasm.isReached(rows.start, rows.end, columns.start, columns.end)) throw fault
  }

  /** While branches are being listed any fault is passed on, so that the node is followed instead. */
  private attempt(region: Region, work: () => void): void {
    try {
      work()
    } catch (error) {
      if (this.isListing || !(error instanceof InputError)) throw error
      this.failIfReached(error, region)
    }
  }

  private listShot(node: DuelNode): boolean {
    const { bands } = this.aimOf(node)
    if (bands[PLAYER].count * bands[ENEMY].count > MAX_BANDS_LISTED) return false
    this.shoot(node, this.everywhere)
    return true
  }

  private aimOf({ side, situation, situationIndex }: DuelNode): Aim {
    if (!this.aims[situationIndex]) this.machine.wasm.spendOnce(WORK_PER_SITUATION)
    return (this.aims[situationIndex] ??= this.setup.offenses[side].aim(situation!))
  }

  private shoot(node: DuelNode, region: Region): void {
    const aim = this.aimOf(node)
    if (aim.only) return this.shootWith(aim.only, node, region)
    const bandsOf = (side: Side): Region[Side][] => {
      const bands = []
      for (let start = region[side].start, end; start < region[side].end; start = end)
        bands.push({ start, end: (end = Math.min(region[side].end, aim.bands[side].endOf(start))) })
      return bands
    }
    const ofEnemy = bandsOf(ENEMY)
    for (const player of bandsOf(PLAYER))
      for (const enemy of ofEnemy)
        this.attempt([player, enemy], () =>
          this.shootWith(aim.tableAt(player.start, enemy.start), node, [player, enemy]),
        )
  }

  private shootWith(table: ShotTable, node: DuelNode, region: Region): void {
    if (table.results > MAX_RESULTS) throw new TooLarge()
    const routes = routesOf(node, this.automaton)
    if (!routes) {
      this.send(this.machine.node(node.otherwise), table.miss, region)
      for (const impact of table.impacts) this.land(node.next, { impact }, region, impact.chance)
      return
    }
    for (let route = 0; route < routes.length; route++) {
      const { chance, damage } = table.blend(routes[route])
      const to = this.isListing ? route : this.machine.node(routes[route].next)
      // A lone route gets exactly 1: its sum of chances has rounding that differs between fights that share a table.
      this.send(to, routes.length === 1 ? 1 : chance, region, other(node.side), damage)
    }
  }

  /** Answers the rules' questions about a shot, splitting the region wherever the answers differ. */
  private land(node: DuelNode, { impact, damage }: Landed, region: Region, chance: number): void {
    if (node.fault) {
      this.failIfReached(node.fault, region)
    } else if (node.kind === Kind.Health) {
      const loss = node.loss ?? damage
      const amounts = loss === undefined ? impact.amounts() : certain(loss)
      this.send(this.machine.node(node.next), chance, region, node.side, amounts)
    } else if (node.fact === Fact.Damage) {
      const { values, chances } = impact.amounts()
      values.forEach((value, i) =>
        this.land(node.given(value), { impact, damage: value }, region, chance * chances[i]),
      )
    } else if (node.fact === Fact.Outcome || node.fact === Fact.Multiplier) {
      const answer = node.fact === Fact.Outcome ? impact.outcome : impact.multiplier
      this.land(node.given(answer), { impact, damage }, region, chance)
    } else {
      this.byAnswer(node, region, (next, part) => this.land(next, { impact, damage }, part, chance))
    }
  }

  /** Cuts a region into the runs of health for which a question leads to the same node. */
  private byAnswer(question: DuelNode, region: Region, each: (next: DuelNode, part: Region) => void): void {
    const side = question.fact as Side
    const last = region[side].end
    this.machine.wasm.spend(WORK_PER_ANSWER * (last - region[side].start))
    for (let start = region[side].start, end = start; start < last; start = end) {
      const next = question.given(start)
      while (end < last && question.given(end) === next) end++
      each(next, side === PLAYER ? [{ start, end }, region[ENEMY]] : [region[PLAYER], { start, end }])
    }
  }

  private send(to: number, chance: number, region: Region, side: Side = PLAYER, wound?: Distribution): void {
    if (chance === 0) return
    const { machine } = this
    const { axes, columnSide } = this.setup
    const axis = axes[side]
    let loss = 0
    let count = 0
    if (wound && (wound.values.length > 1 || wound.values[0] !== 0)) {
      if (axis.by === 'health') loss = machine.loss(wound)
      else if (axis.by === 'shots') count = this.counts[side][0]
      else if (axis.by === 'wounds') count = this.counts[side][axis.kinds[0].key === wound.key ? 0 : 1]
    }
    if (!this.isListing) machine.wasm.spend(WORK_PER_FOLLOWED_BRANCH)
    const rows = region[other(columnSide)]
    const columns = region[columnSide]
    machine.wasm.addBranch(
      to,
      chance,
      this.directionOf(side),
      loss,
      count,
      rows.start,
      rows.end,
      columns.start,
      columns.end,
    )
  }

  private directionOf(side: Side): Direction {
    return side === this.setup.columnSide ? 1 : 0
  }
}

const ONE_SHOT = certain(1)
