import { COUNTERS, HEALTH, HITS_TAKEN, MISS, SHOT_DAMAGE, SHOT_DEALT, SHOT_OUTCOME } from './cells'
import { least, most, sum } from './doubles'
import { DEALT, TAKEN } from './figures'
import { valueOf } from './formula'
import { shiftCounter } from './health'
import * as host from './host'
import { Deed } from './kinds'
import * as log from './log'
import { standingOn, stands } from './places'
import { Fighter, Handle, Modifier, Move } from './shapes'
import { ShotTable, tableFor } from './shot-tables'
import { isHosted, isLogged, cells, hasEnded, state } from './state'
import { readStatus } from './stats'
import { rolledDamage, throwShot } from './throw'
import { carryOut, changeHealth, decideAll, Firing, mayRun } from './triggers'

/** One shot, with all that it sets off. `rolled` is its damage where that was rolled for several, and else NaN. */
export function shoot(attacker: Fighter, move: Move, target: Fighter, rolled: f64): void {
  addUpModifiers(attacker, move, target)
  const table = tableFor(move.shot!)
  if (isHosted) askForShot(attacker, move, target, table, rolled)
  else throwShot(table, rolled)
  if (!isPlainWound(attacker, move, target)) return land(attacker, move, target)
  const damage = cells[SHOT_DAMAGE]
  cells[target.at + HEALTH] -= damage
  state.figures[target.figuresAt + TAKEN] += damage
  state.figures[attacker.figuresAt + DEALT] += damage
}

/** Tells the host which results lead to the same, so that it need try only one of them. */
function askForShot(attacker: Fighter, move: Move, target: Fighter, table: ShotTable, rolled: f64): void {
  const mostDamage = move.onlyWounds ? cells[target.at + HEALTH] : Infinity
  host.shoot(changetype<usize>(table), table.serial, rolled, mostDamage, mayTrigger(attacker, move, target))
}

function mayTrigger(attacker: Fighter, move: Move, target: Fighter): bool {
  return mayRun(attacker, move.onHit) || mayRun(target, target.onHitTaken)
}

/** Most shots only take some health from a foe, who stays standing. A miss takes 0. */
function isPlainWound(attacker: Fighter, move: Move, target: Fighter): bool {
  if (isLogged || !move.onlyWounds || state.field.countsHits || target.side === attacker.side) return false
  if (mayTrigger(attacker, move, target)) return false
  return cells[SHOT_DAMAGE] < cells[target.at + HEALTH] - target.leastHealth
}

function land(attacker: Fighter, move: Move, target: Fighter): void {
  const battle = state.battle
  const damage = cells[SHOT_DAMAGE]
  const wounds = move.affects < 0 && !move.heals
  const wasDown = !stands(target)
  let unabsorbed = wounds ? damage : 0
  for (let i = 0; i < battle.absorbing.length; i++)
    unabsorbed = most(0, unabsorbed - cells[target.at + COUNTERS + battle.absorbing[i]])
  const dealt = least(unabsorbed, cells[target.at + HEALTH] - target.leastHealth)
  cells[SHOT_DEALT] = dealt
  if (isLogged) logShot(attacker, move, target)
  if (cells[SHOT_OUTCOME] === MISS) {
    cells[target.at + HITS_TAKEN] = 0
    return
  }

  // Triggers that cannot run are not worked out, as their formulas may fail on a shot that fells.
  const fells = !wasDown && dealt === cells[target.at + HEALTH] && target.onFall.broughtBy === 0
  const endsAtOnce = fells && standingOn(target.side) === 1 && !battle.finalBlow
  const hits = state.top
  if (mayRun(attacker, move.onHit) && !endsAtOnce) decideAll(attacker, move.onHit.all, target)
  const hitsTaken = state.top
  if (mayRun(target, target.onHitTaken) && !fells && !wasDown && !move.heals)
    decideAll(target, target.onHitTaken.all, attacker)
  const end = state.top

  if (wounds && unabsorbed < damage) absorb(target, damage, move.label)
  if (state.field.countsHits) cells[target.at + HITS_TAKEN] += 1
  if (target.side !== attacker.side) state.figures[attacker.figuresAt + DEALT] += dealt
  if (move.affects >= 0) affectCounter(attacker, move, target, damage)
  else changeHealth(attacker, target, move.heals ? damage : -dealt, move.label)
  if (move.drains && dealt > 0 && stands(attacker)) changeHealth(attacker, attacker, dealt, move.label)
  if (end === hits) return

  const isFinal = battle.finalBlow && hasEnded()
  state.leastHealth = f64(isFinal)
  carryOutAll(hits, hitsTaken, isFinal, wasDown ? target : null)
  state.leastHealth = 0
  carryOutAll(hitsTaken, end, false, null)
  state.top = hits
}

/** Leaves the target as the state's `other`. */
export function addUpModifiers(attacker: Fighter, move: Move, target: Fighter): void {
  const battle = state.battle
  if (battle.addedCount > 0) {
    for (let i = 0; i < battle.addedCount; i++) cells[battle.addedAt + i] = 0
    addUp(target.modifiers, attacker)
    addUp(move.modifiers, target)
  }
  state.other = target
}

function addUp(modifiers: StaticArray<Modifier>, other: Fighter): void {
  state.other = other
  for (let i = 0; i < modifiers.length; i++) {
    const modifier = modifiers[i]
    if (modifier.statusAt === 0 || readStatus(modifier.statusAt))
      cells[modifier.sumAt] = sum(cells[modifier.sumAt], valueOf(modifier.add))
  }
}

function logShot(attacker: Fighter, move: Move, target: Fighter): void {
  const rules = state.battle.shotRules
  const outcome = <i32>cells[SHOT_OUTCOME]
  const name = outcome !== MISS ? rules.outcomes[outcome].name : null
  for (let i = 0; i < rules.rolls.length; i++) log.listed(cells[rules.rolls[i].at])
  log.shot(
    attacker.index,
    target.index,
    move.index,
    name,
    rolledDamage,
    cells[SHOT_DAMAGE],
    cells[SHOT_DEALT],
  )
}

function affectCounter(attacker: Fighter, move: Move, target: Fighter, amount: f64): void {
  const by = move.heals ? amount : -least(amount, cells[target.at + COUNTERS + move.affects])
  shiftCounter(target, move.affects, by, move.label)
  if (move.drains && by < 0) shiftCounter(attacker, move.affects, -by, move.label)
}

function absorb(target: Fighter, damage: f64, label: Handle): void {
  const absorbing = state.battle.absorbing
  let left = damage
  for (let i = 0; i < absorbing.length; i++) {
    const drained = least(left, cells[target.at + COUNTERS + absorbing[i]])
    shiftCounter(target, absorbing[i], -drained, label)
    left -= drained
  }
}

/** The firings on the stack from `first` up to `end`. `fallen` was down before the shot, and a change of health raises it. */
function carryOutAll(first: usize, end: usize, isFinal: bool, fallen: Fighter | null): void {
  for (let at = first; at < end; at += offsetof<Firing>()) {
    const firing = changetype<Firing>(at)
    if ((hasEnded() && !isFinal) || !stands(firing.owner)) return
    const does = firing.trigger.does
    if (
      does === Deed.distance ||
      stands(firing.recipient) ||
      (firing.recipient === fallen && does === Deed.health)
    )
      carryOut(firing)
  }
}
