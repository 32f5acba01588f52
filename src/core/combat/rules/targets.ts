/** Whom a move can be aimed at, and whom it is. Both are left in the state's `targets`. */
import { exceeds } from '../../formula/doubles'
import type { BattleState, Fighter, Move } from './battle'
import { BLIND_SIDE, HEALTH } from './cells'
import { distance, stands } from './places'
import { maxHealthOf } from './stats'

/** False where there is none. */
export function findCandidates(state: BattleState, actor: Fighter, move: Move): boolean {
  const { targets, field, cells } = state
  const kind = move.targets
  const isBlind = cells[BLIND_SIDE] !== 0
  let count = 0
  if (kind === 'self') targets[count++] = actor
  else {
    const side = isBlind
      ? cells[BLIND_SIDE] - 1
      : kind === 'foe' || kind === 'foes'
        ? 1 - actor.side
        : actor.side
    const needsReach = move.shots > 0 && side !== actor.side && !field.isMelee
    const { among } = move
    const fighters = move.friendlyFire ? field.fighters : field.sides[side]
    for (let i = 0; i < fighters.length; i++) {
      const fighter = fighters[i]
      if (among !== 'all' && stands(state, fighter) !== (among === 'standing')) continue
      if (!needsReach || fighter.side === actor.side || distance(state, actor, fighter) <= move.reach)
        targets[count++] = fighter
    }
  }
  state.targetCount = count
  if (!isBlind && kind === 'foe' && actor.threat !== null) keepMostThreatening(state, actor)
  if (!isBlind && move.only !== null) {
    const found = state.targetCount
    state.targetCount = 0
    for (let i = 0; i < found; i++) {
      state.other = targets[i]
      if (move.only.in(state) !== 0) targets[state.targetCount++] = targets[i]
    }
  }
  return state.targetCount > 0
}

/** The same answer, without listing them where it is plain that there is one. */
export function hasCandidate(state: BattleState, actor: Fighter, move: Move): boolean {
  if (
    move.only === null &&
    (!move.needsTarget || (move.among !== 'fallen' && (move.shots === 0 || state.field.isMelee)))
  )
    return true
  return findCandidates(state, actor, move)
}

function keepMostThreatening(state: BattleState, actor: Fighter): void {
  const { targets } = state
  let most = 0
  let kept = 0
  for (let i = 0; i < state.targetCount; i++) {
    state.other = actor
    const threat = targets[i].threat!.in(state)
    if (i === 0 || exceeds(threat, most)) {
      most = threat
      kept = 0
    }
    if (!exceeds(most, threat)) targets[kept++] = targets[i]
  }
  state.targetCount = kept
}

/** Narrows the candidates down to the move's targets, in listed order. */
export function takeTargets(state: BattleState, actor: Fighter, move: Move): void {
  const { targets } = state
  const { maxTargets } = move
  if (state.targetCount <= maxTargets) return
  if (maxTargets === 1) targets[0] = targets[aim(state, actor, move)]
  else {
    const taken: Fighter[] = []
    while (taken.length < maxTargets) {
      const position = aim(state, actor, move)
      taken.push(targets[position])
      targets.copyWithin(position, position + 1, state.targetCount--)
    }
    taken.sort((a, b) => a.index - b.index).forEach((fighter, position) => (targets[position] = fighter))
  }
  state.targetCount = maxTargets
}

/** The position of one of the candidates. */
function aim(state: BattleState, actor: Fighter, move: Move): number {
  const { targets, targetCount, scores, luck } = state
  const isBlind = state.cells[BLIND_SIDE] !== 0
  const weight = isBlind ? actor.confusedWeight : move.aim === 'weight' ? move.aimValue : null
  if (weight !== null) {
    let total = 0
    for (let i = 0; i < targetCount; i++) {
      state.other = targets[i]
      total += scores[i] = Math.max(0, weight.in(state))
    }
    return total > 0 ? luck.pick(scores, 0, targetCount, total) : luck.below(targetCount)
  }
  if (isBlind || move.aim === 'random') return luck.below(targetCount)
  let best = 0
  let highest = scoreOf(state, actor, move, targets[0])
  for (let i = 1; i < targetCount; i++) {
    const score = scoreOf(state, actor, move, targets[i])
    if (!exceeds(score, highest)) continue
    best = i
    highest = score
  }
  return best
}

function scoreOf(state: BattleState, actor: Fighter, move: Move, candidate: Fighter): number {
  if (move.aimValue !== null) {
    state.other = candidate
    return move.aimValue.in(state)
  }
  if (move.aim === 'nearest') return candidate.side === actor.side ? 0 : -distance(state, actor, candidate)
  const health = state.cells[candidate.at + HEALTH]
  return move.aim === 'weakest' ? -health : -health / maxHealthOf(state, candidate)
}
