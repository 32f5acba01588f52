/** The phases of a turn. Each function plays a small part of one, and leaves the state at what comes next. */
import { actorAt, forgetActingOrder, orderAt, setActingOrder } from './acting-order'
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
import { cells, hasEnded, now, Phase, Result, state } from './state'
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
  if (state.isLogged) log.turn(now.turn)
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
  const fighters = state.field.fighters
  const turn = <f64>now.turn
  state.other = null
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i]
    if (!stands(fighter)) continue
    const tempo = within(0, valueOf(fighter.tempo), state.battle.maxTempo)
    cells[fighter.at + ACTIONS] = tempo === 1 ? 1 : floorOf(turn * tempo) - floorOf((turn - 1) * tempo)
    cells[fighter.at + OWN_TURN] = TURN_TO_COME
    if (fighter.extraActions.length > 0) giveExtraActions(fighter)
  }
}

function giveExtraActions(fighter: Fighter): void {
  const at = fighter.at + ACTIONS
  luck.focus(fighter.stream)
  for (let i = 0; i < fighter.extraActions.length; i++) {
    const extra = fighter.extraActions[i]
    const isHeld = extra.statusAt === 0 || cells[extra.statusAt + STACKS] > 0
    if (isHeld && cells[at] < state.battle.maxTempo && luck.happens(extra.chance)) cells[at] += 1
  }
}

/** The next whose own turn is not over, going round the acting order. */
function nextActor(): Fighter | null {
  const fighters = state.field.fighters
  const count = fighters.length
  let cursor = now.cursor
  for (let passed = 0; passed < count; passed++, cursor++) {
    if (cursor === count) {
      cursor = 0
      now.round++
    }
    const fighter = fighters[orderAt(cursor)]
    if (cells[fighter.at + OWN_TURN] > NO_TURN) {
      now.cursor = cursor
      return fighter
    }
  }
  now.cursor = cursor
  return null
}

export function nextAction(): void {
  const actor = nextActor()
  if (actor === null) {
    if (state.field.hasTurnEndTriggers) enterPhase(Phase.TurnEndTriggers)
    else endTurn()
    return
  }
  luck.focus(actor.stream)
  if (cells[actor.at + OWN_TURN] === TURN_TO_COME) {
    cells[actor.at + OWN_TURN] = TURN_OPEN
    if (state.isLogged) log.ownTurn(actor.index)
    countDown(actor, actor.countedInOwnTurn)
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
  endSpentStatuses(actor, actor.endedInOwnTurn)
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
  for (let i = 0; i < fighters.length; i++) {
    const fighter = fighters[i]
    countDown(fighter, fighter.countedAfterTurn)
    endSpentStatuses(fighter, fighter.endedAfterTurn)
    for (let timer = fighter.timersAt; timer < fighter.end; timer++) cells[timer] -= f64(cells[timer] > 0)
  }
  forgetActingOrder()
  if (now.turn >= state.battle.maxTurns) now.result = Result.Drawn
  enterPhase(Phase.NewTurn)
}
