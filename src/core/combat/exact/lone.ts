import type { Distribution } from '../shots/distribution'
import { LEFT_AT_THE_END } from './flow'
import { sharedMachine } from './machine'
import { TooLarge } from './too-large'

/** The chance that each wound in turn is the one that fells, and what is left standing after it. */
export interface Run {
  readonly falls: number[]
  readonly standing: number[]
}

/** Wounds one fighter time after time, until it has surely fallen. `pattern` has positions in `wounds`. */
export function runOf(
  pattern: readonly number[],
  wounds: readonly Distribution[],
  maxHealth: number,
  mostWork: number,
): Run {
  const machine = sharedMachine()
  const { wasm } = machine
  const losses = wounds.map((wound) => machine.loss(wound))
  const run: Run = { falls: [], standing: [] }
  wasm.refillLone(maxHealth)
  for (let i = 0, work = 0, standing = 1; i < pattern.length && standing > 0; i++) {
    const { values } = wounds[pattern[i]]
    work += (wasm.loneSpread() + Math.max(0, values[values.length - 1] + 1)) * values.length
    if (work > mostWork) throw new TooLarge()
    run.falls.push(wasm.woundLone(losses[pattern[i]]))
    standing = wasm.loneStanding()
    if (standing < LEFT_AT_THE_END) standing = 0
    run.standing.push(standing)
  }
  return run
}
