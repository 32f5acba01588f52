import { INITIATIVE_ROLL, ORDER, ROLL } from './cells'
import { exceeds, least, most } from './doubles'
import { valueOf } from './formula'
import { Initiative, Rolled } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { stands } from './places'
import { Fighter } from './shapes'
import { cells, now, state } from './state'

const order = changetype<StaticArray<i32>>(changetype<usize>(cells) + 8 * ORDER)

/** The index of the fighter at this position. */
export function orderAt(position: i32): i32 {
  return order[position]
}

export function actorAt(position: i32): Fighter {
  return state.field.fighters[order[position]]
}

/** So that the exact walk joins the states that differ in nothing else. */
export function forgetActingOrder(): void {
  for (let i = 0; i < state.field.fighters.length; i++) order[i] = 0
}

export function setActingOrder(): void {
  const initiative = state.battle.initiative
  const fighters = state.field.fighters
  if (now.turn === 1) {
    luck.focus(luck.COMMON_STREAM)
    now.coin = initiative === Initiative.player ? 0 : initiative === Initiative.enemy ? 1 : <i32>luck.below(2)
  } else if (initiative === Initiative.alternate) now.coin = 1 - now.coin
  const first = state.field.sides[now.coin]
  const second = state.field.sides[1 - now.coin]
  if (initiative === Initiative.formula) {
    let next = rank(second, rank(first, 0))
    for (let i = 0; i < fighters.length; i++) if (!stands(fighters[i])) order[next++] = i
  } else {
    for (let i = 0; i < first.length; i++) order[i] = first[i].index
    for (let i = 0; i < second.length; i++) order[first.length + i] = second[i].index
  }
  if (!state.isLogged) return
  for (let i = 0; i < fighters.length; i++) log.listed(order[i])
  log.order()
}

/** Sorts those of a side who stand in among the `ranked` so far, behind their equals. Gives the new count. */
function rank(side: StaticArray<Fighter>, ranked: i32): i32 {
  const scores = state.scores
  let count = ranked
  for (let i = 0; i < side.length; i++) {
    const fighter = side[i]
    rollInitiative(fighter)
    if (!stands(fighter)) continue
    const score = initiativeOf(fighter)
    let position = count++
    for (; position > 0 && exceeds(score, scores[position - 1]); position--) {
      scores[position] = scores[position - 1]
      order[position] = order[position - 1]
    }
    scores[position] = score
    order[position] = fighter.index
  }
  return count
}

function rollInitiative(fighter: Fighter): void {
  const every = state.battle.initiativeRolled
  if (every === Rolled.never) return
  luck.focus(fighter.stream)
  if (every !== Rolled.battle) {
    if (stands(fighter)) cells[ROLL] = throwInitiative(fighter)
    return
  }
  if (now.turn === 1) cells[fighter.at + INITIATIVE_ROLL] = throwInitiative(fighter)
  cells[ROLL] = cells[fighter.at + INITIATIVE_ROLL]
}

function throwInitiative(fighter: Fighter): f64 {
  if (fighter.initiativeUpTo === null) return luck.roll(state.battle.initiativeDie!)
  state.other = null
  return luck.below(most(0, valueOf(fighter.initiativeUpTo!)) + 1)
}

/** The lowest over its picks. */
function initiativeOf(fighter: Fighter): f64 {
  const battle = state.battle
  state.other = null
  let lowest: f64 = Infinity
  for (let i = 0; i < battle.picks; i++) {
    const pick = <i32>abs(cells[fighter.at + battle.picksAt + i])
    if (pick === 0) continue
    if (i > 0 && battle.initiativeRolled === Rolled.pick) cells[ROLL] = throwInitiative(fighter)
    lowest = least(lowest, valueOf(fighter.moves[pick - 1].initiative))
  }
  return lowest === Infinity ? valueOf(fighter.moves[0].initiative) : lowest
}
