/** Triggers, and falling, which sets them off and which they cause. */
import { afflict, amountFor, cure, usualTurns } from './built-in-statuses'
import { ALWAYS, AMOUNT, AMOUNT_READ, FALLING, PLACE, ROLL, STACKS, STACKS_READ } from './cells'
import { most, within } from './doubles'
import { valueOf } from './formula'
import { knockOut, shiftCounter, shiftHealth, testForEnd } from './health'
import { checkFalls } from './host'
import { Among, Deed, Who } from './kinds'
import * as log from './log'
import * as luck from './luck'
import { distance, foeOf, moveBack, nearestFoe, standingOn, stands, whoStandsOn } from './places'
import { Die, Fighter, Handle, Move, Trigger, Triggers } from './shapes'
import { isLogged, cells, hasEnded, now, room, state } from './state'
import { borneBy, readStatus } from './stats'
import { applyStatus, endStatus } from './statuses'

/** A trigger that fires for one recipient, with its formulas worked out. Firings lie in a row on the stack. */
@unmanaged
export class Firing {
  trigger: Trigger
  owner: Fighter
  /** For a change of distance, the foe that it is measured from. */
  recipient: Fighter
  cooldown: f64
  amount: f64
  turns: f64
}

/**
 * Runs the triggers of one event, each reading the state as the one before left it.
 * With a `move`, the state's targets are that move's.
 */
export function runTriggers(owner: Fighter, triggers: Triggers, move: Move | null): void {
  if (mayRun(owner, triggers)) runAll(owner, triggers.all, move)
}

/** False only where it has none of them now. */
export function mayRun(owner: Fighter, triggers: Triggers): bool {
  return ((borneBy(owner) | ALWAYS) & triggers.broughtBy) !== 0
}

function runAll(owner: Fighter, triggers: StaticArray<Trigger>, move: Move | null): void {
  const top = state.top
  // Which statuses count, with their stacks and amounts, is settled as the event begins.
  const stacks = room<f64>(triggers.length)
  const amounts = room<f64>(triggers.length)
  for (let i = 0; i < triggers.length; i++) {
    const at = triggers[i].statusAt
    stacks[i] = at === 0 ? 0 : cells[at + STACKS]
    amounts[i] = at === 0 ? 0 : cells[at + AMOUNT]
  }
  const others = room<Fighter>(state.field.fighters.length)
  const other = move !== null && now.targetCount > 0 ? state.targets[0] : null
  const isFalling = cells[owner.at + FALLING] === 1
  for (let i = 0; i < triggers.length; i++) {
    const trigger = triggers[i]
    if ((trigger.statusAt !== 0 && stacks[i] === 0) || isCoolingDown(trigger.timerAt)) continue
    const isOnTargets = move !== null && trigger.who === Who.target
    const recipients = isOnTargets ? state.targets : others
    const count = isOnTargets ? now.targetCount : listRecipients(others, owner, trigger, other)
    const isOnSelf = trigger.who === Who.self
    const reachesFallen =
      isOnSelf || (isOnTargets && move!.among !== Among.standing && trigger.does === Deed.health)
    for (let r = 0; r < count && !hasEnded() && (isFalling || stands(owner)); r++) {
      if (!reachesFallen && !stands(recipients[r])) continue
      cells[STACKS_READ] = stacks[i]
      cells[AMOUNT_READ] = amounts[i]
      const firing = state.top
      if (decide(owner, trigger, recipients[r], isOnSelf ? other : recipients[r]))
        carryOut(changetype<Firing>(firing))
      state.top = firing
    }
  }
  state.top = top
}

function isCoolingDown(timerAt: i32): bool {
  return cells[timerAt] > 0
}

/** A cooldown that outlasts the battle is not counted down, so that the exact walk meets fewer states. */
export function asTimer(turns: f64): f64 {
  return turns >= state.battle.maxTurns ? Infinity : turns
}

/** Gives how many there are. */
function listRecipients(
  into: StaticArray<Fighter>,
  owner: Fighter,
  trigger: Trigger,
  other: Fighter | null,
): i32 {
  const who = trigger.who
  if (who === Who.allies || who === Who.foes) {
    const side = who === Who.allies ? owner.side : 1 - owner.side
    for (let i = 0; i < standingOn(side); i++) into[i] = whoStandsOn(side)[i]
    return standingOn(side)
  }
  if (who === Who.target) into[0] = other !== null ? other : nearestFoe(owner)
  else into[0] = who === Who.self ? owner : foeOf(owner, other)
  return 1
}

