/** From one step of a set-up to the next: rests, what ours carry into a battle, and its turn 0. */
import * as num from '../../formula/num'
import type { Rest } from '../../project/resolved'
import type { BattleStep } from '../setup/types'
import { isAttacking } from './action'
import { fireNext } from './attack'
import type { BattleState, Field, Fighter } from './battle'
import {
  BATTLES_WON,
  BETWEEN_MOVES,
  BORNE,
  COUNTERS,
  CURSOR,
  FOLLOWER,
  HEALTH,
  LINEUP,
  NEW_TURN,
  RESULT,
  ROUND,
  STACKS,
  STANDING,
  START_TRIGGERS,
  STATUS_CELLS,
  STEP,
  TURNS_LEFT,
} from './cells'
import { hasEnded, shiftCounter, shiftHealth } from './health'
import { COMMON_STREAM } from './luck'
import { chooseMove, useMove } from './moves'
import { stands } from './places'
import { workOutStats } from './stats'
import { endAllStatuses } from './statuses'
import { runTriggers } from './triggers'
import { enterPhase } from './turn'

const MAX_ROUNDS_BETWEEN = 20

export function beginStep(state: BattleState): void {
  const step = state.battle.setup.steps[state.cells[STEP]++ | 0]
  if (step.kind === 'rest') rest(state, step)
  else beginBattle(state, step)
}

function rest(state: BattleState, { shares, raise }: Rest): void {
  const part = (name: string, most: number): number =>
    num.wholePart(num.multiply(shares.get(name) ?? 0, most))
  state.log?.({ kind: 'rest' })
  for (const fighter of state.field.sides[0]) {
    if (!raise && !stands(state, fighter)) continue
    endAllStatuses(state, fighter)
    shiftHealth(state, fighter, fighter, part('health', fighter.maxHealth), 'Rest')
    state.battle.setup.rules.counters.forEach(({ name }, counter) =>
      shiftCounter(state, fighter, counter, part(name, fighter.sheet.counters[counter].max), 'Rest'),
    )
  }
}

function beginBattle(state: BattleState, { lineups, weights }: BattleStep): void {
  const { cells, luck, battle } = state
  const [step, won] = [cells[STEP], cells[BATTLES_WON]]
  luck.beginTurn(step, 0)
  luck.focus(COMMON_STREAM)
  const lineup =
    lineups[
      lineups.length === 1
        ? 0
        : luck.pick(
            weights,
            0,
            weights.length,
            weights.reduce((a, b) => a + b),
          )
    ]
  const before = step > 1 ? cells.slice() : null
  const field = (state.field = battle.fields[lineup])
  cells.set(field.opening)
  cells[STEP] = step
  cells[BATTLES_WON] = won
  cells[LINEUP] = lineup
  cells[RESULT] = 0
  if (before) carryOver(state, field, before)
  state.log?.({
    kind: 'battle',
    lineup,
    health: field.fighters.map(({ at }) => cells[at + HEALTH]),
    counters: field.fighters.map(({ at, sheet }) => sheet.counters.map((_, i) => cells[at + COUNTERS + i])),
  })
  enterPhase(state, won > 0 ? BETWEEN_MOVES : START_TRIGGERS)
}

function carryOver(state: BattleState, field: Field, before: Float64Array): void {
  const { cells, battle } = state
  const { suppliesAt, supplies } = battle.layout
  const keep = (first: number, count: number): void => cells.set(before.subarray(first, first + count), first)
  keep(suppliesAt, supplies.length)
  for (const fighter of field.sides[0]) {
    const { at, sheet } = fighter
    cells[at + HEALTH] = Math.min(fighter.maxHealth, before[at + HEALTH])
    if (!stands(state, fighter)) cells[STANDING]--
    battle.setup.rules.counters.forEach(({ resets }, i) => {
      if (!resets) cells[at + COUNTERS + i] = Math.min(sheet.counters[i].max, before[at + COUNTERS + i])
    })
    for (const { row, at: status } of fighter.statuses) {
      if (before[status + STACKS] === 0) continue
      if (row.lasting && before[status + TURNS_LEFT] > 0) {
        keep(status, STATUS_CELLS)
        cells[at + BORNE]++
      }
    }
    workOutStats(state, fighter)
  }
}

export function nextBetweenMove(state: BattleState): void {
  const { cells } = state
  const [ours] = state.field.sides
  const fighter = ours[cells[CURSOR]++ | 0]
  state.luck.focus(fighter.stream)
  const move = stands(state, fighter) ? chooseMove(state, fighter, fighter.betweenDraws, 0) : null
  if (move !== null) {
    cells[FOLLOWER] = 1
    useMove(state, fighter, move)
    while (isAttacking(state)) fireNext(state, fighter, move)
  }
  if (cells[CURSOR] < ours.length) return
  if (cells[FOLLOWER] === 0 || ++cells[ROUND] === MAX_ROUNDS_BETWEEN) enterPhase(state, START_TRIGGERS)
  cells[CURSOR] = cells[FOLLOWER] = 0
}

export function nextStartTriggers(state: BattleState): void {
  const { cells } = state
  const { fighters } = state.field
  let fighter: Fighter
  do fighter = fighters[cells[CURSOR]++ | 0]
  while (fighter.triggers.start.length === 0 && cells[CURSOR] < fighters.length)
  state.luck.focus(fighter.stream)
  runTriggers(state, fighter, fighter.triggers.start)
  if (cells[CURSOR] === fighters.length && !hasEnded(state)) enterPhase(state, NEW_TURN)
}
