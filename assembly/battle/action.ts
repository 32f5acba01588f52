/** One action. It may leave an attack under way, which `goOn` takes further. */
import { fireNext, isAttacking } from './attack'
import { suffers } from './built-in-statuses'
import { ACTIONS, PLACE, ROUNDS, TURNS_FIRING } from './cells'
import { valueOf } from './formula'
import { Confuses, Targets } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { chooseMove, drawAfter, isAvailable, useMove } from './moves'
import { moveBack, stands } from './places'
import { Fighter, Move, Status } from './shapes'
import { isLogged, cells, hasEnded, now, state } from './state'
import { alwaysSkips, confusionOf, mayBeHindered, skipChance } from './statuses'
import { hasCandidate } from './targets'

export function takeAction(actor: Fighter): void {
  const battle = state.battle
  if (battle.picks > 0 || mayBeHindered(actor) || suffers(actor, battle.stun)) takeBoundAction(actor)
  else tryMoves(actor, chooseMove(actor, actor.draws, 0), false)
}

/** An action that a pick or a status may decide. */
function takeBoundAction(actor: Fighter): void {
  const isPicked = state.battle.picks > 0
  const pick = isPicked ? takePick(actor) : 0
  if (isLostToStatus(actor)) return
  const confusion = confusionOf(actor)
  if (isPicked && pick === 0) loseAction(actor)
  else if (confusion !== null) actBlindly(actor, confusion)
  else if (!isPicked) tryMoves(actor, chooseMove(actor, actor.draws, 0), false)
  else if (pick < 0) attackBlindly(actor, 1 - actor.side)
  else if (pick === 1) takeUsualAction(actor)
  else if (isAvailable(actor, actor.moves[pick - 1])) tryMoves(actor, actor.moves[pick - 1], false)
  else loseAction(actor)
}

function loseAction(actor: Fighter): void {
  if (isLogged) log.lostAction(actor.index, null)
}

export function followFoesTurn(actor: Fighter): void {
  if (!isLostToStatus(actor) && confusionOf(actor) === null)
    tryMoves(actor, chooseMove(actor, actor.afterDraws, 0), true)
}

/** Fires the next shot of the attack under way. After the last, a move that continues goes on to the next. */
export function goOn(): void {
  const actor = now.actor!
  const move = now.move!
  if (fireNext(actor, move)) return
  if (now.blindSide !== 0) now.blindSide = 0
  else if (continues(actor, move)) tryMoves(actor, moveAfter(actor, move), move.isAfter)
}

function continues(actor: Fighter, move: Move): bool {
  return move.continues && !hasEnded() && stands(actor)
}

function moveAfter(actor: Fighter, move: Move): Move | null {
  const draws = move.isAfter ? actor.afterDraws : actor.draws
  return chooseMove(actor, draws, drawAfter(draws, move))
}

/** Uses a chosen move, and those that it continues to. */
function tryMoves(actor: Fighter, first: Move | null, isAfter: bool): void {
  let move = first
  while (move !== null) {
    useMove(actor, move)
    if (isAttacking() || !continues(actor, move)) return
    move = moveAfter(actor, move)
  }
  if (!isAfter) takeUsualAction(actor)
}

function takeUsualAction(actor: Fighter): void {
  const usual = actor.moves[0]
  if (cells[actor.at + ROUNDS] === 0) {
    cells[actor.at + ROUNDS] = actor.clip
    if (isLogged) log.reload(actor.index)
  } else if (hasCandidate(actor, usual)) return useMove(actor, usual)
  else {
    moveBack(actor, -1)
    if (isLogged) log.step(actor.index, cells[actor.at + PLACE])
  }
  cells[actor.at + TURNS_FIRING] = 0
}

function isLostToStatus(actor: Fighter): bool {
  if (suffers(actor, state.battle.stun)) {
    if (isLogged) log.lostAction(actor.index, state.battle.stun!.label)
    return true
  }
  if (!mayBeHindered(actor)) return false
  for (let i = 0; i < actor.skipping.length; i++) {
    if (!luck.happens(skipChance(actor.skipping[i]))) continue
    if (isLogged) log.lostAction(actor.index, actor.skipping[i].label)
    return true
  }
  return false
}

function actBlindly(actor: Fighter, status: Status): void {
  const againstOwnSide =
    status.confuses === Confuses.anyone ? luck.oneOf(2) === 1 : status.confuses === Confuses.allies
  if (isLogged) log.confused(actor.index, status.label, againstOwnSide)
  attackBlindly(actor, againstOwnSide ? actor.side : 1 - actor.side)
}

function attackBlindly(actor: Fighter, side: i32): void {
  now.blindSide = 1 + side
  const basic = actor.basicDraws.length > 0 ? actor.basicDraws[0].moves[0] : null
  if (basic !== null && basic.targets === Targets.foe && isAvailable(actor, basic)) useMove(actor, basic)
  else takeUsualAction(actor)
  if (!isAttacking()) now.blindSide = 0
}

/** Picks a move for each of its actions, before anyone acts. A cell holds the move's index from 1, negated for a blind pick. */
export function makePicks(actor: Fighter): void {
  if (suffers(actor, state.battle.stun)) return
  if (mayBeHindered(actor))
    for (let i = 0; i < actor.skipping.length; i++) if (alwaysSkips(actor.skipping[i])) return
  state.other = null
  const blindPicks = actor.blindPicks
  const isBlind = confusionOf(actor) !== null && (blindPicks === null || valueOf(blindPicks) !== 0)
  const sign = isBlind && blindPicks !== null ? -1 : 1
  const first = actor.at + state.battle.picksAt
  for (let i = 0; i < <i32>cells[actor.at + ACTIONS]; i++) {
    const move = chooseMove(actor, isBlind ? actor.basicDraws : actor.draws, 0)
    cells[first + i] = sign * (1 + (move === null ? 0 : move.index))
  }
}

/** What its next pick's cell held. */
function takePick(actor: Fighter): i32 {
  const first = actor.at + state.battle.picksAt
  const last = first + state.battle.picks - 1
  const pick = <i32>cells[first]
  for (let cell = first; cell < last; cell++) cells[cell] = cells[cell + 1]
  cells[last] = 0
  return pick
}
