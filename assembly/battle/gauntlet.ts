/** From one step of a set-up to the next: rests, what ours carry into a battle, and its turn 0. */
import { fireNext, isAttacking } from './attack'
import { COUNTERS, HEALTH, STACKS, STATUS_CELLS, TURNS_LEFT } from './cells'
import { least } from './doubles'
import { shiftCounter, shiftHealth } from './health'
import * as log from './log'
import * as luck from './luck'
import { chooseMove, useMove } from './moves'
import { listStanding, stands } from './places'
import { Fighter, Step } from './shapes'
import { isLogged, cells, hasEnded, now, Phase, room, state } from './state'
import { borneBy, setBorne, workOutStats } from './stats'
import { endAllStatuses } from './statuses'
import { runTriggers } from './triggers'
import { enterPhase } from './turn'

const MAX_ROUNDS_BETWEEN = 20

export function beginStep(): void {
  const step = state.battle.steps[now.step++]
  if (step.lineups.length === 0) rest(step)
  else beginBattle(step)
}

function rest(step: Step): void {
  const ours = state.field.sides[0]
  if (isLogged) log.rest()
  for (let i = 0; i < ours.length; i++) {
    const fighter = ours[i]
    if (!step.raises && !stands(fighter)) continue
    const gains = fighter.recoveries[step.recovery]
    endAllStatuses(fighter)
    shiftHealth(fighter, fighter, gains[0], step.label)
    for (let c = 0; c < fighter.counters.length; c++) shiftCounter(fighter, c, gains[1 + c], step.label)
  }
}

function copyCells(to: StaticArray<f64>, from: StaticArray<f64>): void {
  memory.copy(changetype<usize>(to), changetype<usize>(from), 8 * state.battle.cellCount)
}

/** Sets all the cells as a lineup's battle would open them. */
export function open(lineup: i32): void {
  const field = state.battle.fields[lineup]
  copyCells(cells, field.opening)
  state.field = field
  now.lineup = lineup
  listStanding()
}

function drawLineup(step: Step): i32 {
  const count = step.lineups.length
  let total: f64 = 0
  for (let i = 0; i < count; i++) total += step.weights[i]
  return step.lineups[count === 1 ? 0 : min(count - 1, luck.pick(step.weights, count, total))]
}

function beginBattle(step: Step): void {
  const begun = now.step
  const won = now.battlesWon
  const top = state.top
  const before = room<f64>(state.battle.cellCount)
  luck.beginTurn(begun, 0)
  luck.focus(luck.COMMON_STREAM)
  if (begun > 1) copyCells(before, cells)
  const lineup = drawLineup(step)
  // A sample begins with the first lineup open.
  if (begun > 1 || lineup > 0) open(lineup)
  now.step = begun
  now.battlesWon = won
  if (begun > 1) carryOver(before)
  state.top = top
  if (isLogged) log.battle(now.lineup)
  enterPhase(won > 0 ? Phase.BetweenMoves : Phase.StartTriggers)
}

function keep(before: StaticArray<f64>, first: i32, count: i32): void {
  for (let cell = first; cell < first + count; cell++) cells[cell] = before[cell]
}

function carryOver(before: StaticArray<f64>): void {
  const ours = state.field.sides[0]
  keep(before, state.battle.suppliesAt, state.battle.suppliesOfSide)
  for (let i = 0; i < ours.length; i++) carryFighterOver(ours[i], before)
  listStanding()
}

function carryFighterOver(fighter: Fighter, before: StaticArray<f64>): void {
  const at = fighter.at
  cells[at + HEALTH] = least(fighter.maxHealth, before[at + HEALTH])
  for (let i = 0; i < fighter.counters.length; i++) {
    const counter = fighter.counters[i]
    if (!counter.resets) cells[at + COUNTERS + i] = least(counter.max, before[at + COUNTERS + i])
  }
  for (let i = 0; i < fighter.statuses.length; i++) {
    const status = fighter.statuses[i]
    if (!status.isLasting || before[status.at + STACKS] === 0 || before[status.at + TURNS_LEFT] <= 0) continue
    keep(before, status.at, STATUS_CELLS)
    setBorne(fighter, borneBy(fighter) | status.bit)
  }
  workOutStats(fighter)
}

export function nextBetweenMove(): void {
  const ours = state.field.sides[0]
  const fighter = ours[now.cursor++]
  luck.focus(fighter.stream)
  const move = stands(fighter) ? chooseMove(fighter, fighter.betweenDraws, 0) : null
  if (move !== null) {
    now.follower = 1
    useMove(fighter, move)
    while (isAttacking()) fireNext(fighter, move)
  }
  if (now.cursor < ours.length) return
  if (now.follower === 0 || ++now.round === MAX_ROUNDS_BETWEEN) enterPhase(Phase.StartTriggers)
  now.cursor = now.follower = 0
}

export function nextStartTriggers(): void {
  const fighters = state.field.fighters
  let fighter = fighters[now.cursor++]
  while (fighter.onStart.broughtBy === 0 && now.cursor < fighters.length) fighter = fighters[now.cursor++]
  luck.focus(fighter.stream)
  runTriggers(fighter, fighter.onStart, null)
  if (now.cursor === fighters.length && !hasEnded()) enterPhase(Phase.NewTurn)
}
