/** The rules of a battle, written once: the sampler, the exact walk and the replay all run `advance`. */
import { COUNTERS, STEP_SHIFT, TURN_SHIFT } from './cells'
import * as figure from './figures'
import { beginStep, nextBetweenMove, nextStartTriggers } from './gauntlet'
import * as log from './log'
import { healthShare, stands } from './places'
import { isLogged, cells, hasEnded, now, Phase, Result, state } from './state'
import {
  beginTurn,
  enterPhase,
  nextAction,
  nextAfterMoves,
  nextPicks,
  nextShot,
  nextTurnEndTriggers,
  nextTurnTriggers,
  orderAndBleed,
} from './turn'

/**
 * Plays one small step, in place: at most one fighter's choice and one shot, or one fighter's triggers.
 * Once the phase is `Over`, the state's figures are complete.
 */
export function advance(): void {
  const phase = now.phase
  if (phase === Phase.Action) nextAction()
  else if (phase === Phase.Attack) nextShot()
  else if (phase === Phase.NewTurn) beginTurn()
  else if (phase === Phase.Picks) nextPicks()
  else if (phase === Phase.ActingOrder) orderAndBleed()
  else if (phase === Phase.TurnTriggers) nextTurnTriggers()
  else if (phase === Phase.TurnEndTriggers) nextTurnEndTriggers()
  else if (phase === Phase.AfterMoves) nextAfterMoves()
  else if (phase === Phase.StartTriggers) nextStartTriggers()
  else if (phase === Phase.BetweenMoves) nextBetweenMove()
  else beginStep()
  if (hasEnded()) conclude(phase !== Phase.NextStep)
}

/** After a battle, or a rest that follows one. */
function conclude(wasBattle: bool): void {
  const isWon = now.result === Result.Won
  if (wasBattle) {
    if (isLogged) log.end(isWon, now.result === Result.Lost)
    if (isWon) now.battlesWon++
  }
  const goesOn = isWon && now.step < state.battle.steps.length
  enterPhase(goesOn ? Phase.NextStep : Phase.Over)
  if (!goesOn) measure(isWon)
}

function measure(isWon: bool): void {
  const figures = state.figures
  const battle = state.battle
  const ours = state.field.sides[0]
  figures[isWon ? figure.WIN : now.result === Result.Lost ? figure.LOSS : figure.DRAW] = 1
  if (isWon) {
    figures[figure.WINNING_TURNS] = figures[figure.TURNS]
    figures[figure.HEALTH_LEFT] = healthShare(0)
    figures[figure.ALL_STANDING] = f64(state.oursStanding === ours.length)
  }
  for (let i = 0; i < ours.length; i++) {
    const fighter = ours[i]
    figures[fighter.figuresAt + figure.STANDS] = f64(stands(fighter))
    for (let c = 0; c < fighter.counters.length; c++)
      figures[fighter.figuresAt + figure.COUNTERS_LEFT + c] = cells[fighter.at + COUNTERS + c]
  }
  for (let i = 0; i < battle.clearedFiguresAt - battle.supplyFiguresAt; i++)
    figures[battle.supplyFiguresAt + i] = cells[battle.suppliesAt + i]
  for (let i = 0; i < battle.figureCount - battle.clearedFiguresAt; i++)
    figures[battle.clearedFiguresAt + i] = f64(i < now.battlesWon)
}

/** How far the state has come. It never falls, and states with the same are at about the same moment. */
export function progress(): f64 {
  if (now.phase === Phase.NextStep) return <f64>((<i64>now.step + 1) << STEP_SHIFT)
  const isActing = now.phase === Phase.Attack || now.phase === Phase.AfterMoves
  const turn = <i64>now.turn + i64(now.phase === Phase.NewTurn)
  const moment = ((isActing ? Phase.Action : now.phase) * 32 + now.round) * 256 + now.cursor
  return <f64>(((<i64>now.step) << STEP_SHIFT) + (turn << TURN_SHIFT) + 2 * moment + i32(isActing))
}
