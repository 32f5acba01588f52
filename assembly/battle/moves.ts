/** Choosing a move, and using it up to its first shot. */
import { beginAttack } from './attack'
import { ROUNDS, STACKS } from './cells'
import { exceeds, most, within } from './doubles'
import { valueOf } from './formula'
import { shiftHealth } from './health'
import { Funds } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { stands } from './places'
import { Cost, Draw, Fighter, Move } from './shapes'
import { isLogged, cells, hasEnded, now, state } from './state'
import { findCandidates, hasCandidate, takeTargets } from './targets'
import { asTimer, runTriggers } from './triggers'

/** False where the move is passed over. */
export function isAvailable(actor: Fighter, move: Move): bool {
  if (passesGate(move) === 0) return false
  if (move.hasFurtherTests && !passesFurtherTests(actor, move)) return false
  return hasCandidate(actor, move)
}

/** 1 or 0. These are all the tests that most moves have, and they take no branch. */
function passesGate(move: Move): i32 {
  return (
    i32(cells[move.timerAt] + cells[move.gateBlockerAt + STACKS] <= 0) &
    i32(cells[move.gateFundsAt] >= move.gatePrice)
  )
}

function passesFurtherTests(actor: Fighter, move: Move): bool {
  const blockersAt = move.blockersAt
  for (let i = blockersAt.length - 1; i >= 0; i--) if (cells[blockersAt[i] + STACKS] > 0) return false
  if (move.shots > 0) if (cells[actor.at + ROUNDS] === 0) return false
  state.other = null
  if (move.requires !== null && valueOf(move.requires!) === 0) return false
  const costs = move.costs
  for (let i = 0, count = costs.length; i < count; i++) {
    const cost = costs[i]
    if (valueOf(cost.amount) > cells[cost.at] - f64(cost.funds === Funds.health)) return false
  }
  return true
}

function whenOf(actor: Fighter, move: Move): f64 {
  if (!isAvailable(actor, move)) return 0
  state.other = null
  return within(0, valueOf(move.when), 1)
}

/** The first move that is chosen, trying the draws from position `from` on. */
export function chooseMove(actor: Fighter, draws: StaticArray<Draw>, from: i32): Move | null {
  for (let i = from, count = draws.length; i < count; i++) {
    const draw = draws[i]
    const single = draw.single
    if (single !== null) {
      // As `whenOf`, but for its clamp, which `happens` does not need and every action would pay for.
      if (!isAvailable(actor, single)) continue
      state.other = null
      if (luck.happens(valueOf(single.when))) return single
      continue
    }
    const moves = draw.moves
    const total = draw.isRated ? rate(actor, moves) : weigh(actor, moves)
    if (total > 0) return moves[min(moves.length - 1, luck.pick(state.weights, moves.length, total))]
  }
  return null
}

/** Both fill the state's `weights`, and give their sum. */
function weigh(actor: Fighter, moves: StaticArray<Move>): f64 {
  let total: f64 = 0
  for (let i = 0, count = moves.length; i < count; i++) {
    const move = moves[i]
    const weight = move.fixedShare >= 0 ? move.fixedShare * passesGate(move) : shareOf(actor, move)
    state.weights[i] = weight
    total += weight
  }
  return total
}

function shareOf(actor: Fighter, move: Move): f64 {
  const when = whenOf(actor, move)
  return when > 0 ? when * most(0, valueOf(move.weight)) : 0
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
  if (isLogged) {
    for (let i = 0; i < now.targetCount; i++) log.listed(state.targets[i].index)
    log.move(actor.index, move.index, move.label)
  }
  if (move.index !== 0) {
    state.figures[move.usesAt] += 1
    // With no cooldown or cost, these leave 0 in cell 0.
    if (now.turn > 0) cells[move.timerAt] = asTimer(move.cooldown)
    if (move.hasFurtherTests || isLogged) pay(actor, move)
    else cells[move.gateFundsAt] -= move.gatePrice
    runTriggers(actor, move.onUse, move)
  }
  if (move.shots > 0 && now.targetCount > 0 && !hasEnded() && stands(actor)) beginAttack(actor, move)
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
  if (!isLogged) return
  if (cost.funds === Funds.counter) log.counter(actor.index, cost.name, move.label, -amount, cells[cost.at])
  else log.supply(actor.index, cost.name, move.label, -amount, cells[cost.at])
}
