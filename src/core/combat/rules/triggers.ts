/** Triggers, and falling, which sets them off and which they cause. */
import type { BattleState, Fighter, Move, Trigger } from './battle'
import { afflict, BUILT_IN, cure } from './built-in-statuses'
import { AMOUNT, BORNE, FALLING, PLACE, STACKS } from './cells'
import { hasEnded, knockOut, shiftCounter, shiftHealth, testForEnd } from './health'
import { distance, foeOf, moveBack, nearestFoe, stands } from './places'
import { applyStatus, endStatus, readStatus } from './statuses'

/** A trigger that fires for one recipient, with its formulas worked out. */
export interface Firing {
  readonly trigger: Trigger
  readonly owner: Fighter
  /** For a change of distance, the foe that it is measured from. */
  readonly recipient: Fighter
  readonly cooldown: number
  readonly amount: number
  readonly turns: number
}

/**
 * Runs the triggers of one event, each reading the state as the one before left it.
 * With a `move`, the state's targets are that move's.
 */
export function runTriggers(
  state: BattleState,
  owner: Fighter,
  triggers: readonly Trigger[],
  move: Move | null = null,
): void {
  if (triggers.length === 0) return
  const { cells } = state
  // Which statuses count, with their stacks and amounts, is settled as the event begins.
  const held = cells[owner.at + BORNE] === 0 ? null : statusesNow(cells, triggers)
  const isFalling = cells[owner.at + FALLING] === 1
  const other = move === null || state.targetCount === 0 ? null : state.targets[0]
  for (let i = 0; i < triggers.length; i++) {
    const trigger = triggers[i]
    const stacks = held === null ? 0 : held[2 * i]
    if ((trigger.statusAt !== 0 && stacks === 0) || isCoolingDown(state, trigger.timerAt)) continue
    const isOnTargets = move !== null && trigger.who === 'target'
    const recipients = isOnTargets ? state.targets : recipientsOf(state, owner, trigger, other)
    const count = isOnTargets ? state.targetCount : recipients.length
    const isOnSelf = trigger.who === 'self'
    const reachesFallen = isOnSelf || (isOnTargets && move.among !== 'standing' && trigger.does === 'health')
    for (let r = 0; r < count; r++) {
      if (hasEnded(state) || !(isFalling || stands(state, owner))) return
      if (!reachesFallen && !stands(state, recipients[r])) continue
      state.stacks = stacks
      state.amount = held === null ? 0 : held[2 * i + 1]
      const firing = decide(state, owner, trigger, recipients[r], isOnSelf ? other : recipients[r])
      if (firing !== null) carryOut(state, firing)
    }
  }
}

function statusesNow(cells: Float64Array, triggers: readonly Trigger[]): number[] {
  const held: number[] = []
  for (const { statusAt } of triggers) {
    if (statusAt === 0) held.push(0, 0)
    else held.push(cells[statusAt + STACKS], cells[statusAt + AMOUNT])
  }
  return held
}

export function isCoolingDown({ cells }: BattleState, timerAt: number): boolean {
  return timerAt !== 0 && cells[timerAt] > 0
}

export function startCooldown({ cells, battle }: BattleState, timerAt: number, turns: number): void {
  // One that outlasts the battle is not counted down, so that the exact walk meets fewer states.
  if (timerAt !== 0 && turns > 0) cells[timerAt] = turns >= battle.maxTurns ? Infinity : turns
}

function recipientsOf(
  state: BattleState,
  owner: Fighter,
  { who }: Trigger,
  other: Fighter | null,
): Fighter[] {
  if (who === 'self') return [owner]
  if (who === 'target') return [other ?? nearestFoe(state, owner)]
  if (who === 'foe') return [foeOf(state, owner, other)]
  return state.field.sides[who === 'allies' ? owner.side : 1 - owner.side].filter((one) => stands(state, one))
}

