/** The exact solver's WebAssembly half, assembly/solver, and what has been copied into its memory. */
import bytes from 'virtual:wasm/solver'
import { memoize } from '../../../memo'
import { automataGeneration, Kind, type Automaton, type DuelNode } from '../automaton/automaton'
import type { Distribution } from '../../shots/distribution'
import { asInt32Loss, instantiate, type Pointer } from '../../wasm'
import type { Axis } from './axis'
import { forkOf } from './survey'
import { TooLarge } from './too-large'

/** A block's rows are 0, and its columns 1. */
export type Direction = 0 | 1
export const NEITHER = -1

type Bounds = [row: number, rowEnd: number, column: number, columnEnd: number]

interface Exports {
  bytesUsed(): number
  newNode(id: number, rank: number, moment: number, endsTurn: boolean): Pointer
  newSlot(id: number, isCoin: boolean): Pointer
  describeNode(node: Pointer, slot: Pointer, routes: number): void
  setRoute(node: Pointer, route: number, next: Pointer): void
  newLoss(size: number): Pointer
  pushAmount(loss: Pointer, value: number, chance: number): void
  newTally(fullHealth: number, firstLoss: Pointer, secondLoss: Pointer): Pointer
  countOf(tally: Pointer, kind: number): Pointer
  /** A count with no tally: no wound fells, except with the chances given to `pushFall`. */
  newCount(isOfTwo: boolean, kind: number): Pointer
  pushFall(count: Pointer, chance: number, health: number): void

  /** Room for three lists by the player's index: the chance of a win, of a draw, and of a win times its turn. */
  reserveEndings(length: number): Pointer
  /** Weights them by the chance to stand, to within `tolerance`. Gives four sums: win, draw, health at a win, and its turn. */
  weighEndings(count: Pointer, length: number, tolerance: number): Pointer

  /** Starts a fight at one cell. The last two are the directions that `fellAt` and `drewAt`, and `stood`, tell of. */
  begin(row: number, column: number, maxWork: number, atFalls: number, atChanges: number): void
  setSide(direction: Direction, fullHealth: number, isFloored: boolean, reportsFalls: boolean): void
  /** Follows one side's mean health: into `healthAtFalls`, or for a side that is alone, through `fell`. `count` is 0 for a health axis. */
  gaugeHealth(direction: Direction, count: Pointer, atFalls: boolean): void
  healthAtFalls(): number
  addStart(node: Pointer, chance: number): void
  run(maxTurns: number, expectedTurns: number, moments: number, leftAtTheEnd: number): number
  /** Both add to the work done. `spend` is for work that later turns will repeat, and counts in the forecast. */
  spend(work: number): void
  spendOnce(work: number): void
  workSpent(): number
  /** During `follow`: whether any duel is within these bounds. A block can hold healths that never come up. */
  isReached(...bounds: Bounds): boolean
  addBranch(
    ...args: [to: number, chance: number, direction: Direction, loss: Pointer, count: Pointer, ...Bounds]
  ): void

  /** One fighter alone, wounded time after time. */
  beginRun(
    fullHealth: number,
    mostWounds: number,
    maxWork: number,
    maxHealths: number,
    leftAtTheEnd: number,
  ): void
  /** Whether it may still stand. */
  woundLone(loss: Pointer): boolean
  /** Gives the three lists of a `Run`, end to end. */
  endRun(): Pointer
}

/** The fight that is being solved. */
export interface Host {
  readonly automaton: Automaton
  /** Lists the branches of all nodes like this one, unless they are too many. */
  bind(node: DuelNode): boolean
  /** Gives the branches of one node within a block's bounds. */
  follow(node: DuelNode, ...bounds: Bounds): void
  /** `healthLost` is a mean, and 0 unless that side is gauged. */
  fell(direction: Direction, time: number, chance: number, healthLost: number): void
  /** The chance that one side falls while the other is at this index. */
  fellAt(index: number, time: number, chance: number): void
  drewAt(index: number, chance: number): void
  stood(time: number, lowest: number, chances: Float64Array): void
}

interface Mirror {
  /** By each node's index. */
  readonly nodes: Pointer[]
  readonly slots: Map<string, Pointer>
}

export class Machine {
  readonly wasm: Exports
  host: Host | null = null
  /** Growing the memory empties it. */
  private view: Float64Array = new Float64Array(0)
  private readonly generation = automataGeneration()
  private readonly nodes: DuelNode[] = []
  /** One node of each slot. */
  private readonly slots: DuelNode[] = []
  private readonly mirrors = new Map<Automaton, Mirror>()
  private readonly losses = new Map<string, Pointer>()
  private readonly counts = new Map<string | object, Pointer[]>()

