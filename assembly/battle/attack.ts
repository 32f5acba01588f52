/** An attack, one shot at a time. */
import { ROUNDS, TURNS_FIRING } from './cells'
import { within } from './doubles'
import { valueOf } from './formula'
import * as luck from './luck'
import { stands } from './places'
import { Fighter, Move } from './shapes'
import { shoot } from './shot'
import { cells, hasEnded, now, state } from './state'
import { aimAtOne, findCandidates, isWithinReach, takeAll } from './targets'
import { runTriggers } from './triggers'

export function isAttacking(): bool {
  return now.move !== null
}

/** The state's targets are the move's. For a move in volleys, they become all whom its volleys are aimed among. */
export function beginAttack(actor: Fighter, move: Move): void {
  if (move.isOneShot && isWithinReach(move, state.targets[0])) {
    cells[actor.at + ROUNDS] -= 1
    shoot(actor, move, state.targets[0], NaN)
    return countAttack(actor)
  }
  now.move = move
  now.actor = actor
  now.target = state.targets[0]
  if (move.extraShots !== null) {
    state.other = state.targets[0]
    now.extraShots = <i32>within(0, valueOf(move.extraShots!), state.battle.maxShots)
  }
  runTriggers(actor, move.onAttack, move)
  if (move.volleys <= 1) return
  findCandidates(actor, move)
  takeAll()
}

/** Clears the targets that no later shot reads, so that the exact walk joins the states that differ in nothing else. */
export function forgetTargets(): void {
  const move = now.move
  if (move === null || !(move.isForAll || move.volleys > 1)) now.targetCount = 0
  const spare = state.battle.mostFighters - now.targetCount
  memory.fill(changetype<usize>(state.targets) + 4 * now.targetCount, 0, 4 * spare)
}

/** Fires the next shot, if there is one. True while the attack goes on. */
export function fireNext(actor: Fighter, move: Move): bool {
  if (!hasEnded() && stands(actor) && fire(actor, move)) return true
  countAttack(actor)
  now.move = null
  now.actor = now.target = null
  now.nextTarget = now.shotsFired = now.extraShots = 0
  now.rolled = 0
  return false
}

function countAttack(actor: Fighter): void {
  if (state.field.countsAttacks && stands(actor)) cells[actor.at + TURNS_FIRING] += 1
}

function fire(actor: Fighter, move: Move): bool {
  const target = move.isForAll
    ? nextOfAll(move)
    : move.volleys > 0
      ? aimVolley(actor, move)
      : aimAgain(actor, move)
  if (target === null) return false
  if (!move.isForAll || now.nextTarget === 0) {
    now.shotsFired++
    cells[actor.at + ROUNDS] -= 1
    if (move.rollsOnce) now.rolled = luck.roll(move.shot!.damage)
  }
  // Each volley is aimed among all who were candidates, so its shots are lost if its target has fallen since.
  if (move.volleys === 0 || isWithinReach(move, target))
    shoot(actor, move, target, move.rollsOnce ? now.rolled : NaN)
  if (move.isForAll && goesOnToAnother(move, target)) return true
  return now.shotsFired < (move.shots + now.extraShots) * max(1, move.volleys) && cells[actor.at + ROUNDS] > 0
}

/** These three give the next shot's target, if there is any. */
function aimAgain(actor: Fighter, move: Move): Fighter | null {
  const isGone = !isWithinReach(move, now.target!)
  if (!isGone && !(move.scatters && now.shotsFired > 0)) return now.target
  if ((isGone && !move.retargets) || !findCandidates(actor, move)) return null
  return (now.target = aimAtOne(actor, move))
}

function aimVolley(actor: Fighter, move: Move): Fighter | null {
  if (now.shotsFired === 0 || now.shotsFired % (move.shots + now.extraShots) !== 0) return now.target
  if (now.targetCount === 0) return null
  state.candidates = state.targets
  state.candidateCount = now.targetCount
  return (now.target = aimAtOne(actor, move))
}

function nextOfAll(move: Move): Fighter | null {
  const position = now.nextTarget > 0 ? now.nextTarget : firstWithinReach(move, 0)
  return position < 0 ? null : state.targets[position]
}

/** False once this round of shots is over. */
function goesOnToAnother(move: Move, latest: Fighter): bool {
  let position = now.nextTarget
  while (state.targets[position] !== latest) position++
  now.nextTarget = max(0, firstWithinReach(move, position + 1))
  return now.nextTarget > 0
}

function firstWithinReach(move: Move, from: i32): i32 {
  for (let i = from; i < now.targetCount; i++) if (isWithinReach(move, state.targets[i])) return i
  return -1
}
