/** Health, counters and the end of a battle. What a fall sets off is in `triggers.ts`. */
import type { BattleState, Fighter } from './battle'
import {
  ACTIONS,
  COUNTERS,
  DRAWN,
  HEALTH,
  HITS_TAKEN,
  LOST,
  NO_TURN,
  OWN_TURN,
  RESULT,
  STANDING,
  TURNS_FIRING,
  WON,
} from './cells'
import { TAKEN } from './figures'
import { counterMaxOf, maxHealthOf } from './stats'
import { endAllStatuses, endStatusesFrom } from './statuses'

/** The one place where health changes during a battle. True if this brought it to 0. */
export function shiftHealth(
  state: BattleState,
  source: Fighter,
  fighter: Fighter,
  by: number,
  label: string,
): boolean {
  const { cells } = state
  const before = cells[fighter.at + HEALTH]
  const now = Math.max(
    state.leastHealth,
    fighter.leastHealth,
    Math.min(maxHealthOf(state, fighter), before + by),
  )
  if (now === before) return false
  cells[fighter.at + HEALTH] = now
  if (now < before) state.figures[fighter.figuresAt + TAKEN] += before - now
  if (before === 0) cells[STANDING + fighter.side]++
  if (now === 0) cells[STANDING + fighter.side]--
  state.log?.({ kind: 'health', fighter: fighter.index, source: source.index, label, by: now - before, now })
  if (before === 0) state.log?.({ kind: 'raised', fighter: fighter.index })
  return now === 0
}

export function shiftCounter(
  state: BattleState,
  fighter: Fighter,
  counter: number,
  by: number,
  label: string,
): void {
  const at = fighter.at + COUNTERS + counter
  const before = state.cells[at]
  const now = (state.cells[at] = Math.max(0, Math.min(counterMaxOf(state, fighter, counter), before + by)))
  if (state.log && now !== before) {
    const { name } = state.battle.setup.rules.counters[counter]
    state.log({ kind: 'counter', fighter: fighter.index, name, label, by: now - before, now })
  }
}

/** It keeps its place, clip, counters and cooldowns. */
export function knockOut(state: BattleState, fighter: Fighter): void {
  const { cells } = state
  const { at } = fighter
  const { picksAt, picks } = state.battle.layout
  state.log?.({ kind: 'fall', fighter: fighter.index })
  cells[at + ACTIONS] = cells[at + HITS_TAKEN] = cells[at + TURNS_FIRING] = 0
  cells[at + OWN_TURN] = NO_TURN
  for (let i = 0; i < picks; i++) cells[at + picksAt + i] = 0
  endAllStatuses(state, fighter)
  endStatusesFrom(state, fighter)
}

export function testForEnd({ cells }: BattleState): void {
  if (cells[STANDING] === 0) cells[RESULT] = cells[STANDING + 1] === 0 ? DRAWN : LOST
  else if (cells[STANDING + 1] === 0) cells[RESULT] = WON
}

export function hasEnded({ cells }: BattleState): boolean {
  return cells[RESULT] !== 0
}
