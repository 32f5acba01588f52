import { MISS } from '../shots/shot-table'
import type { BattleState, Fighter, Modifier, Move } from './battle'
import { COUNTERS, HEALTH, HITS_TAKEN, STANDING } from './cells'
import { DEALT } from './figures'
import { hasEnded, shiftCounter } from './health'
import { stands } from './places'
import { readStatus } from './statuses'
import { carryOut, changeHealth, decideAll, type Firing } from './triggers'

/** One shot, with all that it sets off. `rolled` is its damage where that was rolled for several, and else NaN. */
export function shoot(
  state: BattleState,
  attacker: Fighter,
  move: Move,
  target: Fighter,
  rolled: number,
): void {
  const { cells, battle } = state
  addUpModifiers(state, attacker, move, target)
  const { outcome, multiplier, damage } = state.luck.shoot(move.tableFor(state), rolled)

  const wounds = move.affects < 0 && !move.heals
  const wasDown = !stands(state, target)
  let unabsorbed = wounds ? damage : 0
  for (const counter of battle.absorbing)
    unabsorbed = Math.max(0, unabsorbed - cells[target.at + COUNTERS + counter])
  const dealt = Math.min(unabsorbed, cells[target.at + HEALTH] - target.leastHealth)
  state.log?.({
    kind: 'shot',
    fighter: attacker.index,
    target: target.index,
    move: move.index === 0 ? null : move.index - 1,
    dice: [...battle.shotRules.thrown],
    outcome: outcome === MISS ? null : battle.setup.rules.outcomes[outcome].name,
    rolled: battle.shotRules.rolled,
    damage,
    dealt,
  })
  if (outcome === MISS) {
    cells[target.at + HITS_TAKEN] = 0
    return
  }

  state.outcome = outcome
  state.multiplier = multiplier
  state.dealt = dealt
  // Triggers that cannot run are not worked out, as their formulas may fail on a shot that fells.
  const fells = !wasDown && dealt === cells[target.at + HEALTH] && target.triggers.fall.length === 0
  const { finalBlow = false } = battle.setup.rules
  const endsAtOnce = fells && cells[STANDING + target.side] === 1 && !finalBlow
  const hits = endsAtOnce ? null : decideAll(state, attacker, move.onHit, target)
  const hitsTaken =
    fells || wasDown || move.heals ? null : decideAll(state, target, target.triggers.hitTaken, attacker)

  if (wounds && unabsorbed < damage) absorb(state, target, damage, move.label)
  if (state.field.countsHits) cells[target.at + HITS_TAKEN]++
  if (target.side !== attacker.side) state.figures[attacker.figuresAt + DEALT] += dealt
  if (move.affects >= 0) affectCounter(state, attacker, move, target, damage)
  else changeHealth(state, attacker, target, move.heals ? damage : -dealt, move.label)
  if (move.drains && dealt > 0 && stands(state, attacker))
    changeHealth(state, attacker, attacker, dealt, move.label)

  const isFinal = finalBlow && hasEnded(state)
  state.leastHealth = isFinal ? 1 : 0
  if (hits !== null) carryOutAll(state, hits, isFinal, wasDown ? target : null)
  state.leastHealth = 0
  if (hitsTaken !== null) carryOutAll(state, hitsTaken, false, null)
}

export function addUpModifiers(state: BattleState, attacker: Fighter, move: Move, target: Fighter): void {
  const { added } = state
  for (let i = 0; i < added.length; i++) added[i] = 0
  addUp(state, target.modifiers, attacker)
  addUp(state, move.modifiers, target)
  state.other = target
}

function addUp(state: BattleState, modifiers: readonly Modifier[], other: Fighter): void {
  for (let i = 0; i < modifiers.length; i++) {
    const { statusAt, slot, add } = modifiers[i]
    state.other = other
    if (statusAt === 0 || readStatus(state, statusAt)) state.added[slot] += add.in(state)
  }
}

function affectCounter(
  state: BattleState,
  attacker: Fighter,
  move: Move,
  target: Fighter,
  amount: number,
): void {
  const by = move.heals ? amount : -Math.min(amount, state.cells[target.at + COUNTERS + move.affects])
  shiftCounter(state, target, move.affects, by, move.label)
  if (move.drains && by < 0) shiftCounter(state, attacker, move.affects, -by, move.label)
}

function absorb(state: BattleState, target: Fighter, damage: number, label: string): void {
  let left = damage
  for (const counter of state.battle.absorbing) {
    const drained = Math.min(left, state.cells[target.at + COUNTERS + counter])
    shiftCounter(state, target, counter, -drained, label)
    left -= drained
  }
}

/** `fallen` is a target that was down before the shot, whom a change of health raises. */
function carryOutAll(
  state: BattleState,
  firings: readonly Firing[],
  isFinal: boolean,
  fallen: Fighter | null,
): void {
  for (const firing of firings) {
    if ((hasEnded(state) && !isFinal) || !stands(state, firing.owner)) return
    const { trigger, recipient } = firing
    if (
      trigger.does === 'distance' ||
      stands(state, recipient) ||
      (recipient === fallen && trigger.does === 'health')
    )
      carryOut(state, firing)
  }
}
