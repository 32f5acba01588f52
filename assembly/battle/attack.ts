/** An attack, one shot at a time. */
import { ROUNDS, TARGETED, TURNS_FIRING } from './cells'
import { within } from './doubles'
import { valueOf } from './formula'
import * as luck from './luck'
import { stands } from './places'
import { Fighter, Move } from './shapes'
import { shoot } from './shot'
import { cells, hasEnded, now, state } from './state'
import { findCandidates, isWithinReach, takeTargets } from './targets'
import { runTriggers } from './triggers'

export function isAttacking(): bool {
  return now.move !== 0
}

/** The state's targets are the move's. */
export function beginAttack(actor: Fighter, move: Move): void {
  now.move = move.index + 1
  now.actor = actor.index
  if (move.isForAll) markTargets()
  else now.target = state.targets[0].index
  if (move.extraShots !== null) {
    state.other = state.targets[0]
    now.extraShots = <i32>within(0, valueOf(move.extraShots!), state.battle.maxShots)
  }
  runTriggers(actor, move.onAttack, move)
  if (move.volleys > 1 && findCandidates(actor, move)) markTargets()
}

function markTargets(): void {
  for (let i = 0; i < state.targetCount; i++) cells[state.targets[i].at + TARGETED] = 1
}

/** Fires the next shot, if there is one. True while the attack goes on. */
export function fireNext(actor: Fighter, move: Move): bool {
  if (!hasEnded() && stands(actor) && fire(actor, move)) return true
  const fighters = state.field.fighters
  if (state.field.countsAttacks && stands(actor)) cells[actor.at + TURNS_FIRING] += 1
  if (move.isForAll || move.volleys > 1)
    for (let i = 0; i < fighters.length; i++) cells[fighters[i].at + TARGETED] = 0
  now.move = now.actor = now.target = now.shotsFired = now.extraShots = 0
  now.rolled = 0
  return false
}

function fire(actor: Fighter, move: Move): bool {
  if (move.isForAll) return fireAtAll(actor, move)
  return move.volleys > 0 ? fireInVolley(actor, move) : fireAtOne(actor, move)
}

function useRound(actor: Fighter): void {
  now.shotsFired++
  cells[actor.at + ROUNDS] -= 1
}

function hasShotsLeft(actor: Fighter, move: Move): bool {
  return now.shotsFired < (move.shots + now.extraShots) * max(1, move.volleys) && cells[actor.at + ROUNDS] > 0
}

/** Each volley is aimed among all who were candidates, so its shots are lost if its target has fallen since. */
function fireInVolley(actor: Fighter, move: Move): bool {
  const fighters = state.field.fighters
  if (now.shotsFired > 0 && now.shotsFired % (move.shots + now.extraShots) === 0) {
    state.targetCount = 0
    for (let i = 0; i < fighters.length; i++)
      if (cells[fighters[i].at + TARGETED] === 1) state.targets[state.targetCount++] = fighters[i]
    if (state.targetCount === 0) return false
    takeTargets(actor, move)
    now.target = state.targets[0].index
  }
  useRound(actor)
  if (isWithinReach(move, fighters[now.target])) shoot(actor, move, fighters[now.target], NaN)
  return hasShotsLeft(actor, move)
}

function fireAtOne(actor: Fighter, move: Move): bool {
  const fighters = state.field.fighters
  const isGone = !isWithinReach(move, fighters[now.target])
  if (isGone || (move.scatters && now.shotsFired > 0)) {
    if ((isGone && !move.retargets) || !findCandidates(actor, move)) return false
    takeTargets(actor, move)
    now.target = state.targets[0].index
  }
  useRound(actor)
  shoot(actor, move, fighters[now.target], NaN)
  return hasShotsLeft(actor, move)
}

/** `now.target` is the position among those whom it is for from which this round of shots goes on: 0 before each round. */
function fireAtAll(actor: Fighter, move: Move): bool {
  const field = state.field
  const pool = move.friendlyFire ? field.fighters : field.sides[move.side]
  const position = nextTargeted(move, pool, now.target)
  if (position < 0) return false
  if (now.target === 0) {
    useRound(actor)
    if (move.rollsOnce) now.rolled = luck.roll(move.shot!.damage)
  }
  shoot(actor, move, pool[position], move.rollsOnce ? now.rolled : NaN)
  const isRoundOver = nextTargeted(move, pool, position + 1) < 0
  now.target = isRoundOver ? 0 : position + 1
  return !isRoundOver || hasShotsLeft(actor, move)
}

function nextTargeted(move: Move, pool: StaticArray<Fighter>, from: i32): i32 {
  for (let i = from; i < pool.length; i++)
    if (cells[pool[i].at + TARGETED] === 1 && isWithinReach(move, pool[i])) return i
  return -1
}
