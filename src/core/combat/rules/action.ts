/** One action. It may leave an attack under way, which `goOn` takes further. */
import { fireNext } from './attack'
import type { BattleState, Fighter, Move, Status } from './battle'
import { suffers } from './built-in-statuses'
import { ACTIONS, ACTOR, BLIND_SIDE, BORNE, MOVE, PLACE, ROUNDS, TURNS_FIRING } from './cells'
import { hasEnded } from './health'
import { chooseMove, drawAfter, isAvailable, useMove } from './moves'
import { moveBack, stands } from './places'
import { confusionOf, skipChance } from './statuses'
import { hasCandidate } from './targets'

export function isAttacking({ cells }: BattleState): boolean {
  return cells[MOVE] !== 0
}

export function takeAction(state: BattleState, actor: Fighter): void {
  const { picks, picksAt } = state.battle.layout
  const isBlindPick = picks > 0 && state.cells[actor.at + picksAt] < 0
  const picked = picks > 0 ? takePick(state, actor) : undefined
  if (isLostToStatus(state, actor)) return
  const confusion = confusionOf(state, actor)
  if (picked === null) state.log?.({ kind: 'lostAction', fighter: actor.index, label: null })
  else if (confusion !== null) actBlindly(state, actor, confusion)
  else if (isBlindPick) attackBlindly(state, actor, 1 - actor.side)
  else if (picked === undefined) tryMoves(state, actor, chooseMove(state, actor, actor.draws, 0), false)
  else if (picked.index === 0) takeUsualAction(state, actor)
  else if (isAvailable(state, actor, picked)) tryMoves(state, actor, picked, false)
  else state.log?.({ kind: 'lostAction', fighter: actor.index, label: null })
}

export function followFoesTurn(state: BattleState, actor: Fighter): void {
  if (!isLostToStatus(state, actor) && confusionOf(state, actor) === null)
    tryMoves(state, actor, chooseMove(state, actor, actor.afterDraws, 0), true)
}

/** Fires the next shot of the attack under way. After the last, a move that continues goes on to the next. */
export function goOn(state: BattleState): void {
  const { cells } = state
  const actor = state.field.fighters[cells[ACTOR] | 0]
  const move = actor.moves[(cells[MOVE] | 0) - 1]
  if (fireNext(state, actor, move)) return
  if (cells[BLIND_SIDE] !== 0) cells[BLIND_SIDE] = 0
  else if (continues(state, actor, move)) tryMoves(state, actor, moveAfter(state, actor, move), move.isAfter)
}

function continues(state: BattleState, actor: Fighter, move: Move): boolean {
  return move.continues && !hasEnded(state) && stands(state, actor)
}

function moveAfter(state: BattleState, actor: Fighter, move: Move): Move | null {
  const draws = move.isAfter ? actor.afterDraws : actor.draws
  return chooseMove(state, actor, draws, drawAfter(draws, move))
}

/** Uses a chosen move, and those that it continues to. */
function tryMoves(state: BattleState, actor: Fighter, first: Move | null, isAfter: boolean): void {
  for (let move = first; move !== null; move = moveAfter(state, actor, move)) {
    useMove(state, actor, move)
    if (isAttacking(state) || !continues(state, actor, move)) return
  }
  if (!isAfter) takeUsualAction(state, actor)
}

function takeUsualAction(state: BattleState, actor: Fighter): void {
  const { cells } = state
  const [usual] = actor.moves
  if (cells[actor.at + ROUNDS] === 0) {
    cells[actor.at + ROUNDS] = actor.sheet.clip!
    state.log?.({ kind: 'reload', fighter: actor.index })
  } else if (hasCandidate(state, actor, usual)) return useMove(state, actor, usual)
  else {
    moveBack(state, actor, -1)
    state.log?.({ kind: 'step', fighter: actor.index, place: cells[actor.at + PLACE] })
  }
  cells[actor.at + TURNS_FIRING] = 0
}

function isLostToStatus(state: BattleState, actor: Fighter): boolean {
  if (suffers(state, actor, state.battle.stun)) {
    state.log?.({ kind: 'lostAction', fighter: actor.index, label: 'Stun' })
    return true
  }
  if (state.cells[actor.at + BORNE] === 0) return false
  for (const status of actor.statuses) {
    if (!state.luck.happens(skipChance(state, status))) continue
    state.log?.({ kind: 'lostAction', fighter: actor.index, label: status.row.name })
    return true
  }
  return false
}

function actBlindly(state: BattleState, actor: Fighter, { row }: Status): void {
  const againstOwnSide = row.confuses === 'anyone' ? state.luck.below(2) === 1 : row.confuses === 'allies'
  state.log?.({ kind: 'confused', fighter: actor.index, label: row.name, againstOwnSide })
  attackBlindly(state, actor, againstOwnSide ? actor.side : 1 - actor.side)
}

function attackBlindly(state: BattleState, actor: Fighter, side: number): void {
  state.cells[BLIND_SIDE] = 1 + side
  const basic = actor.basicDraws.at(0)?.moves[0]
  if (basic?.targets === 'foe' && isAvailable(state, actor, basic)) useMove(state, actor, basic)
  else takeUsualAction(state, actor)
  if (!isAttacking(state)) state.cells[BLIND_SIDE] = 0
}

/** Picks a move for each of its actions, before anyone acts. A cell holds the move's index from 1, negated for a blind pick. */
export function makePicks(state: BattleState, actor: Fighter): void {
  if (
    suffers(state, actor, state.battle.stun) ||
    actor.statuses.some((status) => skipChance(state, status) >= 1)
  )
    return
  state.other = null
  const isBlind = confusionOf(state, actor) !== null && actor.blindPicks?.in(state) !== 0
  const draws = isBlind ? actor.basicDraws : actor.draws
  const sign = isBlind && actor.blindPicks !== null ? -1 : 1
  const first = actor.at + state.battle.layout.picksAt
  for (let i = 0; i < state.cells[actor.at + ACTIONS]; i++)
    state.cells[first + i] = sign * (1 + (chooseMove(state, actor, draws, 0)?.index ?? 0))
}

function takePick({ cells, battle }: BattleState, actor: Fighter): Move | null {
  const first = actor.at + battle.layout.picksAt
  const last = first + battle.layout.picks - 1
  const pick = Math.abs(cells[first] | 0)
  for (let cell = first; cell < last; cell++) cells[cell] = cells[cell + 1]
  cells[last] = 0
  return pick === 0 ? null : actor.moves[pick - 1]
}
