/** The sampler's WebAssembly half, assembly/sampler, and what has been copied into its memory. */
import bytes from 'virtual:wasm/sampler'
import { remembered } from '../../memo'
import { Fact, Kind, type Automaton, type DuelNode } from '../rules/automaton'
import type { Offense } from '../shots/offense'
import { MISS, type Impact, type ShotTable } from '../shots/shot-table'
import { unlessItFails } from '../unless-it-fails'
import { ENEMY, other, PLAYER, type Both, type Side } from '../variables'
import { asInt32Loss, BEYOND_HEALTH, instantiate, type Pointer } from '../wasm'
import type { Random } from './random'

export const DRAWN = -1

interface Exports {
  readonly memory: WebAssembly.Memory
  newNode(
    id: number,
    kind: number,
    subject: number,
    amount: number,
    dealsDamage: boolean,
    aimOrClasses: Pointer,
  ): Pointer
  link(node: Pointer, succeeds: boolean, next: Pointer, turnsEnded: number): void
  newAim(): Pointer
  newTable(): Pointer
  newDraw(size: number): Pointer
  setResult(
    draw: Pointer,
    index: number,
    chance: number,
    damage: number,
    outcome: number,
    impact: number,
  ): void
  balance(draw: Pointer): void
  /** Spares the asking for this draw, for the rest of the fight, while the healths are within these bounds. */
  keepDraw(
    aim: Pointer,
    draw: Pointer,
    playerStart: number,
    playerEnd: number,
    enemyStart: number,
    enemyEnd: number,
  ): void

  seed(low: number, high: number, isHosted: boolean): void
  seedWord(index: 0 | 1): number
  randomWord(): number

  /** `mortals` has one bit for each side that can fall. */
  begin(
    playerHealth: number,
    enemyHealth: number,
    mortals: number,
    maxTurns: number,
    tellsEnds: boolean,
  ): void
  /** Gives how many duels were played, which is fewer than `count` after a `pause`. */
  play(heads: Pointer, tails: Pointer, count: number): number
  pause(): void
  winCount(): number
}

export type OnEnd = (fallen: Side | typeof DRAWN, turn: number, playerHealth: number) => void

/** The fight that is being played. */
export interface Host {
  readonly automaton: Automaton
  readonly offenses: Both<Offense>
  readonly random: Random | null
  readonly onEnd: OnEnd | null
}

interface Mirror {
  /** By each node's index, by each situation's, and by fact. */
  readonly nodes: Pointer[]
  readonly aims: Pointer[]
  readonly classes: Pointer[]
}

/** Wider rolls are thrown and worked out each time, which beats a table that few duels would repay. */
const MOST_TABULATED = 10_000
const MOST_TURNS_SKIPPED = 8
const ROLLED = { values: [-1], chances: [1] }
const MOST_BYTES_KEPT = 40e6
const MOST_KEPT = 120_000

export class Machine {
  readonly wasm: Exports
  host: Host | null = null
  private readonly nodes: DuelNode[] = []
  private readonly impacts: Impact[] = []
  private readonly mirrors = new Map<Automaton, Mirror>()
  private readonly draws = new Map<ShotTable, Pointer>()
  private readonly random: Random = { next: () => (this.wasm.randomWord() >>> 0) / 2 ** 32 }
  private answered = 0

  constructor() {
    const { nodes, impacts } = this
    this.wasm = instantiate(bytes, {
      link: (id: number, succeeds: number): void => this.link(nodes[id], succeeds !== 0),
      classOf: (id: number, answer: number): number => nodes[id].classes!.classOf(answer),
      given: (id: number, answer: number): Pointer =>
        this.answer(nodes[id], nodes[id].fact === Fact.Multiplier ? impacts[answer].multiplier : answer),
      draw: (id: number, player: number, enemy: number): Pointer => this.drawAt(nodes[id], player, enemy),
      roll: (id: number): number => asInt32Loss(impacts[id].draw(this.random)),
      random: (): number => this.host!.random!.next(),
      ended: (...end: Parameters<OnEnd>): void => this.host!.onEnd!(...end),
    })
  }

  /** Rules with very many states would otherwise fill the memory. */
  get isFull(): boolean {
    const held = Math.max(this.nodes.length + this.answered, this.impacts.length)
    return held > MOST_KEPT || this.wasm.memory.buffer.byteLength > MOST_BYTES_KEPT
  }

