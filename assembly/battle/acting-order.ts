import { INITIATIVE_ROLL, ORDER, ROLL } from './cells'
import { justBelow, least, most } from './doubles'
import { valueOf } from './formula'
import { Initiative, Rolled } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { stands } from './places'
import { Fighter } from './shapes'
import { isLogged, cells, now, state } from './state'

const order = changetype<StaticArray<Fighter>>(changetype<usize>(cells) + 8 * ORDER)

export function actorAt(position: i32): Fighter {
  return order[position]
}

export function forgetActingOrder(): void {
  memory.fill(changetype<usize>(order), 0, 4 * state.field.fighters.length)
}

export function setActingOrder(): void {
  const initiative = state.battle.initiative
  const fighters = state.field.fighters
  if (now.turn === 1) {
    luck.focus(luck.COMMON_STREAM)
    now.coin = initiative === Initiative.player ? 0 : initiative === Initiative.enemy ? 1 : luck.oneOf(2)
  } else if (initiative === Initiative.alternate) now.coin = 1 - now.coin
  if (initiative === Initiative.formula) orderByFormula()
  else {
    const first = state.field.sides[now.coin]
    const second = state.field.sides[1 - now.coin]
    for (let i = 0; i < first.length; i++) order[i] = first[i]
    for (let i = 0; i < second.length; i++) order[first.length + i] = second[i]
  }
  if (!isLogged) return
  for (let i = 0; i < fighters.length; i++) log.listed(order[i].index)
  log.order()
}

/** Lists those who stand, beginning with the side that won the coin, and sorts each in behind its equals. */
function orderByFormula(): void {
  const fighters = state.field.fighters
  const scores = state.scores
  const count = state.oursStanding + state.theirsStanding
  const isRolledOnce = state.battle.initiativeRolled === Rolled.battle
  if (isRolledOnce && now.turn === 1) rollForBattle()
  state.other = null
  for (let i = 0, next = now.coin * state.oursStanding; i < count; i++, next++) {
    const fighter = (order[i] = state.standing[next - select(count, 0, next >= count)])
    if (isRolledOnce) cells[ROLL] = cells[fighter.at + INITIATIVE_ROLL]
    else if (state.battle.initiativeRolled !== Rolled.never) cells[ROLL] = throwInitiative(fighter)
    scores[i] = state.battle.picks === 0 ? valueOf(fighter.initiative) : lowestOverPicks(fighter)
  }
  for (let i = 1; i < count; i++) {
    const fighter = order[i]
    const score = scores[i]
    const beaten = justBelow(score)
    let position = i
    for (; position > 0 && beaten > scores[position - 1]; position--) {
      scores[position] = scores[position - 1]
      order[position] = order[position - 1]
    }
    scores[position] = score
    order[position] = fighter
  }
  for (let i = 0, next = count; next < fighters.length; i++) {
    order[next] = fighters[i]
    next += i32(!stands(fighters[i]))
  }
}

/** Those who are down roll too, as they may be raised. */
function rollForBattle(): void {
  const fighters = state.field.fighters
  for (let i = 0; i < fighters.length; i++)
    cells[fighters[i].at + INITIATIVE_ROLL] = throwInitiative(fighters[i])
}

function throwInitiative(fighter: Fighter): f64 {
  luck.focus(fighter.stream)
  if (fighter.initiativeUpTo === null) return luck.roll(state.battle.initiativeDie!)
  state.other = null
  return luck.below(most(0, valueOf(fighter.initiativeUpTo!)) + 1)
}

function lowestOverPicks(fighter: Fighter): f64 {
  const battle = state.battle
  let lowest: f64 = Infinity
  for (let i = 0; i < battle.picks; i++) {
    const pick = <i32>abs(cells[fighter.at + battle.picksAt + i])
    if (pick === 0) continue
    if (i > 0 && battle.initiativeRolled === Rolled.pick) cells[ROLL] = throwInitiative(fighter)
    lowest = least(lowest, valueOf(fighter.moves[pick - 1].initiative))
  }
  return lowest === Infinity ? valueOf(fighter.initiative) : lowest
}
