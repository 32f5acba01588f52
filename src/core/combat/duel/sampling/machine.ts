/** The sampler's WebAssembly half, assembly/sampler, and what has been copied into its memory. */
import bytes from 'virtual:wasm/sampler'
import { memoize } from '../../../memo'
import { automataGeneration, Fact, Kind, type Automaton, type DuelNode } from '../automaton/automaton'
import type { Distribution } from '../../shots/distribution'
import type { Offense } from '../../shots/offense'
import { MISS, type Impact, type ShotTable, type WideRoll } from '../../shots/shot-table'
import { distributionOf, lowestResult, resultCount, type Dice } from '../../shots/dice'
import { MAX_RESULTS } from '../../shots/shot'
import { ENEMY, other, PLAYER, type Both, type Side } from '../../variables'
import { asInt32Loss, BEYOND_HEALTH, instantiate, type Pointer } from '../../wasm'
import { linkFrom, Stop } from './links'
import type { Random } from '../../random'

export const DRAWN = -1

interface Exports {
  readonly memory: WebAssembly.Memory
  /** `detail` is a chance, a shot's aim, a question's classes, or what a shield gains. */
  newNode(id: number, stop: number, fact: number, detail: number): Pointer
  setLink(
    link: Pointer,
    to: Pointer,
    hurt: number,
    playerLoss: number,
    enemyLoss: number,
    turnsEnded: number,
  ): void
  newAim(): Pointer
  newClasses(): Pointer
  newDraw(size: number): Pointer
  /** `results` is 0 where all are equally likely. */
  newLookup(id: number, size: number, results: Pointer): Pointer
  setResult(
    draw: Pointer,
    index: number,
    chance: number,
    damage: number,
    outcome: number,
    impact: number,
  ): void
  balance(draw: Pointer): void
  /** Caches a draw for the rest of the fight. It is used while both healths are within these bounds. */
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
  /** After `begin`. */
  setShield(side: Side, start: number, full: number): void
  /** Gives how many duels were played, which is fewer than `count` after a `pause`. */
  play(heads: Pointer, tails: Pointer, count: number): number
  pause(): void
  /** Where the `Totals` since `begin` lie. */
  totalsAt(): Pointer
}

/** Sums over duels. The last four count only those that are won. */
export type Totals = [
  wins: number,
  draws: number,
  health: number,
  healthSquared: number,
  turns: number,
  turnsSquared: number,
]

export type OnEnd = (fallen: Side | typeof DRAWN, turn: number, playerHealth: number) => void

/** The fight that is being played. */
export interface Host {
  readonly automaton: Automaton
  readonly offenses: Both<Offense>
  readonly random: Random | null
  readonly onEnd: OnEnd | null
}

type Amounts = Pick<Distribution, 'values' | 'chances'>

interface Mirror {
  /** By each node's index, by each situation's, and by fact. */
  readonly nodes: Pointer[]
  readonly aims: Pointer[]
  readonly classes: Pointer[]
}

/** A roll with more results is looked up as its results come up, which costs less than building its table. */
const MAX_TABULATED = 10_000
/** With more still, or where there is nothing to look up by, it is thrown and worked out each time. */
const MAX_LOOKED_UP = 2_000_000
const ROLLED: Amounts = { values: [-1], chances: [1] }
const MAX_BYTES_KEPT = 70e6
const MAX_IMPACTS_KEPT = 60_000

export class Machine {
  readonly wasm: Exports
  host: Host | null = null
  private readonly nodes: DuelNode[] = []
  private readonly impacts: Impact[] = []
  private readonly mirrors = new Map<Automaton, Mirror>()
  private readonly draws = new Map<ShotTable, Pointer>()
  private readonly wideRolls: WideRoll[] = []
  private readonly lookups = new Map<string, Pointer>()
  private readonly diceDraws = new Map<string, Pointer>()
  private readonly random: Random = { next: () => (this.wasm.randomWord() >>> 0) / 2 ** 32 }
  private readonly generation = automataGeneration()

  constructor() {
    const { nodes, impacts } = this
    this.wasm = instantiate(bytes, {
      link: (id: number, answer: number, link: Pointer): void => this.setLink(link, this.after(id, answer)),
      classOf: (id: number, answer: number): number => nodes[id].classes!.classOf(answer),
      draw: (id: number, player: number, enemy: number): Pointer => this.drawAt(nodes[id], player, enemy),
      roll: (id: number): number => asInt32Loss(impacts[id].draw(this.random)),
      lookUp: (id: number, first: number, count: number, to: Pointer): void =>
        this.lookUp(this.wideRolls[id], first, count, to),
      random: (): number => this.host!.random!.next(),
      ended: (...end: Parameters<OnEnd>): void => this.host!.onEnd!(...end),
    })
  }

  /** Rules with very many states would otherwise fill the memory. */
  get isFull(): boolean {
    const isLarge =
      this.impacts.length > MAX_IMPACTS_KEPT || this.wasm.memory.buffer.byteLength > MAX_BYTES_KEPT
    return isLarge || this.generation !== automataGeneration()
  }

