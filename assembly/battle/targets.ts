/** Whom a move can be aimed at, and whom it is. They are left in the state's `candidates` and `targets`. */
import { HEALTH } from './cells'
import { exceeds, least, most } from './doubles'
import { valueOf } from './formula'
import { Aim, Among, Targets } from './kinds'
import * as luck from './luck'
import { distance, maxHealthOf, standingOn, stands, whoStandsOn } from './places'
import { Fighter, Move, Sieve, Value } from './shapes'
import { cells, now, state } from './state'

/** A target that has fallen, or been raised, since it was taken may no longer be one. */
export function isWithinReach(move: Move, target: Fighter): bool {
  return move.among === Among.all || stands(target) === (move.among === Among.standing)
}

export function hasCandidate(actor: Fighter, move: Move): bool {
  return move.isSureOfTarget || findCandidates(actor, move)
}

/** False where there is none. */
export function findCandidates(actor: Fighter, move: Move): bool {
  if (move.takesAnyStanding && now.blindSide === 0) {
    state.candidates = whoStandsOn(move.side)
    state.candidateCount = standingOn(move.side)
  } else listCandidates(actor, move)
  if (move.only !== null && now.blindSide === 0) sift(move.only!)
  return state.candidateCount > 0
}

function keepSifted(count: i32): void {
  state.candidates = state.sifted
  state.candidateCount = count
}

function listCandidates(actor: Fighter, move: Move): void {
  const field = state.field
  const sifted = state.sifted
  const side = now.blindSide !== 0 ? now.blindSide - 1 : move.side
  const fighters = move.friendlyFire ? field.fighters : field.sides[side]
  const isRanged = !field.isMelee && move.shots > 0 && side !== actor.side
  let count = 0
  if (move.targets === Targets.self) sifted[count++] = actor
  else if (move.among !== Among.fallen || standingOn(side) < fighters.length)
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]
      if (isRanged && fighter.side !== actor.side && distance(actor, fighter) > move.reach) continue
      sifted[count] = fighter
      count += i32(isWithinReach(move, fighter))
    }
  keepSifted(count)
  if (now.blindSide === 0 && move.targets === Targets.foe && actor.threat !== null) keepMostThreatening(actor)
}

function keepMostThreatening(actor: Fighter): void {
  const sifted = state.sifted
  let highest: f64 = 0
  let kept = 0
  state.other = actor
  for (let i = 0; i < state.candidateCount; i++) {
    const threat = valueOf(sifted[i].threat!)
    if (i === 0 || exceeds(threat, highest)) {
      highest = threat
      kept = 0
    }
    if (!exceeds(highest, threat)) sifted[kept++] = sifted[i]
  }
  keepSifted(kept)
}

function sift(sieve: Sieve): void {
  const candidates = state.candidates
  const sifted = state.sifted
  let kept = 0
  for (let i = 0, count = state.candidateCount; i < count; i++) {
    const candidate = candidates[i]
    sifted[kept] = candidate
    kept += passes(sieve, candidate)
  }
  keepSifted(kept)
}

/** 1 or 0. Between two values that gave the same answer, no formula is worked out. */
function passes(sieve: Sieve, candidate: Fighter): i32 {
  const seen = sieve.seen
  if (seen !== null) {
    const value = cells[candidate.at + sieve.readsAt]
    const first = 4 * candidate.index
    const failed = i32(value >= seen[first]) & i32(value <= seen[first + 1])
    const held = i32(value >= seen[first + 2]) & i32(value <= seen[first + 3])
    if ((failed | held) !== 0) return held
  }
  return test(sieve, candidate)
}

function test(sieve: Sieve, candidate: Fighter): i32 {
  const seen = sieve.seen
  state.other = candidate
  const held = i32(valueOf(sieve.condition) !== 0)
  if (seen === null) return held
  const value = cells[candidate.at + sieve.readsAt]
  const at = 4 * candidate.index + 2 * held
  seen[at] = least(seen[at], value)
  seen[at + 1] = most(seen[at + 1], value)
  return held
}

