/** Runs the rules of assembly/battle. A thread has a machine that only samples and one that can be watched. Each holds one battle at a time. */
import watchedBytes from 'virtual:wasm/battle'
import drawnBytes from 'virtual:wasm/battle/drawn'
import { memoize } from '../../memo'
import { InputError, type Place } from '../../problem'
import { LIMITS, withCommas } from '../../project/limits'
import { hashWords } from '../content-key'
import { rollDice, type Dice } from '../shots/dice'
import { instantiate, moduleOf, type Pointer } from '../wasm'
import type { Battle, Shot, Value } from './battle'
import { SHOT_DAMAGE, SHOT_MULTIPLIER, SHOT_OUTCOME } from './cells'
import type { InFractions } from './compile/values'
import { copiersOf, Image, type Copy, type Shapes } from './image'
import { eventsFor, type Log } from './log'
import type { Luck, ShotResult } from './luck'

/** The kernel that only samples has those down to `play`. */
interface Exports {
  readonly memory: WebAssembly.Memory
  cellsAddress(): Pointer
  figuresAddress(): Pointer
  /** Grows the memory up to an address. */
  reserve(end: Pointer): void
  /** Makes a battle the one that is played. All from `free` on is the rules' to use. */
  install(battle: Pointer, free: Pointer): void
  calculate(value: Pointer): number
  random(): number
  /** Plays a whole sample with drawn luck, and gives how many steps it took. The watched kernel tells its log. */
  play(sample: number, seedHigh: number, seedLow: number): number
  /** Goes back to before the first step. */
  restart(): void
  /** Plays one step with the host's luck. Gives how far the state has come, or Infinity once it is over. */
  step(): number
  /** Sets the state up as a `Pose` says. A move of -1 is none. */
  pose(attacker: number, move: number, distance: number): void
  tableFor(shot: Pointer): Pointer
  throwShot(table: Pointer, rolled: number): void
}

/** A duel as its first turn begins, with one fighter aiming at the other. */
export interface Pose {
  readonly attacker: number
  /** The position of the move whose modifiers count, if any do. */
  readonly move?: number
  readonly distance: number
}

export type Seed = ReturnType<typeof hashWords>

export function seedOf(seed: number): Seed {
  return hashWords(`battle ${seed}`)
}

function checkFalls(count: number, place: Place): void {
  if (count <= LIMITS.fallsInChain) return
  throw InputError.at(
    place,
    `Triggers on fall, such as this one, fell and raise fighters more than ${withCommas(LIMITS.fallsInChain)} times in a row. Keep them from setting each other off.`,
  )
}

const images = new WeakMap<Battle, Image>()

class Machine {
  /** The state of the battle, and what is measured of it. Both are valid until another battle is loaded. */
  cells = new Float64Array(0)
  figures = new Float64Array(0)
  private readonly wasm: Exports
  private readonly copierFor: (shape: string) => Copy
  private readonly cellsAt: number
  private memory = new Float64Array(0)
  private battle: Battle | null = null
  private image = new Image(0)
  private luck!: Luck
  private log: Log | undefined

  constructor(bytes: Uint8Array<ArrayBuffer>) {
    const held = <Held>(handle: number): Held => this.image.handles[handle] as Held
    const read = (value: Value): number => this.wasm.calculate(this.image.addresses.get(value)!)
    const host = {
      exactly: (exact: number) => held<InFractions>(exact)(read),
      curveAt: (exact: number, x: number) => held<(x: number) => number>(exact)(x),
      throwDice: (dice: number) => rollDice(held<Dice>(dice), { next: this.wasm.random }),
      checkFalls: (count: number, place: number) => checkFalls(count, held<Place>(place)),
      happens: (chance: number) => this.luck.happens(chance),
      below: (count: number) => this.luck.below(count),
      pick: (weights: Pointer, count: number, total: number) =>
        this.luck.pick(this.memory, weights / 8, count, total),
      roll: (dice: number) => this.luck.roll(held<Dice>(dice)),
      shoot: (table: Pointer, serial: number, rolled: number, mostDamage: number, readsOutcome: number) =>
        this.setShot(
          this.luck.shoot({ table: serial, rolled, mostDamage, readsOutcome: readsOutcome === 1 }, (luck) =>
            this.throwShot(table, rolled, luck),
          ),
        ),
    }
    const log = eventsFor({
      tell: (event) => this.log!(event),
      text: held<string>,
      battle: () => this.battle!,
      cells: () => this.cells,
    })
    this.wasm = instantiate(bytes, host, { log })
    this.cellsAt = this.wasm.cellsAddress() / 8
    const [shapes] = WebAssembly.Module.customSections(moduleOf(bytes), 'shapes')
    this.copierFor = copiersOf(JSON.parse(new TextDecoder().decode(shapes)) as Shapes)
  }

