/** The phases of a turn. Each function plays a small part of one, and leaves the state at what comes next. */
import { floorOf } from '../../formula/doubles'
import { LIMITS } from '../../project/limits'
import { actorAt, setActingOrder } from './acting-order'
import { followFoesTurn, goOn, isAttacking, makePicks, takeAction } from './action'
import type { BattleState, Fighter } from './battle'
import { advanceSchedules, amountSuffered, suffers } from './built-in-statuses'
import {
  ACTING_ORDER,
  ACTION,
  ACTIONS,
  AFTER_MOVES,
  ATTACK,
  CURSOR,
  DRAWN,
  FOLLOWER,
  NEW_TURN,
  NO_TURN,
  ORDER,
  OWN_TURN,
  PHASE,
  PICKS,
  RESULT,
  ROUND,
  STACKS,
  STEP,
  TURN,
  TURN_END_TRIGGERS,
  TURN_OPEN,
  TURN_TO_COME,
  TURN_TRIGGERS,
} from './cells'
import { TURNS } from './figures'
import { hasEnded } from './health'
import { stands } from './places'
import { countDown, endSpentStatuses } from './statuses'
import { changeHealth, runTriggers } from './triggers'

/** Rounds only order a turn's moments, and `progressOf` has room for few. */
const LAST_ROUND = 30

export function enterPhase({ cells }: BattleState, phase: number): void {
  cells[PHASE] = phase
  cells[CURSOR] = cells[ROUND] = 0
}

export function beginTurn(state: BattleState): void {
  const { cells } = state
  const turn = ++cells[TURN]
  state.figures[TURNS]++
  state.luck.beginTurn(cells[STEP], turn)
  state.log?.({ kind: 'turn', turn })
  advanceSchedules(state)
  if (state.battle.layout.picks === 0) return orderAndBleed(state)
  giveActions(state)
  enterPhase(state, PICKS)
}

export function nextPicks(state: BattleState): void {
  const { cells, field } = state
  const fighter = field.fighters[cells[CURSOR]++ | 0]
  state.luck.focus(fighter.stream)
  if (stands(state, fighter)) makePicks(state, fighter)
  if (cells[CURSOR] === field.fighters.length) enterPhase(state, ACTING_ORDER)
}

export function orderAndBleed(state: BattleState): void {
  const { bleed } = state.battle
  setActingOrder(state)
  for (let i = 0; bleed !== null && i < state.field.fighters.length; i++) {
    const fighter = actorAt(state, i)
    if (!suffers(state, fighter, bleed)) continue
    state.luck.focus(fighter.stream)
    changeHealth(state, fighter, fighter, -amountSuffered(state, fighter, bleed), 'Bleed')
    if (hasEnded(state)) return
  }
  if (state.field.hasTurnTriggers) enterPhase(state, TURN_TRIGGERS)
  else beginActions(state)
}

/** Runs the triggers of the next in acting order. True if it was the last, and the battle goes on. */
function runNextTriggers(state: BattleState, event: 'turn' | 'turnEnd'): boolean {
  const fighter = actorAt(state, state.cells[CURSOR]++)
  state.luck.focus(fighter.stream)
  runTriggers(state, fighter, fighter.triggers[event])
  return state.cells[CURSOR] === state.field.fighters.length && !hasEnded(state)
}

export function nextTurnTriggers(state: BattleState): void {
  if (runNextTriggers(state, 'turn')) beginActions(state)
}

function beginActions(state: BattleState): void {
  if (state.battle.layout.picks === 0) giveActions(state)
  enterPhase(state, ACTION)
}

function giveActions(state: BattleState): void {
  const { cells } = state
  const turn = cells[TURN]
  state.other = null
  for (const fighter of state.field.fighters) {
    if (!stands(state, fighter)) continue
    const tempo = Math.max(0, Math.min(LIMITS.tempo, fighter.tempo.in(state)))
    cells[fighter.at + ACTIONS] = tempo === 1 ? 1 : floorOf(turn * tempo) - floorOf((turn - 1) * tempo)
    cells[fighter.at + OWN_TURN] = TURN_TO_COME
    if (fighter.extraActions.length > 0) giveExtraActions(state, fighter)
  }
}