  /** A node of the host's automaton. */
  node(node: DuelNode): Pointer {
    return (this.mirror.nodes[node.index] ??= this.newNode(node))
  }

  private get mirror(): Mirror {
    return remembered(this.mirrors, this.host!.automaton, () => ({ nodes: [], aims: [], classes: [] }))
  }

  private newNode(node: DuelNode): Pointer {
    const { kind, side, loss } = node
    const id = this.nodes.push(node) - 1
    if (kind === Kind.Shot)
      return this.wasm.newNode(id, kind, other(side), 0, woundsAtOnce(node), this.aim(node))
    if (kind === Kind.Health)
      return this.wasm.newNode(id, kind, side, asInt32Loss(loss ?? 0), loss === null, 0)
    const classes =
      kind === Kind.Question && node.classes ? (this.mirror.classes[node.fact] ??= this.wasm.newTable()) : 0
    return this.wasm.newNode(id, kind, node.fact, node.chance, false, classes)
  }

  private link(from: DuelNode, succeeds: boolean): void {
    let next = !succeeds ? from.otherwise : woundsAtOnce(from) ? from.next.next : from.next
    let turns = 0
    if (from.kind === Kind.EndOfTurn) turns++
    for (; next.kind === Kind.EndOfTurn && turns < MOST_TURNS_SKIPPED; turns++) {
      const after = unlessItFails(() => next.next)
      if (!after) break
      next = after
    }
    this.wasm.link(this.node(from), succeeds, this.node(next), turns)
    if (this.isFull) this.wasm.pause()
  }

  private aim({ situationIndex }: DuelNode): Pointer {
    return (this.mirror.aims[situationIndex] ??= this.wasm.newAim())
  }

  private answer(question: DuelNode, answer: Impact['multiplier']): Pointer {
    const { automaton } = this.host!
    const { size } = automaton
    const next = this.node(question.given(answer))
    this.answered += automaton.size - size
    if (automaton.size > size && this.isFull) this.wasm.pause()
    return next
  }

  private drawAt(shot: DuelNode, player: number, enemy: number): Pointer {
    const aim = this.host!.offenses[shot.side].aim(shot.situation!)
    const table = aim.tableAt(player, enemy)
    const draw = this.draws.get(table) ?? this.newDraw(table)
    const [ofPlayer, ofEnemy] = [aim.bands[PLAYER], aim.bands[ENEMY]]
    this.wasm.keepDraw(
      this.aim(shot),
      draw,
      ofPlayer.startOf(player),
      Math.min(BEYOND_HEALTH, ofPlayer.endOf(player)),
      ofEnemy.startOf(enemy),
      Math.min(BEYOND_HEALTH, ofEnemy.endOf(enemy)),
    )
    return draw
  }

  private newDraw(table: ShotTable): Pointer {
    const { wasm } = this
    const isTabulated = table.results * table.impacts.length <= MOST_TABULATED
    const amounts = table.impacts.map((impact) => (isTabulated ? impact.amounts() : ROLLED))
    const draw = wasm.newDraw(amounts.reduce((size, { values }) => size + values.length, 1))
    wasm.setResult(draw, 0, table.miss, 0, MISS, 0)
    let index = 1
    table.impacts.forEach((impact, i) => {
      const id = this.impacts.push(impact) - 1
      const { values, chances } = amounts[i]
      for (let j = 0; j < values.length; j++)
        wasm.setResult(draw, index++, impact.chance * chances[j], asInt32Loss(values[j]), impact.outcome, id)
    })
    wasm.balance(draw)
    this.draws.set(table, draw)
    if (this.isFull) wasm.pause()
    return draw
  }
}

/** Whether it is a shot whose damage comes straight off health, so that the two steps can be taken as one. */
function woundsAtOnce(node: DuelNode): boolean {
  return node.kind === Kind.Shot && node.next.kind === Kind.Health && node.next.loss === null
}

let shared: Machine | undefined

/** It frees nothing, so it is replaced once it is full: pointers last only until the next call. */
export function sharedMachine(): Machine {
  if (!shared || shared.isFull) shared = new Machine()
  return shared
}
