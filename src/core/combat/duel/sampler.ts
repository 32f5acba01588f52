import { hashWords } from '../content-key'
import { addAtTurn, type Course } from './course'
import type { Fight } from './fight'
import { automatonOf } from './automaton/automaton'
import type { Script } from './automaton/script'
import { withShieldsOutside } from './automaton/shields'
import { DRAWN, sharedMachine, type OnEnd, type Totals } from './sampling/machine'
import type { Score } from './score'
import type { Random } from '../random'
import { addWeight } from '../shots/distribution'
import { ENEMY, PLAYER, SIDES } from '../variables'

/** A text that seeds the sampler's own generator, or another generator. */
export type Stream = string | Random

let duelsPlayed = 0

/** How many duels this process has sampled. */
export function sampledDuelCount(): number {
  return duelsPlayed
}

/** Plays a fight over and over, each time going on in its stream of random numbers from where it stopped. */
export class Sampler {
  duels = 0
  private readonly totals: Totals = [0, 0, 0, 0, 0, 0]
  private readonly random: Random | null
  private readonly seed: number[]

  constructor(
    private readonly fight: Fight,
    stream: Stream,
    private readonly script: Script = fight.scripts.trimmed,
  ) {
    this.random = typeof stream === 'string' ? null : stream
    this.seed = typeof stream === 'string' ? hashWords(stream) : [0, 0]
  }

  play(count: number, onEnd: OnEnd | null = null): void {
    const { random, seed } = this
    const script = withShieldsOutside(this.script)
    const { offenses, maxHealth } = this.fight
    const mortals = script.parts.reduce(
      (bits, { health }, side) => bits | (Number(health === 'mortal') << side),
      0,
    )
    for (const goal = this.duels + count; this.duels < goal;) {
      const machine = sharedMachine()
      const { wasm } = machine
      const automaton = automatonOf(script)
      const [heads, tails = heads] = automaton.starts
      machine.host = { automaton, offenses, random, onEnd }
      wasm.seed(seed[0], seed[1], random !== null)
      wasm.begin(maxHealth[PLAYER], maxHealth[ENEMY], mortals, script.maxTurns, onEnd !== null)
      for (const side of SIDES) {
        const { shield } = script.parts[side]
        if (shield) wasm.setShield(side, shield.start, shield.max)
      }
      const played = wasm.play(machine.node(heads), machine.node(tails), Math.min(goal - this.duels, 1e9))
      this.duels += played
      duelsPlayed += played
      const totals = new Float64Array(wasm.memory.buffer, wasm.totalsAt(), this.totals.length)
      for (let i = 0; i < totals.length; i++) this.totals[i] += totals[i]
      seed[0] = wasm.seedWord(0)
      seed[1] = wasm.seedWord(1)
    }
  }

  /** Of the duels so far. */
  get score(): Score {
    const { duels } = this
    const full = this.fight.maxHealth[PLAYER]
    const [wins, draws, health, healthSquared, turns, turnsSquared] = this.totals
    return {
      win: wins / duels,
      draw: draws / duels,
      healthLeft: health / full / duels,
      winTurns: turns / duels,
      sample: {
        duels,
        healthLeftSquared: healthSquared / full ** 2 / duels,
        winTurnsSquared: turnsSquared / duels,
      },
    }
  }

  course(count: number): Course {
    const course = { wins: [], losses: [], draw: 0, healthLeft: new Map<number, number>(), duels: count }
    this.play(count, (fallen, turn, playerHealth) => {
      if (fallen === DRAWN) course.draw += 1 / count
      else addAtTurn(fallen === ENEMY ? course.wins : course.losses, turn, 1 / count)
      if (fallen === ENEMY)
        addWeight(course.healthLeft, playerHealth / this.fight.maxHealth[PLAYER], 1 / count)
    })
    return course
  }
}