/** Narrows the candidates down to the move's targets, in listed order. */
export function takeTargets(actor: Fighter, move: Move): void {
  const count = state.candidateCount
  now.targetCount = min(count, move.maxTargets)
  if (count > 0 && move.maxTargets === 1) state.targets[0] = aimAtOne(actor, move)
  else if (count > move.maxTargets) takeSeveral(actor, move)
  else takeAll()
}

export function takeAll(): void {
  const candidates = state.candidates
  const targets = state.targets
  const count = (now.targetCount = state.candidateCount)
  for (let i = 0; i < count; i++) targets[i] = candidates[i]
}

function takeSeveral(actor: Fighter, move: Move): void {
  const left = state.sifted
  const taken = state.targets
  for (let i = 0; i < state.candidateCount; i++) left[i] = state.candidates[i]
  state.candidates = left
  for (let count = 0; count < move.maxTargets; count++) {
    const position = aim(actor, move)
    let place = count
    for (; place > 0 && taken[place - 1].index > left[position].index; place--)
      taken[place] = taken[place - 1]
    taken[place] = left[position]
    state.candidateCount--
    for (let i = position; i < state.candidateCount; i++) left[i] = left[i + 1]
  }
}

/** One of the candidates. There is one. The two commonest aims are repeated here, as `aim` is too large to inline. */
export function aimAtOne(actor: Fighter, move: Move): Fighter {
  const candidates = state.candidates
  if (now.blindSide === 0) {
    if (move.aim === Aim.random) return candidates[luck.oneOf(state.candidateCount)]
    if (move.aim === Aim.weakest) return candidates[weakest()]
  }
  return candidates[state.candidateCount === 1 ? 0 : aim(actor, move)]
}

/** The position of one of the candidates. */
function aim(actor: Fighter, move: Move): i32 {
  const isBlind = now.blindSide !== 0
  const weight = isBlind ? actor.confusedWeight : move.aim === Aim.weight ? move.aimValue : null
  if (weight !== null) return aimByWeight(weight)
  if (isBlind || move.aim === Aim.random) return luck.oneOf(state.candidateCount)
  if (move.aim === Aim.weakest) return weakest()
  let best = 0
  let highest: f64 = 0
  const candidates = state.candidates
  for (let i = 0, count = state.candidateCount; i < count; i++) {
    const score = scoreOf(actor, move, candidates[i])
    if (i > 0 && !exceeds(score, highest)) continue
    best = i
    highest = score
  }
  return best
}

/** Doubles from 0 up are in the order of their bits, which can be compared without a branch. */
function weakest(): i32 {
  const candidates = state.candidates
  let best = 0
  let lowest = i64.MAX_VALUE
  for (let i = 0, count = state.candidateCount; i < count; i++) {
    const health = reinterpret<i64>(cells[candidates[i].at + HEALTH])
    best = select(i, best, health < lowest)
    lowest = min(health, lowest)
  }
  return best
}

function aimByWeight(weight: Value): i32 {
  const count = state.candidateCount
  let total: f64 = 0
  for (let i = 0; i < count; i++) {
    state.other = state.candidates[i]
    state.scores[i] = most(0, valueOf(weight))
    total += state.scores[i]
  }
  return total > 0 ? min(count - 1, luck.pick(state.scores, count, total)) : luck.oneOf(count)
}

function scoreOf(actor: Fighter, move: Move, candidate: Fighter): f64 {
  if (move.aimValue !== null) {
    state.other = candidate
    return valueOf(move.aimValue!)
  }
  if (move.aim === Aim.nearest) return candidate.side === actor.side ? 0 : -distance(actor, candidate)
  return -cells[candidate.at + HEALTH] / maxHealthOf(candidate)
}
