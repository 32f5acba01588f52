/** The phases of a turn. Each function plays a small part of one, and leaves the state at what comes next. */
import { actorAt, forgetActingOrder, setActingOrder } from './acting-order'
import { followFoesTurn, goOn, makePicks, takeAction } from './action'
import { isAttacking } from './attack'
import { advanceSchedule, amountIn, suffers } from './built-in-statuses'
import { ACTIONS, NO_TURN, OWN_TURN, STACKS, TURN_OPEN, TURN_TO_COME } from './cells'
import { floorOf, within } from './doubles'
import { TURNS } from './figures'
import { valueOf } from './formula'
import * as log from './log'
import * as luck from './luck'
import { stands } from './places'
import { Fighter } from './shapes'
import { isHosted, isLogged, cells, hasEnded, now, Phase, Result, state } from './state'
import { countDown, endSpentStatuses } from './statuses'
import { changeHealth, runTriggers } from './triggers'

/** Rounds only order a turn's moments, and `progress` has room for few. */
const LAST_ROUND = 30

export function enterPhase(phase: Phase): void {
  now.phase = phase
  now.cursor = now.round = 0
}

export function beginTurn(): void {
  const schedules = state.battle.schedules
  now.turn++
  state.figures[TURNS] += 1
  luck.beginTurn(now.step, now.turn)
  if (isLogged) log.turn(now.turn)
  for (let i = 0; i < schedules.length; i++) advanceSchedule(schedules[i])
  if (state.battle.picks === 0) return orderAndBleed()
  giveActions()
  enterPhase(Phase.Picks)
}

export function nextPicks(): void {
  const fighter = state.field.fighters[now.cursor++]
  luck.focus(fighter.stream)
  if (stands(fighter)) makePicks(fighter)
  if (now.cursor === state.field.fighters.length) enterPhase(Phase.ActingOrder)
}

export function orderAndBleed(): void {
  const bleed = state.battle.bleed
  setActingOrder()
  for (let i = 0; bleed !== null && i < state.field.fighters.length; i++) {
    const fighter = actorAt(i)
    if (!suffers(fighter, bleed)) continue
    luck.focus(fighter.stream)
    changeHealth(fighter, fighter, -amountIn(fighter.at + bleed.at), bleed.label)
    if (hasEnded()) return
  }
  if (state.field.hasTurnTriggers) enterPhase(Phase.TurnTriggers)
  else beginActions()
}

/** Runs the triggers of the next in acting order. True if it was the last, and the battle goes on. */
function runNextTriggers(isTurnEnd: bool): bool {
  const fighter = actorAt(now.cursor++)
  luck.focus(fighter.stream)
  runTriggers(fighter, isTurnEnd ? fighter.onTurnEnd : fighter.onTurn, null)
  return now.cursor === state.field.fighters.length && !hasEnded()
}

export function nextTurnTriggers(): void {
  if (runNextTriggers(false)) beginActions()
}

function beginActions(): void {
  if (state.battle.picks === 0) giveActions()
  enterPhase(Phase.Action)
}

function giveActions(): void {
  const count = (now.ownTurns = state.oursStanding + state.theirsStanding)
  for (let i = 0; i < count; i++) {
    const fighter = state.standing[i]
    cells[fighter.at + ACTIONS] = fighter.actsOnce ? 1 : actionsByTempo(fighter)
    cells[fighter.at + OWN_TURN] = TURN_TO_COME
  }
}

function actionsByTempo(fighter: Fighter): f64 {
  const turn = <f64>now.turn
  state.other = null
  const tempo = within(0, valueOf(fighter.tempo), state.battle.maxTempo)
  let actions = floorOf(turn * tempo) - floorOf((turn - 1) * tempo)
  luck.focus(fighter.stream)
  for (let i = 0; i < fighter.extraActions.length; i++) {
    const extra = fighter.extraActions[i]
    const isHeld = extra.statusAt === 0 || cells[extra.statusAt + STACKS] > 0
    if (isHeld && actions < state.battle.maxTempo && luck.happens(extra.chance)) actions += 1
  }
  return actions
}

/** The next whose own turn is not over, going round the acting order. There is one. */
function nextActor(): Fighter {
  const count = state.field.fighters.length
  let cursor = now.cursor
  for (; ; cursor++) {
    if (cursor === count) {
      cursor = 0
      now.round++
    }
    if (cells[actorAt(cursor).at + OWN_TURN] > NO_TURN) break
  }
  now.cursor = cursor
  return actorAt(cursor)
}

export function nextAction(): void {
  if (now.ownTurns === 0) {
    if (state.field.hasTurnEndTriggers) enterPhase(Phase.TurnEndTriggers)
    else endTurn()
    return
  }
  const actor = nextActor()
  luck.focus(actor.stream)
  if (cells[actor.at + OWN_TURN] === TURN_TO_COME) {
    cells[actor.at + OWN_TURN] = TURN_OPEN
    if (isLogged) log.ownTurn(actor.index)
    countDown(actor, true)
    runTriggers(actor, actor.onOwnTurn, null)
  }
  if (cells[actor.at + ACTIONS] > 0 && !hasEnded()) {
    cells[actor.at + ACTIONS] -= 1
    takeAction(actor)
  }
  nextShot()
}

/** Fires a shot if an attack is under way, and moves on once the action is over. */
export function nextShot(): void {
  if (isAttacking()) goOn()
  if (hasEnded()) return
  if (isAttacking()) now.phase = Phase.Attack
  else if (now.follower === 0 && !(closeOwnTurn() && state.field.hasAfterMoves)) passOn()
  else {
    now.follower = max(1, now.follower)
    now.phase = Phase.AfterMoves
  }
}

/** False where the actor has actions left, or has fallen. */
function closeOwnTurn(): bool {
  const actor = actorAt(now.cursor)
  if (cells[actor.at + OWN_TURN] !== TURN_OPEN || cells[actor.at + ACTIONS] > 0) return false
  cells[actor.at + OWN_TURN] = NO_TURN
  now.ownTurns--
  endSpentStatuses(actor, true)
  return true
}

function passOn(): void {
  const goesAgain = state.battle.backToBack && cells[actorAt(now.cursor).at + OWN_TURN] === TURN_OPEN
  now.follower = 0
  if (goesAgain) now.round = min(LAST_ROUND, now.round + 1)
  else now.cursor++
  now.phase = Phase.Action
}

export function nextAfterMoves(): void {
  const side = actorAt(now.cursor).side
  while (now.follower <= state.field.fighters.length) {
    const follower = actorAt(now.follower++ - 1)
    if (follower.side === side || follower.afterDraws.length === 0 || !stands(follower)) continue
    luck.focus(follower.stream)
    followFoesTurn(follower)
    return nextShot()
  }
  passOn()
}

export function nextTurnEndTriggers(): void {
  if (runNextTriggers(true)) endTurn()
}

function endTurn(): void {
  const fighters = state.field.fighters
  const timersAt = state.field.timersAt
  if (state.battle.countsWholeTurns)
    for (let i = 0; i < fighters.length; i++) {
      countDown(fighters[i], false)
      endSpentStatuses(fighters[i], false)
    }
  for (let i = 0, count = timersAt.length; i < count; i++) {
    const at = timersAt[i]
    cells[at] -= f64(cells[at] > 0)
  }
  // So that the exact walk joins the states that differ in nothing else.
  if (isHosted) forgetActingOrder()
  if (now.turn >= state.battle.maxTurns) now.result = Result.Drawn
  enterPhase(Phase.NewTurn)
}
