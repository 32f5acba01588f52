/** Choosing a move, and using it up to its first shot. */
import { beginAttack } from './attack'
import { ROUNDS, STACKS } from './cells'
import { exceeds, most, within } from './doubles'
import { valueOf } from './formula'
import { shiftHealth } from './health'
import { DrawBy, Funds } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { stands } from './places'
import { Cost, Draw, Fighter, Move } from './shapes'
import { cells, hasEnded, now, state } from './state'
import { findCandidates, hasCandidate, takeTargets } from './targets'
import { isCoolingDown, runTriggers, startCooldown } from './triggers'

/** False where the move is passed over. */
export function isAvailable(actor: Fighter, move: Move): bool {
  if (isCoolingDown(move.timerAt)) return false
  const blockersAt = move.blockersAt
  for (let i = blockersAt.length - 1; i >= 0; i--) if (cells[blockersAt[i] + STACKS] > 0) return false
  if (move.shots > 0) if (cells[actor.at + ROUNDS] === 0) return false
  state.other = null
  if (move.requires !== null && valueOf(move.requires!) === 0) return false
  const costs = move.costs
  for (let i = 0, count = costs.length; i < count; i++) {
    const cost = costs[i]
    if (valueOf(cost.amount) > fundsFor(cost)) return false
  }
  return hasCandidate(actor, move)
}

function fundsFor(cost: Cost): f64 {
  return cost.at === 0 ? 0 : cells[cost.at] - f64(cost.funds === Funds.health)
}

function whenOf(actor: Fighter, move: Move): f64 {
  if (!move.isAlwaysAvailable) if (!isAvailable(actor, move)) return 0
  state.other = null
  return within(0, valueOf(move.when), 1)
}

/** The first move that is chosen, trying the draws from position `from` on. */
export function chooseMove(actor: Fighter, draws: StaticArray<Draw>, from: i32): Move | null {
  for (let i = from, count = draws.length; i < count; i++) {
    const draw = draws[i]
    const moves = draw.moves
    if (draw.by === DrawBy.single) {
      if (luck.happens(whenOf(actor, moves[0]))) return moves[0]
      continue
    }
    const total = draw.by === DrawBy.weight ? weigh(actor, moves) : rate(actor, moves)
    if (total > 0) return moves[min(moves.length - 1, luck.pick(state.weights, moves.length, total))]
  }
  return null
}

/** Both fill the state's `weights`, and give their sum. */
function weigh(actor: Fighter, moves: StaticArray<Move>): f64 {
  let total: f64 = 0
  for (let i = 0, count = moves.length; i < count; i++) {
    const move = moves[i]
    const when = whenOf(actor, move)
    const weight = when > 0 ? when * most(0, valueOf(move.weight)) : 0
    state.weights[i] = weight
    total += weight
  }
  return total
}

function rate(actor: Fighter, moves: StaticArray<Move>): f64 {
  const weights = state.weights
  let highest: f64 = -Infinity
  for (let i = 0; i < moves.length; i++) {
    weights[i] = whenOf(actor, moves[i]) > 0 ? valueOf(moves[i].weight) : -Infinity
    highest = most(highest, weights[i])
  }
  if (highest === -Infinity) return 0
  const cut = highest - valueOf(actor.ratingSpan)
  let total: f64 = 0
  for (let i = 0; i < moves.length; i++) {
    weights[i] = exceeds(weights[i], cut) ? weights[i] - cut : 0
    total += weights[i]
  }
  return total
}

/** The position of the draw that follows a move's own. */
export function drawAfter(draws: StaticArray<Draw>, move: Move): i32 {
  for (let i = 0; i < draws.length; i++)
    for (let m = 0; m < draws[i].moves.length; m++) if (draws[i].moves[m] === move) return i + 1
  return 0
}

/** Uses a move that is not passed over, or the usual attack. If it has shots, the attack is left under way. */
export function useMove(actor: Fighter, move: Move): void {
  findCandidates(actor, move)
  takeTargets(actor, move)
  if (state.isLogged) {
    for (let i = 0; i < state.targetCount; i++) log.listed(state.targets[i].index)
    log.move(actor.index, move.index, move.label)
  }
  if (move.index !== 0) {
    state.figures[move.usesAt] += 1
    if (now.turn > 0) startCooldown(move.timerAt, move.cooldown)
    if (move.costs.length > 0) pay(actor, move)
    runTriggers(actor, move.onUse, move)
  }
  if (move.shots > 0 && state.targetCount > 0 && !hasEnded() && stands(actor)) beginAttack(actor, move)
}

function pay(actor: Fighter, move: Move): void {
  const costs = move.costs
  const amounts = state.weights
  state.other = null
  for (let i = 0; i < costs.length; i++) amounts[i] = valueOf(costs[i].amount)
  for (let i = 0; i < costs.length; i++) if (amounts[i] > 0) spend(actor, move, costs[i], amounts[i])
}

function spend(actor: Fighter, move: Move, cost: Cost, amount: f64): void {
  if (cost.funds === Funds.health) {
    shiftHealth(actor, actor, -amount, move.label)
    return
  }
  cells[cost.at] -= amount
  if (!state.isLogged) return
  if (cost.funds === Funds.counter) log.counter(actor.index, cost.name, move.label, -amount, cells[cost.at])
  else log.supply(actor.index, cost.name, move.label, -amount, cells[cost.at])
}