function giveExtraActions({ cells, luck }: BattleState, fighter: Fighter): void {
  const at = fighter.at + ACTIONS
  luck.focus(fighter.stream)
  for (const { statusAt, chance } of fighter.extraActions)
    if ((statusAt === 0 || cells[statusAt + STACKS] > 0) && cells[at] < LIMITS.tempo && luck.happens(chance))
      cells[at]++
}

/** The next whose own turn is not over, going round the acting order. */
function nextActor(state: BattleState): Fighter | null {
  const { cells } = state
  const { length } = state.field.fighters
  for (let passed = 0; passed < length; passed++, cells[CURSOR]++) {
    if (cells[CURSOR] === length) {
      cells[CURSOR] = 0
      cells[ROUND]++
    }
    const fighter = actorAt(state, cells[CURSOR] | 0)
    if (cells[fighter.at + OWN_TURN] !== NO_TURN) return fighter
  }
  return null
}

export function nextAction(state: BattleState): void {
  const { cells } = state
  const actor = nextActor(state)
  if (actor === null)
    return state.field.hasTurnEndTriggers ? enterPhase(state, TURN_END_TRIGGERS) : endTurn(state)
  state.luck.focus(actor.stream)
  if (cells[actor.at + OWN_TURN] === TURN_TO_COME) {
    cells[actor.at + OWN_TURN] = TURN_OPEN
    state.log?.({ kind: 'ownTurn', fighter: actor.index })
    countDown(state, actor, true)
    runTriggers(state, actor, actor.triggers.ownTurn)
  }
  if (cells[actor.at + ACTIONS] > 0 && !hasEnded(state)) {
    cells[actor.at + ACTIONS]--
    takeAction(state, actor)
  }
  nextShot(state)
}

/** Fires a shot if an attack is under way, and moves on once the action is over. */
export function nextShot(state: BattleState): void {
  const { cells } = state
  if (isAttacking(state)) goOn(state)
  if (hasEnded(state)) return
  if (isAttacking(state)) cells[PHASE] = ATTACK
  else if (cells[FOLLOWER] === 0 && !(closeOwnTurn(state) && state.field.hasAfterMoves)) passOn(state)
  else {
    cells[FOLLOWER] ||= 1
    cells[PHASE] = AFTER_MOVES
  }
}

/** False where the actor has actions left, or has fallen. */
function closeOwnTurn(state: BattleState): boolean {
  const { cells } = state
  const actor = actorAt(state, cells[CURSOR] | 0)
  if (cells[actor.at + OWN_TURN] !== TURN_OPEN || cells[actor.at + ACTIONS] > 0) return false
  cells[actor.at + OWN_TURN] = NO_TURN
  endSpentStatuses(state, actor, true)
  return true
}

function passOn(state: BattleState): void {
  const { cells } = state
  const goesAgain =
    state.battle.setup.rules.backToBack &&
    cells[actorAt(state, cells[CURSOR] | 0).at + OWN_TURN] === TURN_OPEN
  cells[FOLLOWER] = 0
  if (goesAgain) cells[ROUND] = Math.min(LAST_ROUND, cells[ROUND] + 1)
  else cells[CURSOR]++
  cells[PHASE] = ACTION
}

export function nextAfterMoves(state: BattleState): void {
  const { cells } = state
  const { side } = actorAt(state, cells[CURSOR] | 0)
  while (cells[FOLLOWER] <= state.field.fighters.length) {
    const follower = actorAt(state, cells[FOLLOWER]++ - 1)
    if (follower.side === side || follower.afterDraws.length === 0 || !stands(state, follower)) continue
    state.luck.focus(follower.stream)
    followFoesTurn(state, follower)
    return nextShot(state)
  }
  passOn(state)
}

export function nextTurnEndTriggers(state: BattleState): void {
  if (runNextTriggers(state, 'turnEnd')) endTurn(state)
}

function endTurn(state: BattleState): void {
  const { cells } = state
  for (const fighter of state.field.fighters) {
    countDown(state, fighter, false)
    endSpentStatuses(state, fighter, false)
    for (let timer = fighter.timersAt; timer < fighter.end; timer++) if (cells[timer] > 0) cells[timer]--
    cells[ORDER + fighter.index] = 0
  }
  if (cells[TURN] >= state.battle.maxTurns) cells[RESULT] = DRAWN
  enterPhase(state, NEW_TURN)
}
