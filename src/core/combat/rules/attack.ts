/** An attack, one shot at a time. */
import { LIMITS } from '../../project/limits'
import type { BattleState, Fighter, Move } from './battle'
import {
  ACTOR,
  EXTRA_SHOTS,
  MOVE,
  ROLLED,
  ROUNDS,
  SHOTS_FIRED,
  TARGET,
  TARGETED,
  TURNS_FIRING,
} from './cells'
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
  if (move.isForAll) markTargets(state)
  else cells[TARGET] = targets[0].index
  if (move.extraShots !== null) {
    state.other = targets[0]
    cells[EXTRA_SHOTS] = Math.max(0, Math.min(LIMITS.shots, move.extraShots.in(state)))
  }
  runTriggers(state, actor, move.onAttack, move)
  if (move.volleys > 1 && findCandidates(state, actor, move)) markTargets(state)
}

function markTargets({ cells, targets, targetCount }: BattleState): void {
  for (let i = 0; i < targetCount; i++) cells[targets[i].at + TARGETED] = 1
}

/** Fires the next shot, if there is one. True while the attack goes on. */
export function fireNext(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  const canAct = !hasEnded(state) && stands(state, actor)
  if (canAct && (move.isForAll ? fireAtAll : move.volleys > 0 ? fireInVolley : fireAtOne)(state, actor, move))
    return true
  if (state.field.countsAttacks && stands(state, actor)) cells[actor.at + TURNS_FIRING]++
  if (move.isForAll || move.volleys > 1) for (const { at } of state.field.fighters) cells[at + TARGETED] = 0
  cells[MOVE] = cells[ACTOR] = cells[TARGET] = cells[SHOTS_FIRED] = cells[ROLLED] = cells[EXTRA_SHOTS] = 0
  return false
}

function useRound({ cells }: BattleState, actor: Fighter): void {
  cells[SHOTS_FIRED]++
  cells[actor.at + ROUNDS]--
}

function hasShotsLeft({ cells }: BattleState, actor: Fighter, move: Move): boolean {
  return (
    cells[SHOTS_FIRED] < (move.shots + cells[EXTRA_SHOTS]) * Math.max(1, move.volleys) &&
    cells[actor.at + ROUNDS] > 0
  )
}

/** A target that has fallen, or been raised, since it was taken may no longer be one. */
function isWithinReach(state: BattleState, { among }: Move, target: Fighter): boolean {
  return among === 'all' || stands(state, target) === (among === 'standing')
}

/** Each volley is aimed among all who were candidates, so its shots are lost if its target has fallen since. */
function fireInVolley(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells, field, targets } = state
  if (cells[SHOTS_FIRED] > 0 && cells[SHOTS_FIRED] % (move.shots + cells[EXTRA_SHOTS]) === 0) {
    state.targetCount = 0
    for (const fighter of field.fighters)
      if (cells[fighter.at + TARGETED] === 1) targets[state.targetCount++] = fighter
    if (state.targetCount === 0) return false
    takeTargets(state, actor, move)
    cells[TARGET] = targets[0].index
  }
  const target = field.fighters[cells[TARGET] | 0]
  useRound(state, actor)
  if (isWithinReach(state, move, target)) shoot(state, actor, move, target, NaN)
  return hasShotsLeft(state, actor, move)
}

function fireAtOne(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  let target = state.field.fighters[cells[TARGET] | 0]
  const isGone = !isWithinReach(state, move, target)
  if (isGone || (move.scatters && cells[SHOTS_FIRED] > 0)) {
    if ((isGone && !move.retargets) || !findCandidates(state, actor, move)) return false
    takeTargets(state, actor, move)
    target = state.targets[0]
    cells[TARGET] = target.index
  }
  useRound(state, actor)
  shoot(state, actor, move, target, NaN)
  return hasShotsLeft(state, actor, move)
}

/** `TARGET` is the position among those whom it is for from which this round of shots goes on: 0 before each round. */
function fireAtAll(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  const { fighters, sides } = state.field
  const pool = move.friendlyFire ? fighters : sides[move.targets === 'foes' ? 1 - actor.side : actor.side]
  const position = nextTargeted(state, move, pool, cells[TARGET] | 0)
  if (position < 0) return false
  if (cells[TARGET] === 0) {
    useRound(state, actor)
    if (move.rollsOnce) cells[ROLLED] = state.luck.roll(move.damage)
  }
  shoot(state, actor, move, pool[position], move.rollsOnce ? cells[ROLLED] : NaN)
  const isRoundOver = nextTargeted(state, move, pool, position + 1) < 0
  cells[TARGET] = isRoundOver ? 0 : position + 1
  return !isRoundOver || hasShotsLeft(state, actor, move)
}

function nextTargeted(state: BattleState, move: Move, pool: readonly Fighter[], from: number): number {
  for (let i = from; i < pool.length; i++)
    if (state.cells[pool[i].at + TARGETED] === 1 && isWithinReach(state, move, pool[i])) return i
  return -1
}
