import { exceeds } from '../../formula/doubles'
import type { BattleState, Fighter } from './battle'
import { COIN, INITIATIVE_ROLL, ORDER, TURN } from './cells'
import { COMMON_STREAM } from './luck'
import { stands } from './places'

export function actorAt({ cells, field }: BattleState, position: number): Fighter {
  return field.fighters[cells[ORDER + position] | 0]
}

export function setActingOrder(state: BattleState): void {
  const { cells, field, luck } = state
  const { initiative } = state.battle.setup.rules
  if (cells[TURN] === 1) {
    luck.focus(COMMON_STREAM)
    cells[COIN] = initiative === 'player' ? 0 : initiative === 'enemy' ? 1 : luck.below(2)
  } else if (initiative === 'alternate') cells[COIN] = 1 - cells[COIN]
  const first = cells[COIN] | 0
  if (typeof initiative === 'string') {
    let next = ORDER
    for (const { index } of field.sides[first]) cells[next++] = index
    for (const { index } of field.sides[1 - first]) cells[next++] = index
  } else {
    let next = rank(state, field.sides[1 - first], rank(state, field.sides[first], 0))
    for (const fighter of field.fighters) if (!stands(state, fighter)) cells[ORDER + next++] = fighter.index
  }
  state.log?.({ kind: 'order', order: field.fighters.map((_, position) => cells[ORDER + position]) })
}

/** Sorts those of a side who stand in among the `ranked` so far, behind their equals. Gives the new count. */
function rank(state: BattleState, side: readonly Fighter[], ranked: number): number {
  const { cells, scores } = state
  let count = ranked
  for (const fighter of side) {
    rollInitiative(state, fighter)
    if (!stands(state, fighter)) continue
    const score = initiativeOf(state, fighter)
    let position = count++
    for (; position > 0 && exceeds(score, scores[position - 1]); position--) {
      scores[position] = scores[position - 1]
      cells[ORDER + position] = cells[ORDER + position - 1]
    }
    scores[position] = score
    cells[ORDER + position] = fighter.index
  }
  return count
}

function rollInitiative(state: BattleState, fighter: Fighter): void {
  const { cells, battle, luck } = state
  if (!battle.rollsInitiative) return
  luck.focus(fighter.stream)
  if (battle.setup.rules.initiativeRoll!.every !== 'battle') {
    if (stands(state, fighter)) state.roll = throwInitiative(state, fighter)
    return
  }
  if (cells[TURN] === 1) cells[fighter.at + INITIATIVE_ROLL] = throwInitiative(state, fighter)
  state.roll = cells[fighter.at + INITIATIVE_ROLL]
}

function throwInitiative(state: BattleState, { initiativeUpTo }: Fighter): number {
  if (initiativeUpTo === null) return state.luck.roll(state.battle.initiativeDie!)
  state.other = null
  return state.luck.below(Math.max(0, initiativeUpTo.in(state)) + 1)
}

/** The lowest over its picks. */
function initiativeOf(state: BattleState, fighter: Fighter): number {
  const { picksAt, picks } = state.battle.layout
  state.other = null
  let lowest = Infinity
  for (let i = 0; i < picks; i++) {
    const pick = Math.abs(state.cells[fighter.at + picksAt + i] | 0)
    if (pick === 0) continue
    if (i > 0 && state.battle.rollsInitiative && state.battle.setup.rules.initiativeRoll!.every === 'pick')
      state.roll = throwInitiative(state, fighter)
    lowest = Math.min(lowest, fighter.moves[pick - 1].initiative.in(state))
  }
  return lowest === Infinity ? fighter.moves[0].initiative.in(state) : lowest
}
