/**
 * Where the enemy's luck bears on nothing but the player's health, the duel can be solved once without that
 * health: how many wounds of each kind has the player taken when the enemy falls? That table serves every
 * armor and terrain that leaves the player's own shots alone, and outlives edits to either.
 */
import { RecentCache, memoize } from '../../../memo'
import { contentKey } from '../../content-key'
import type { Fight } from '../fight'
import { exactScoreOf, type Score } from '../score'
import { ENEMY, PLAYER } from '../../variables'
import { flow, LEFT_AT_THE_END, type FlowSetup } from './flow'
import type { Layout } from './layout'
import { sharedMachine } from './machine'
import { unlessTooLarge } from './too-large'

/** Without the player's health to end it, a duel can run far longer than predicted. */
const MAX_WORK = 4e8

/** Sizes are in doubles. */
const tables = new RecentCache<Float64Array | null>(500_000, (table) => (table?.length ?? 0) + 50)

/** Null where the table is too large. `setup` must be one that is `sharedAs` something. */
export function scoreByOutlasting(fight: Fight, setup: Layout): Score | null {
  const { automaton, axes, maxWork, sharedAs } = setup
  const key = `${contentKey(automaton.script)}${fight.offenses[PLAYER].key}${fight.maxHealth[ENEMY]},${maxWork},${sharedAs}`
  const table = memoize(tables, key, () => unlessTooLarge(() => endingsByWounds(setup)))
  if (!table) return null
  const machine = sharedMachine()
  const { wasm } = machine
  const [count] = machine.countsOf(axes[PLAYER])
  const length = table.length / 3
  const at = wasm.reserveEndings(length)
  machine.doubles.set(table, at / 8)
  const sums = wasm.weighEndings(count, length, LEFT_AT_THE_END) / 8
  const { doubles } = machine
  const healthLeft = doubles[sums + 2] / fight.maxHealth[PLAYER]
  return exactScoreOf(doubles[sums], doubles[sums + 1], healthLeft, doubles[sums + 3])
}

/** As `reserveEndings` takes them. */
function endingsByWounds(setup: FlowSetup): Float64Array {
  const [wins, draws, turns]: number[][] = [[], [], []]
  const add = (list: number[], index: number, amount: number): void => {
    while (list.length <= index) list.push(0)
    list[index] += amount
  }
  // The expected length depends on the enemy's shots, which this table must not.
  flow({ ...setup, expectedTurns: 0, maxWork: Math.min(MAX_WORK, setup.maxWork) }, setup.automaton.starts, {
    winsOnly: true,
    sparesPlayer: true,
    onWin(index, chance, turn) {
      add(wins, index, chance)
      add(turns, index, chance * turn)
    },
    onDraw: (index, chance) => add(draws, index, chance),
  })
  const length = Math.max(wins.length, draws.length)
  const table = new Float64Array(3 * length)
  for (const [i, list] of [wins, draws, turns].entries()) table.set(list, i * length)
  return table
}
