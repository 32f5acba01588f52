/** The rules of a battle, written once: the sampler, the exact walk and the replay all run `advance`. */
import { LIMITS } from '../../project/limits'
import type { Battle, BattleState } from './battle'
import * as cell from './cells'
import { BATTLES_WON, CURSOR, LINEUP, OVER, PHASE, RESULT, ROUND, STEP, TURN } from './cells'
import * as figure from './figures'
import { beginStep, nextBetweenMove, nextStartTriggers } from './gauntlet'
import type { Log } from './log'
import type { Luck } from './luck'
import { healthShare, stands } from './places'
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

/** A state before the first step. */
export function newState(battle: Battle, luck: Luck): BattleState {
  const { fields, layout, figures } = battle
  const [field] = fields
  const mostCosts = fields.flatMap(({ fighters }) =>
    fighters.flatMap(({ moves }) => moves.map(({ costs }) => costs.length)),
  )
  return {
    cells: field.opening.slice(),
    figures: new Float64Array(figures.count + figure.SPARE_FIGURES),
    battle,
    field,
    luck,
    log: undefined,
    other: null,
    roll: 0,
    stacks: 0,
    amount: 0,
    dealt: 0,
    outcome: 0,
    multiplier: 0,
    added: new Float64Array(2 * layout.modified.length),
    targets: Array.from({ length: layout.mostFighters }, () => field.fighters[0]),
    targetCount: 0,
    scores: new Float64Array(layout.mostFighters),
    weights: new Float64Array(mostCosts.reduce((a, b) => Math.max(a, b), LIMITS.movesOfFighter)),
    factors: new Float64Array(layout.changingStats.length),
    falling: 0,
    leastHealth: 0,
  }
}

export function restart(state: BattleState): void {
  state.cells.set(state.battle.fields[0].opening)
  state.figures.fill(0)
  state.falling = state.leastHealth = 0
}

export function isOver({ cells }: BattleState): boolean {
  return cells[PHASE] === OVER
}

/**
 * Plays one small step, in place: at most one fighter's choice and one shot, or one fighter's triggers.
 * Once `isOver`, the state's figures are complete. Throws an `InputError` where a formula fails.
 */
export function advance(battle: Battle, state: BattleState, luck: Luck, log?: Log): void {
  const { cells } = state
  state.luck = luck
  state.log = log
  state.field = battle.fields[cells[LINEUP] | 0]
  const phase = cells[PHASE] | 0
  if (phase === cell.ACTION) nextAction(state)
  else if (phase === cell.ATTACK) nextShot(state)
  else RARER_PHASES[phase](state)
  if (cells[RESULT] !== 0) conclude(state, phase !== cell.NEXT_STEP)
}

const RARER_PHASES: Readonly<Record<number, (state: BattleState) => void>> = {
  [cell.NEXT_STEP]: beginStep,
  [cell.BETWEEN_MOVES]: nextBetweenMove,
  [cell.START_TRIGGERS]: nextStartTriggers,
  [cell.NEW_TURN]: beginTurn,
  [cell.PICKS]: nextPicks,
  [cell.ACTING_ORDER]: orderAndBleed,
  [cell.TURN_TRIGGERS]: nextTurnTriggers,
  [cell.AFTER_MOVES]: nextAfterMoves,
  [cell.TURN_END_TRIGGERS]: nextTurnEndTriggers,
}

/** After a battle, or a rest that follows one. */
function conclude(state: BattleState, wasBattle: boolean): void {
  const { cells } = state
  const isWon = cells[RESULT] === cell.WON
  if (wasBattle) {
    state.log?.({ kind: 'end', result: isWon ? 'win' : cells[RESULT] === cell.LOST ? 'loss' : 'draw' })
    if (isWon) cells[BATTLES_WON]++
  }
  const goesOn = isWon && cells[STEP] < state.battle.setup.steps.length
  enterPhase(state, goesOn ? cell.NEXT_STEP : OVER)
  if (!goesOn) measure(state, isWon)
}

function measure(state: BattleState, isWon: boolean): void {
  const { cells, figures, battle } = state
  const [ours] = state.field.sides
  figures[isWon ? figure.WIN : cells[RESULT] === cell.LOST ? figure.LOSS : figure.DRAW] = 1
  if (isWon) {
    figures[figure.WINNING_TURNS] = figures[figure.TURNS]
    figures[figure.HEALTH_LEFT] = healthShare(state, 0)
    figures[figure.ALL_STANDING] = Number(cells[cell.STANDING] === ours.length)
  }
  for (const fighter of ours) {
    figures[fighter.figuresAt + figure.STANDS] = Number(stands(state, fighter))
    for (let i = 0; i < fighter.sheet.counters.length; i++)
      figures[fighter.figuresAt + figure.COUNTERS_LEFT + i] = cells[fighter.at + cell.COUNTERS + i]
  }
  // The layout lists the supplies of ours first.
  const { suppliesAt, clearedAt, count } = battle.figures
  for (let i = 0; i < clearedAt - suppliesAt; i++)
    figures[suppliesAt + i] = cells[battle.layout.suppliesAt + i]
  for (let i = 0; i < count - clearedAt; i++) figures[clearedAt + i] = Number(i < cells[BATTLES_WON])
}

/** How far a state has come. It never falls, and states with the same are at about the same moment. */
export function progressOf({ cells }: BattleState): number {
  if (cells[PHASE] === cell.NEXT_STEP) return (cells[STEP] + 1) * 2 ** 36
  const isActing = cells[PHASE] === cell.ATTACK || cells[PHASE] === cell.AFTER_MOVES
  const turn = cells[TURN] + Number(cells[PHASE] === cell.NEW_TURN)
  const moment = ((isActing ? cell.ACTION : cells[PHASE]) * 32 + cells[ROUND]) * 256 + cells[CURSOR]
  return cells[STEP] * 2 ** 36 + turn * 2 ** 20 + 2 * moment + Number(isActing)
}