/** What a shot's triggers will do, all worked out from the state before it. Null where none fires. */
export function decideAll(
  state: BattleState,
  owner: Fighter,
  triggers: readonly Trigger[],
  other: Fighter,
): Firing[] | null {
  let firings: Firing[] | null = null
  for (const trigger of triggers) {
    if (
      (trigger.statusAt !== 0 && !readStatus(state, trigger.statusAt)) ||
      isCoolingDown(state, trigger.timerAt)
    )
      continue
    for (const recipient of recipientsOf(state, owner, trigger, other)) {
      const firing = decide(state, owner, trigger, recipient, trigger.who === 'self' ? other : recipient)
      if (firing !== null) (firings ??= []).push(firing)
    }
  }
  return firings
}

function decide(
  state: BattleState,
  owner: Fighter,
  trigger: Trigger,
  recipient: Fighter,
  other: Fighter | null,
): Firing | null {
  const { luck } = state
  const { does, exposure } = trigger
  state.other = other
  if (trigger.roll !== null) state.roll = luck.roll(trigger.roll)
  let chance = trigger.chance.in(state) * (exposure === null ? 1 : exposure[recipient.index])
  if (trigger.rate !== null && chance > 0) {
    state.other = recipient
    chance *= trigger.rate.in(state)
    state.other = other
  }
  if (!luck.happens(chance)) return null
  const cooldown = trigger.cooldown.in(state)
  const given = trigger.amount === null ? null : trigger.amount.in(state)
  let amount = given ?? 0
  let turns = Infinity
  if (does === 'apply' || does === 'afflict') {
    const builtIn =
      does === 'afflict' ? BUILT_IN[state.battle.layout.schedules[trigger.subject].status] : null
    const die = trigger.rolledTurns ?? (builtIn ? null : recipient.statuses[trigger.subject].turns)
    if (trigger.turns !== null) turns = trigger.turns.in(state)
    else if (die !== null) turns = luck.roll(die)
    else if (builtIn) turns = builtIn.turns
    if (turns < 0 || (turns === 0 && (builtIn || !recipient.statuses[trigger.subject].row.restarts)))
      return null
    if (builtIn) amount = builtIn.amount(given, recipient)
  }
  return {
    trigger,
    owner,
    recipient: does === 'distance' ? foeOf(state, owner, other) : recipient,
    cooldown,
    amount,
    turns,
  }
}

export function carryOut(
  state: BattleState,
  { trigger, owner, recipient, cooldown, amount, turns }: Firing,
): void {
  const { subject, label } = trigger
  const { schedules } = state.battle.layout
  startCooldown(state, trigger.timerAt, cooldown)
  switch (trigger.does) {
    case 'health':
      return changeHealth(state, owner, recipient, amount, label)
    case 'counter':
      return shiftCounter(state, recipient, subject, amount, label)
    case 'distance':
      return changeDistance(state, owner, recipient, amount, label)
    case 'apply':
      return applyStatus(state, owner, recipient, recipient.statuses[subject], turns, amount)
    case 'remove':
      return endStatus(state, recipient, recipient.statuses[subject])
    case 'afflict':
      return afflict(state, owner, recipient, schedules[subject], turns, amount)
    case 'cure':
      return void cure(state, recipient, schedules[subject])
    case 'nothing':
  }
}

function changeDistance(state: BattleState, owner: Fighter, foe: Fighter, by: number, label: string): void {
  const now = distance(state, owner, foe)
  const farthest = Math.max(state.battle.setup.arena.maxDistance, now)
  moveBack(state, owner, Math.max(0, Math.min(farthest, now + by)) - now)
  state.log?.({ kind: 'pushed', fighter: owner.index, label, place: state.cells[owner.at + PLACE] })
}

/** Changes health with all that follows: `fall` triggers, the fall, and the end of the battle. */
export function changeHealth(
  state: BattleState,
  source: Fighter,
  fighter: Fighter,
  by: number,
  label: string,
): void {
  const { cells } = state
  if (!shiftHealth(state, source, fighter, by, label) || cells[fighter.at + FALLING] === 1) return
  cells[fighter.at + FALLING] = 1
  state.falling++
  runTriggers(state, fighter, fighter.triggers.fall)
  state.falling--
  cells[fighter.at + FALLING] = 0
  if (!stands(state, fighter)) knockOut(state, fighter)
  if (state.falling === 0) testForEnd(state)
}
