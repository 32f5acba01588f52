/** An attack, one shot at a time. */
import type { BattleState, Fighter, Move } from './battle'
import { ACTOR, MOVE, ROLLED, ROUNDS, SHOTS_FIRED, TARGET, TARGETED, TURNS_FIRING } from './cells'
import { hasEnded } from './health'
import { stands } from './places'
import { shoot } from './shot'
import { findCandidates, takeTargets } from './targets'
import { runTriggers } from './triggers'

/** The state's targets are the move's. */
export function beginAttack(state: BattleState, actor: Fighter, move: Move): void {
  const { cells, targets } = state
  cells[MOVE] = move.index + 1
  cells[ACTOR] = actor.index
  if (move.targets === 'foes') for (let i = 0; i < state.targetCount; i++) cells[targets[i].at + TARGETED] = 1
  else cells[TARGET] = targets[0].index
  runTriggers(state, actor, move.onAttack, move)
}

/** Fires the next shot, if there is one. True while the attack goes on. */
export function fireNext(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  const canAct = !hasEnded(state) && stands(state, actor)
  if (canAct && (move.targets === 'foes' ? fireAtAll(state, actor, move) : fireAtOne(state, actor, move)))
    return true
  if (state.field.countsAttacks && stands(state, actor)) cells[actor.at + TURNS_FIRING]++
  if (move.targets === 'foes')
    for (const foe of state.field.sides[1 - actor.side]) cells[foe.at + TARGETED] = 0
  cells[MOVE] = cells[ACTOR] = cells[TARGET] = cells[SHOTS_FIRED] = cells[ROLLED] = 0
  return false
}

function useRound({ cells }: BattleState, actor: Fighter): void {
  cells[SHOTS_FIRED]++
  cells[actor.at + ROUNDS]--
}

function hasShotsLeft({ cells }: BattleState, actor: Fighter, move: Move): boolean {
  return cells[SHOTS_FIRED] < move.shots && cells[actor.at + ROUNDS] > 0
}

function fireAtOne(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  let target = state.field.fighters[cells[TARGET] | 0]
  const hasFallen = !stands(state, target)
  if (hasFallen || (move.scatters && cells[SHOTS_FIRED] > 0)) {
    if ((hasFallen && !move.retargets) || !findCandidates(state, actor, move)) return false
    takeTargets(state, actor, move)
    target = state.targets[0]
    cells[TARGET] = target.index
  }
  useRound(state, actor)
  shoot(state, actor, move, target, NaN)
  return hasShotsLeft(state, actor, move)
}

/** `TARGET` is the position on the other side from which this round of shots goes on: 0 before each round. */
function fireAtAll(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  const foes = state.field.sides[1 - actor.side]
  const position = nextTargeted(state, foes, cells[TARGET] | 0)
  if (position < 0) return false
  if (cells[TARGET] === 0) {
    useRound(state, actor)
    if (move.rollsOnce) cells[ROLLED] = state.luck.roll(move.damage)
  }
  shoot(state, actor, move, foes[position], move.rollsOnce ? cells[ROLLED] : NaN)
  const isRoundOver = nextTargeted(state, foes, position + 1) < 0
  cells[TARGET] = isRoundOver ? 0 : position + 1
  return !isRoundOver || hasShotsLeft(state, actor, move)
}

function nextTargeted(state: BattleState, foes: readonly Fighter[], from: number): number {
  for (let i = from; i < foes.length; i++)
    if (state.cells[foes[i].at + TARGETED] === 1 && stands(state, foes[i])) return i
  return -1
}