  /** It takes the memory over, whatever that holds. */
  constructor(readonly memory: WebAssembly.Memory) {
    const host = {
      tooLarge: (): never => {
        throw new TooLarge()
      },
      describe: (id: number): void => this.describe(this.nodes[id]),
      bind: (id: number): boolean => this.host!.bind(this.slots[id]),
      follow: (id: number, ...bounds: Bounds): void => this.host!.follow(this.nodes[id], ...bounds),
      fell: (direction: Direction, time: number, chance: number, healthLost: number): void =>
        this.host!.fell(direction, time, chance, healthLost),
      fellAt: (index: number, time: number, chance: number): void => this.host!.fellAt(index, time, chance),
      drewAt: (index: number, chance: number): void => this.host!.drewAt(index, chance),
      stood: (time: number, lowest: number, at: Pointer, count: number): void =>
        this.host!.stood(time, lowest, new Float64Array(this.memory.buffer, at, count).slice()),
    }
    this.wasm = instantiate(bytes, host, { env: { memory } })
  }

  /** The whole memory. The view lasts until the next call. */
  get doubles(): Float64Array {
    if (this.view.length === 0) this.view = new Float64Array(this.memory.buffer)
    return this.view
  }

  get isFull(): boolean {
    return this.wasm.bytesUsed() > MAX_BYTES_KEPT || this.generation !== automataGeneration()
  }

  /** A node of the host's automaton. */
  node(node: DuelNode): Pointer {
    return (this.mirror.nodes[node.index] ??= this.wasm.newNode(
      this.nodes.push(node) - 1,
      node.rank,
      node.moment,
      node.kind === Kind.EndOfTurn,
    ))
  }

  loss({ key, values, chances }: Distribution): Pointer {
    return memoize(this.losses, key, () => {
      const loss = this.wasm.newLoss(values.length)
      for (let i = 0; i < values.length; i++) this.wasm.pushAmount(loss, asInt32Loss(values[i]), chances[i])
      return loss
    })
  }

  /** One for each kind of wound that the axis counts. */
  countsOf(axis: Axis): readonly Pointer[] {
    const { wasm } = this
    if (axis.by === 'shots') {
      return memoize(this.counts, axis, () => {
        const count = wasm.newCount(false, 0)
        axis.falls.forEach((chance, shots) => wasm.pushFall(count, chance, axis.healths[shots]))
        return [count]
      })
    }
    if (axis.by !== 'wounds') return []
    const [first, second] = axis.kinds.map((kind) => this.loss(kind))
    return memoize(this.counts, `${axis.full},${first},${second}`, () => {
      const tally = wasm.newTally(axis.full, first, second ?? 0)
      return axis.kinds.map((_, kind) => wasm.countOf(tally, kind))
    })
  }

  /** As `countsOf`, but the wounds never fell the fighter. */
  safeCountsOf(axis: Axis): readonly Pointer[] {
    const kinds = axis.by === 'wounds' ? axis.kinds.length : 1
    return memoize(this.counts, `safe ${kinds}`, () =>
      Array.from({ length: kinds }, (_, kind) => this.wasm.newCount(kinds === 2, kind)),
    )
  }

  private get mirror(): Mirror {
    return memoize(this.mirrors, this.host!.automaton, () => ({ nodes: [], slots: new Map() }))
  }

  private describe(node: DuelNode): void {
    const fork = forkOf(node, this.host!.automaton)
    const nexts = fork?.nexts.map((next) => this.node(next)) ?? []
    const slot = fork
      ? memoize(this.mirror.slots, fork.key, () =>
          this.wasm.newSlot(this.slots.push(node) - 1, node.kind === Kind.Chance),
        )
      : 0
    const described = this.node(node)
    this.wasm.describeNode(described, slot, nexts.length)
    nexts.forEach((next, route) => this.wasm.setRoute(described, route, next))
  }
}

const MAX_BYTES_KEPT = 18e6
/** A little more than is kept. Each new or grown memory brings on a garbage collection, and an unused page costs nothing. */
const PAGES = 380
const PAGE_BYTES = 1 << 16
let shared: Machine | undefined

/** It frees nothing, so it is replaced once it is full: pointers last only until the next call. */
export function sharedMachine(): Machine {
  if (shared && !shared.isFull) return shared
  const memory =
    shared?.memory.buffer.byteLength === PAGES * PAGE_BYTES
      ? shared.memory
      : new WebAssembly.Memory({ initial: PAGES })
  return (shared = new Machine(memory))
}
