/**
 * Where the enemy's luck bears on nothing but the player's health, the duel can be solved once without that
 * health: how many wounds of each kind has the player taken when the enemy falls? That table serves every
 * armor and terrain that leaves the player's own shots alone, and outlives edits to either.
 */
import { RecentCache, memoize } from '../../../memo'
import { contentKey } from '../../content-key'
import type { Fight } from '../fight'
import { ENEMY, PLAYER } from '../../variables'
import { flow, LEFT_AT_THE_END, type FlowSetup } from './flow'
import type { Layout } from './layout'
import { sharedMachine } from './machine'
import { unlessTooLarge } from './too-large'

/** Without the player's health to end it, a duel can run far longer than predicted. */
const MAX_WORK = 4e8

const tables = new RecentCache<Float64Array | null>(1_000_000, (table) => (table?.length ?? 0) + 30)

/** The win chance, or null where the table is too large. `setup` must be one that is `sharedAs` something. */
export function winByOutlasting(fight: Fight, setup: Layout): number | null {
  const { automaton, axes, maxWork, sharedAs } = setup
  const key = `${contentKey(automaton.script)}${fight.offenses[PLAYER].key}${fight.maxHealth[ENEMY]},${maxWork},${sharedAs}`
  const table = memoize(tables, key, () => unlessTooLarge(() => woundsAtTheWin(setup)))
  if (!table) return null
  const machine = sharedMachine()
  const { wasm } = machine
  const [count] = machine.countsOf(axes[PLAYER])
  const at = wasm.reserveWeights(table.length)
  new Float64Array(wasm.memory.buffer, at, table.length).set(table)
  return wasm.weighStanding(count, table.length, LEFT_AT_THE_END)
}

function woundsAtTheWin(setup: FlowSetup): Float64Array {
  const chances: number[] = []
  const onWin = (index: number, chance: number): void => {
    while (chances.length <= index) chances.push(0)
    chances[index] += chance
  }
  // The expected length depends on the enemy's shots, which this table must not.
  flow({ ...setup, expectedTurns: 0, maxWork: Math.min(MAX_WORK, setup.maxWork) }, setup.automaton.starts, {
    winsOnly: true,
    sparesPlayer: true,
    onWin,
  })
  return Float64Array.from(chances)
}
