/** Whom a move can be aimed at, and whom it is. Both are left in the state's `targets`. */
import { HEALTH } from './cells'
import { asInt, exceeds, most } from './doubles'
import { holds, valueOf } from './formula'
import { Aim, Among, Targets } from './kinds'
import * as luck from './luck'
import { distance, maxHealthOf, stands } from './places'
import { Fighter, Move, Value } from './shapes'
import { cells, now, state } from './state'

/** A target that has fallen, or been raised, since it was taken may no longer be one. */
export function isWithinReach(move: Move, target: Fighter): bool {
  return move.among === Among.all || stands(target) === (move.among === Among.standing)
}

/** False where there is none. */
export function findCandidates(actor: Fighter, move: Move): bool {
  if (move.targets !== Targets.self) listInReach(actor, move)
  else {
    state.targets[0] = actor
    state.targetCount = 1
  }
  if (now.blindSide === 0) {
    if (move.targets === Targets.foe && actor.threat !== null) keepMostThreatening(actor)
    if (move.only !== null) keepOnly(move.only!)
  }
  return state.targetCount > 0
}

function listInReach(actor: Fighter, move: Move): void {
  const field = state.field
  const targets = state.targets
  const side = now.blindSide !== 0 ? now.blindSide - 1 : move.side
  const fighters = move.friendlyFire ? field.fighters : field.sides[side]
  // The low bit is for the fallen, and the next for those who stand.
  const reached = i32(move.among !== Among.standing) | (i32(move.among !== Among.fallen) << 1)
  let count = 0
  // Who stands is a toss-up to the processor, so this counts and does not branch.
  for (let i = 0, all = fighters.length; i < all; i++) {
    const fighter = fighters[i]
    targets[count] = fighter
    count += (reached >> i32(stands(fighter))) & 1
  }
  state.targetCount = count
  if (field.isMelee) return
  if (move.shots > 0 && side !== actor.side) keepNearEnough(actor, move)
}

function keepNearEnough(actor: Fighter, move: Move): void {
  const targets = state.targets
  let kept = 0
  for (let i = 0; i < state.targetCount; i++)
    if (targets[i].side === actor.side || distance(actor, targets[i]) <= move.reach)
      targets[kept++] = targets[i]
  state.targetCount = kept
}

export function hasCandidate(actor: Fighter, move: Move): bool {
  return move.isSureOfTarget || findCandidates(actor, move)
}

function keepOnly(only: Value): void {
  const targets = state.targets
  let kept = 0
  for (let i = 0, count = state.targetCount; i < count; i++) {
    const target = targets[i]
    targets[kept] = target
    state.other = target
    kept += i32(holds(only))
  }
  state.targetCount = kept
}

function keepMostThreatening(actor: Fighter): void {
  const targets = state.targets
  let highest: f64 = 0
  let kept = 0
  state.other = actor
  for (let i = 0; i < state.targetCount; i++) {
    const threat = valueOf(targets[i].threat!)
    if (i === 0 || exceeds(threat, highest)) {
      highest = threat
      kept = 0
    }
    if (!exceeds(highest, threat)) targets[kept++] = targets[i]
  }
  state.targetCount = kept
}

/** Narrows the candidates down to the move's targets, in listed order. */
export function takeTargets(actor: Fighter, move: Move): void {
  if (state.targetCount <= move.maxTargets) return
  if (move.maxTargets === 1) state.targets[0] = state.targets[aim(actor, move)]
  else takeSeveral(actor, move)
  state.targetCount = move.maxTargets
}

function takeSeveral(actor: Fighter, move: Move): void {
  const targets = state.targets
  const taken = state.recipients
  for (let count = 0; count < move.maxTargets; count++) {
    const position = aim(actor, move)
    let place = count
    for (; place > 0 && taken[place - 1].index > targets[position].index; place--)
      taken[place] = taken[place - 1]
    taken[place] = targets[position]
    state.targetCount--
    for (let i = position; i < state.targetCount; i++) targets[i] = targets[i + 1]
  }
  for (let i = 0; i < move.maxTargets; i++) targets[i] = taken[i]
}

/** The position of one of the candidates. */
function aim(actor: Fighter, move: Move): i32 {
  const isBlind = now.blindSide !== 0
  const weight = isBlind ? actor.confusedWeight : move.aim === Aim.weight ? move.aimValue : null
  if (weight !== null) return aimByWeight(weight)
  if (isBlind || move.aim === Aim.random) return asInt(luck.below(state.targetCount))
  let best = 0
  let highest: f64 = 0
  const targets = state.targets
  for (let i = 0, count = state.targetCount; i < count; i++) {
    const score = scoreOf(actor, move, targets[i])
    if (i > 0 && !exceeds(score, highest)) continue
    best = i
    highest = score
  }
  return best
}

function aimByWeight(weight: Value): i32 {
  const count = state.targetCount
  let total: f64 = 0
  for (let i = 0; i < count; i++) {
    state.other = state.targets[i]
    state.scores[i] = most(0, valueOf(weight))
    total += state.scores[i]
  }
  return total > 0 ? min(count - 1, luck.pick(state.scores, count, total)) : <i32>luck.below(count)
}

function scoreOf(actor: Fighter, move: Move, candidate: Fighter): f64 {
  if (move.aimValue !== null) {
    state.other = candidate
    return valueOf(move.aimValue!)
  }
  if (move.aim === Aim.nearest) return candidate.side === actor.side ? 0 : -distance(actor, candidate)
  const health = cells[candidate.at + HEALTH]
  return move.aim === Aim.weakest ? -health : -health / maxHealthOf(candidate)
}