  /** It costs nothing for the battle that is loaded already. Any other starts with no shot tables. */
  load(battle: Battle): void {
    if (battle === this.battle) return
    const image = memoize(images, battle, () => new Image(8 * (this.cellsAt + battle.cellCount)))
    if (!image.addresses.has(battle)) this.copierFor('Battle')(image, battle)
    this.install(battle, image)
  }

  /** Gives how many steps it took. Like `step`, it throws an `InputError` where a formula fails. */
  play(sample: number, seed: Seed, log?: Log): number {
    this.log = log
    return this.wasm.play(sample, seed[0], seed[1])
  }

  restart(): void {
    this.wasm.restart()
  }

  /** Plays one step from `cells`, adding to `figures`. Gives how far the battle has come, or Infinity once it is over. */
  step(luck: Luck): number {
    this.luck = luck
    return this.wasm.step()
  }

  /** Works out a formula that need not be one of the battle's own. */
  valueIn(pose: Pose, value: Value): number {
    return this.wasm.calculate(this.poseWith(pose, 'Value', value))
  }

  /** How to throw a shot that need not be one of the battle's own. It is valid until the machine is put to other use. */
  throwerIn(pose: Pose, shot: Shot): (luck: Luck) => ShotResult {
    const table = this.wasm.tableFor(this.poseWith(pose, 'Shot', shot))
    return (luck) => this.throwShot(table, NaN, luck)
  }

  private poseWith({ attacker, move = -1, distance }: Pose, shape: string, extra: object): Pointer {
    const { image } = this
    const address = image.addresses.get(extra) ?? this.copierFor(shape)(image, extra)
    this.install(this.battle!, image)
    this.wasm.pose(attacker, move, distance)
    return address
  }

  private install(battle: Battle, image: Image): void {
    const { wasm, cellsAt } = this
    const { start, bytes: copied } = image
    wasm.reserve(start + copied.length)
    new Uint8Array(wasm.memory.buffer).set(copied, start)
    wasm.install(start, start + copied.length)
    this.battle = battle
    this.image = image
    this.memory = new Float64Array(wasm.memory.buffer)
    this.cells = this.memory.subarray(cellsAt, cellsAt + battle.cellCount)
    this.figures = new Float64Array(wasm.memory.buffer, wasm.figuresAddress(), battle.figureCount)
  }

  private throwShot(table: Pointer, rolled: number, luck: Luck): ShotResult {
    const { memory, cellsAt, luck: outer } = this
    this.luck = luck
    this.wasm.throwShot(table, rolled)
    this.luck = outer
    return {
      outcome: memory[cellsAt + SHOT_OUTCOME],
      multiplier: memory[cellsAt + SHOT_MULTIPLIER],
      damage: memory[cellsAt + SHOT_DAMAGE],
    }
  }

  private setShot({ outcome, multiplier, damage }: ShotResult): void {
    const { memory, cellsAt } = this
    memory[cellsAt + SHOT_OUTCOME] = outcome
    memory[cellsAt + SHOT_MULTIPLIER] = multiplier
    memory[cellsAt + SHOT_DAMAGE] = damage
  }
}

const machines = new Map<Uint8Array, Machine>()

function loaded(bytes: Uint8Array<ArrayBuffer>, battle: Battle): Machine {
  const machine = memoize(machines, bytes, () => new Machine(bytes))
  machine.load(battle)
  return machine
}

/** Its `play` needs a log. */
export function machineFor(battle: Battle): Machine {
  return loaded(watchedBytes, battle)
}

/** It plays the same samples, and quicker, but keeps no log. */
export function samplingMachineFor(battle: Battle): Pick<Machine, 'play' | 'figures'> {
  return loaded(drawnBytes, battle)
}