  /** A node of the host's automaton. */
  node(node: DuelNode): Pointer {
    return (this.mirror.nodes[node.index] ??= this.newNode(node))
  }

  private get mirror(): Mirror {
    return memoize(this.mirrors, this.host!.automaton, () => ({ nodes: [], aims: [], classes: [] }))
  }

  private newNode(node: DuelNode): Pointer {
    const { wasm } = this
    const id = this.nodes.push(node) - 1
    if (node.kind === Kind.Shot) return wasm.newNode(id, Stop.Shot, other(node.side), this.aim(node))
    if (node.kind === Kind.Shield) return wasm.newNode(id, Stop.Shield, node.side, asInt32Loss(-node.loss!))
    if (node.kind === Kind.Chance) return wasm.newNode(id, Stop.Chance, 0, node.chance)
    if (node.kind !== Kind.Question) return wasm.newNode(id, Stop.Pass, 0, 0)
    const classes = node.classes ? (this.mirror.classes[node.fact] ??= wasm.newClasses()) : 0
    return wasm.newNode(id, Stop.Question, node.fact, classes)
  }

  /** The first step still to be taken. The answer to a chance or a shot is 1 or 0, and a multiplier's is an impact. */
  private after(id: number, answer: number): DuelNode {
    const node = this.nodes[id]
    if (node.fault) throw node.fault
    if (node.kind === Kind.Question)
      return node.given(node.fact === Fact.Multiplier ? this.impacts[answer].multiplier : answer)
    if (node.kind === Kind.Shot || node.kind === Kind.Chance) return answer ? node.next : node.otherwise
    return node.kind === Kind.Shield ? node.next : node
  }

  private setLink(link: Pointer, first: DuelNode): void {
    const { hurt, losses, turnsEnded, to } = linkFrom(first)
    const next = this.node(to)
    this.wasm.setLink(link, next, hurt, asInt32Loss(losses[PLAYER]), asInt32Loss(losses[ENEMY]), turnsEnded)
    if (this.isFull) this.wasm.pause()
  }

  private aim({ situationIndex }: DuelNode): Pointer {
    return (this.mirror.aims[situationIndex] ??= this.wasm.newAim())
  }

  private drawAt(shot: DuelNode, player: number, enemy: number): Pointer {
    const aim = this.host!.offenses[shot.side].aim(shot.situation!)
    const table = aim.tableAt(player, enemy)
    const draw = memoize(this.draws, table, () => this.newDraw(table))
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
    const isTabulated = table.results * table.impacts.length <= MAX_TABULATED
    const amounts = table.impacts.map((impact) => (isTabulated ? impact.amounts() : this.lookedUp(impact)))
    const draw = wasm.newDraw(amounts.reduce((size, { values }) => size + values.length, 1))
    wasm.setResult(draw, 0, table.miss, 0, MISS, 0)
    let index = 1
    table.impacts.forEach((impact, i) => {
      const id = this.impacts.push(impact) - 1
      const { values, chances } = amounts[i]
      for (let j = 0; j < values.length; j++)
        wasm.setResult(
          draw,
          index++,
          impact.chance * chances[j],
          Math.min(BEYOND_HEALTH, values[j]),
          impact.outcome,
          id,
        )
    })
    wasm.balance(draw)
    if (this.isFull) wasm.pause()
    return draw
  }

  /** Each value is a lookup's address, negated. */
  private lookedUp({ wideRolls, results }: Impact): Amounts {
    const areFlat = wideRolls?.every(({ dice }) => dice.dice.length === 0)
    if (!wideRolls || results > (areFlat ? MAX_LOOKED_UP : MAX_RESULTS)) return ROLLED
    const lookupOf = (roll: WideRoll): Pointer =>
      memoize(this.lookups, roll.key, () =>
        this.wasm.newLookup(
          this.wideRolls.push(roll) - 1,
          resultCount(roll.dice),
          areFlat ? 0 : this.diceDraw(roll.dice),
        ),
      )
    return { values: wideRolls.map((roll) => -lookupOf(roll)), chances: wideRolls.map(({ share }) => share) }
  }

  private diceDraw(dice: Dice): Pointer {
    return memoize(this.diceDraws, dice.key, () => {
      const { values, chances } = distributionOf(dice)
      const [draw, lowest] = [this.wasm.newDraw(values.length), lowestResult(dice)]
      values.forEach((value, i) => this.wasm.setResult(draw, i, chances[i], value - lowest, 0, 0))
      this.wasm.balance(draw)
      return draw
    })
  }

  private lookUp({ dice, amounts }: WideRoll, first: number, count: number, to: Pointer): void {
    const found = amounts(lowestResult(dice) + first, count)
    const cells = new Int32Array(this.wasm.memory.buffer, to, count)
    for (let i = 0; i < count; i++) cells[i] = asInt32Loss(found[i]) + 1
  }
}

let shared: Machine | undefined

/** It frees nothing, so it is replaced once it is full: pointers last only until the next call. */
export function sharedMachine(): Machine {
  if (!shared || shared.isFull) shared = new Machine()
  return shared
}
