/** Choosing a move, and using it up to its first shot. */
import { exceeds } from '../../formula/doubles'
import { beginAttack } from './attack'
import type { BattleState, Cost, Draw, Fighter, Move } from './battle'
import { ROUNDS, STACKS, TURN } from './cells'
import { hasEnded, shiftHealth } from './health'
import { stands } from './places'
import { findCandidates, hasCandidate, takeTargets } from './targets'
import { isCoolingDown, runTriggers, startCooldown } from './triggers'

/** False where the move is passed over. */
export function isAvailable(state: BattleState, actor: Fighter, move: Move): boolean {
  const { cells } = state
  const { blockersAt, costs } = move
  if (isCoolingDown(state, move.timerAt)) return false
  for (let i = 0; i < blockersAt.length; i++) if (cells[blockersAt[i] + STACKS] > 0) return false
  if (move.shots > 0 && cells[actor.at + ROUNDS] === 0) return false
  state.other = null
  if (move.requires !== null && move.requires.in(state) === 0) return false
  for (let i = 0; i < costs.length; i++)
    if (costs[i].amount.in(state) > fundsFor(state, costs[i])) return false
  return hasCandidate(state, actor, move)
}

function fundsFor({ cells }: BattleState, { kind, at }: Cost): number {
  return at === 0 ? 0 : kind === 'health' ? cells[at] - 1 : cells[at]
}

function whenOf(state: BattleState, actor: Fighter, move: Move): number {
  if (!isAvailable(state, actor, move)) return 0
  state.other = null
  return Math.max(0, Math.min(1, move.when.in(state)))
}

/** The first move that is chosen, trying the draws from position `from` on. */
export function chooseMove(
  state: BattleState,
  actor: Fighter,
  draws: readonly Draw[],
  from: number,
): Move | null {
  for (let i = from; i < draws.length; i++) {
    const { kind, moves } = draws[i]
    if (kind === 'single') {
      if (state.luck.happens(whenOf(state, actor, moves[0]))) return moves[0]
      continue
    }
    const total = kind === 'weight' ? weigh(state, actor, moves) : rate(state, actor, moves)
    if (total > 0) return moves[state.luck.pick(state.weights, 0, moves.length, total)]
  }
  return null
}

/** Both fill the state's `weights`, and give their sum. */
function weigh(state: BattleState, actor: Fighter, moves: readonly Move[]): number {
  let total = 0
  for (let i = 0; i < moves.length; i++) {
    const when = whenOf(state, actor, moves[i])
    total += state.weights[i] = when > 0 ? when * Math.max(0, moves[i].weight.in(state)) : 0
  }
  return total
}

function rate(state: BattleState, actor: Fighter, moves: readonly Move[]): number {
  const { weights } = state
  let highest = -Infinity
  for (let i = 0; i < moves.length; i++) {
    weights[i] = whenOf(state, actor, moves[i]) > 0 ? moves[i].weight.in(state) : -Infinity
    highest = Math.max(highest, weights[i])
  }
  if (highest === -Infinity) return 0
  const floor = highest - actor.ratingSpan.in(state)
  let total = 0
  for (let i = 0; i < moves.length; i++)
    total += weights[i] = exceeds(weights[i], floor) ? weights[i] - floor : 0
  return total
}

/** The position of the draw that follows a move's own. */
export function drawAfter(draws: readonly Draw[], move: Move): number {
  return draws.findIndex(({ moves }) => moves.includes(move)) + 1
}

/** Uses a move that is not passed over, or the usual attack. If it has shots, the attack is left under way. */
export function useMove(state: BattleState, actor: Fighter, move: Move): void {
  const isUsual = move.index === 0
  findCandidates(state, actor, move)
  takeTargets(state, actor, move)
  state.log?.({
    kind: 'move',
    fighter: actor.index,
    move: isUsual ? null : move.index - 1,
    label: move.label,
    targets: state.targets.slice(0, state.targetCount).map(({ index }) => index),
  })
  if (!isUsual) {
    state.figures[move.usesAt]++
    if (state.cells[TURN] > 0) startCooldown(state, move.timerAt, move.cooldown)
    if (move.costs.length > 0) pay(state, actor, move)
    runTriggers(state, actor, move.onUse, move)
  }
  if (move.shots > 0 && state.targetCount > 0 && !hasEnded(state) && stands(state, actor))
    beginAttack(state, actor, move)
}

function pay(state: BattleState, actor: Fighter, { costs, label }: Move): void {
  const { cells, weights: amounts } = state
  state.other = null
  for (let i = 0; i < costs.length; i++) amounts[i] = costs[i].amount.in(state)
  for (let i = 0; i < costs.length; i++) {
    const { kind, name, at } = costs[i]
    if (amounts[i] <= 0) continue
    if (kind === 'health') shiftHealth(state, actor, actor, -amounts[i], label)
    else {
      cells[at] -= amounts[i]
      state.log?.({ kind, fighter: actor.index, name, label, by: -amounts[i], now: cells[at] })
    }
  }
}