/** Puts what a shot's triggers will do on the stack, all worked out from the state before it. */
export function decideAll(owner: Fighter, triggers: StaticArray<Trigger>, other: Fighter): void {
  const recipients = state.recipients
  for (let i = 0; i < triggers.length; i++) {
    const trigger = triggers[i]
    if ((trigger.statusAt !== 0 && !readStatus(trigger.statusAt)) || isCoolingDown(trigger.timerAt)) continue
    const count = listRecipients(recipients, owner, trigger, other)
    for (let r = 0; r < count; r++)
      decide(owner, trigger, recipients[r], trigger.who === Who.self ? other : recipients[r])
  }
}

/** True where it fires, and is now on the stack. */
function decide(owner: Fighter, trigger: Trigger, recipient: Fighter, other: Fighter | null): bool {
  state.other = other
  if (trigger.roll !== null) cells[ROLL] = luck.roll(trigger.roll!)
  let chance = valueOf(trigger.chance)
  if (trigger.exposure !== null) chance *= trigger.exposure![recipient.index]
  if (trigger.rate !== null && chance > 0) {
    state.other = recipient
    chance *= valueOf(trigger.rate!)
    state.other = other
  }
  if (!luck.happens(chance)) return false
  const firing = changetype<Firing>(state.top)
  if (trigger.timerAt !== 0) firing.cooldown = valueOf(trigger.cooldown)
  const given = trigger.amount === null ? NaN : valueOf(trigger.amount!)
  firing.amount = isNaN(given) ? 0 : given
  if (trigger.does === Deed.apply) {
    const status = recipient.statuses[trigger.subject]
    firing.turns = turnsOf(trigger, status.turns, Infinity)
    if (firing.turns < 0 || (firing.turns === 0 && !status.restarts)) return false
  } else if (trigger.does === Deed.afflict) {
    const schedule = state.battle.schedules[trigger.subject]
    firing.turns = turnsOf(trigger, null, usualTurns(schedule))
    if (firing.turns <= 0) return false
    firing.amount = amountFor(schedule, given, recipient)
  }
  firing.trigger = trigger
  firing.owner = owner
  firing.recipient = trigger.does === Deed.distance ? foeOf(owner, other) : recipient
  state.top += offsetof<Firing>()
  return true
}

function turnsOf(trigger: Trigger, usualDie: Die | null, otherwise: f64): f64 {
  if (trigger.turns !== null) return valueOf(trigger.turns!)
  const die = trigger.rolledTurns !== null ? trigger.rolledTurns : usualDie
  return die !== null ? luck.roll(die) : otherwise
}

export function carryOut(firing: Firing): void {
  const trigger = firing.trigger
  const does = trigger.does
  const subject = trigger.subject
  const owner = firing.owner
  const recipient = firing.recipient
  const amount = firing.amount
  if (trigger.timerAt !== 0 && firing.cooldown > 0) cells[trigger.timerAt] = asTimer(firing.cooldown)
  if (does === Deed.health) changeHealth(owner, recipient, amount, trigger.label)
  else if (does === Deed.apply)
    applyStatus(owner, recipient, recipient.statuses[subject], firing.turns, amount)
  else if (does === Deed.remove) endStatus(recipient, recipient.statuses[subject])
  else if (does === Deed.counter) shiftCounter(recipient, subject, amount, trigger.label)
  else if (does === Deed.distance) changeDistance(owner, recipient, amount, trigger.label)
  else if (does === Deed.afflict)
    afflict(owner, recipient, state.battle.schedules[subject], firing.turns, amount)
  else if (does === Deed.cure) cure(recipient, state.battle.schedules[subject])
}

function changeDistance(owner: Fighter, foe: Fighter, by: f64, label: Handle): void {
  const before = distance(owner, foe)
  moveBack(owner, within(0, before + by, most(state.battle.maxDistance, before)) - before)
  if (isLogged) log.pushed(owner.index, label, cells[owner.at + PLACE])
}

/** Changes health with all that follows: `fall` triggers, the fall, and the end of the battle. */
export function changeHealth(source: Fighter, fighter: Fighter, by: f64, label: Handle): void {
  if (shiftHealth(source, fighter, by, label) && cells[fighter.at + FALLING] === 0) fall(fighter)
}

/** The falls that the outermost one has set off. */
let fallsInChain = 0

function fall(fighter: Fighter): void {
  fallsInChain = state.falling === 0 ? 0 : fallsInChain + 1
  if (fallsInChain > 0 && fighter.onFall.broughtBy !== 0)
    checkFalls(fallsInChain, fighter.onFall.all[0].place)
  cells[fighter.at + FALLING] = 1
  state.falling++
  runTriggers(fighter, fighter.onFall, null)
  state.falling--
  cells[fighter.at + FALLING] = 0
  if (!stands(fighter)) knockOut(fighter)
  if (state.falling === 0) testForEnd()
}
