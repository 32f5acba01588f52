import type { Formula } from '../../../formula/expr'
import * as num from '../../../formula/num'
import { memoize } from '../../../memo'
import { statusRate } from '../../../project/rates'
import type { Effect, Move, Trigger as TriggerRow, TriggerEvent } from '../../../project/resolved'
import type { Modifier, Trigger, Triggers, Value } from '../battle'
import { ALWAYS } from '../cells'
import { Deed, Op, Who } from '../kinds'
import { sumAt } from '../layout'
import { dieFor } from './dice'
import { bindStat, effectValue, hitValue, type Owner } from './names'
import { bitOf } from './statuses'
import { asValue, operation, rounded } from './values'

/** An effect, and what brings it to a fighter. */
export interface HeldEffect {
  readonly effect: Effect
  readonly label: string
  readonly statusAt: number
  /** Equal for the effects that share a cooldown. */
  readonly timer: string
}

/** Gives each cooldown of a fighter its cell. */
export class Timers {
  private readonly cells = new Map<string, number>()

  constructor(readonly first: number) {}

  get end(): number {
    return this.first + this.cells.size
  }

  cellOf(timer: string): number {
    return memoize(this.cells, timer, () => this.end)
  }
}

export function modifiersOf(owner: Owner, effects: readonly HeldEffect[], isOfTarget: boolean): Modifier[] {
  return effects.flatMap(({ effect, statusAt }) => {
    if (effect.kind !== 'modifier') return []
    const at = sumAt(owner.layout, effect.stat, isOfTarget)
    return at === 0 ? [] : [{ statusAt, sumAt: at, add: effectValue(owner, effect.add) }]
  })
}

const NO_TRIGGERS: Triggers = { broughtBy: 0, all: [] }

/** `move` is what they read as `skill`. Those that can do nothing for this fighter are left out. */
export function triggersOf(
  owner: Owner,
  timers: Timers,
  effects: readonly HeldEffect[],
  event: TriggerEvent,
  move?: Move,
): Triggers {
  const all: Trigger[] = []
  let broughtBy = 0
  for (const held of effects) {
    if (!('on' in held.effect) || held.effect.on !== event) continue
    const trigger = triggerOf(owner, timers, held, held.effect, move)
    if (isIdle(trigger)) continue
    all.push(trigger)
    broughtBy |= held.statusAt === 0 ? ALWAYS : bitOf(owner, held.statusAt)
  }
  return all.length === 0 ? NO_TRIGGERS : { broughtBy, all }
}

function isIdle({ does, chance, amount, roll, timerAt }: Trigger): boolean {
  const changesNothing =
    (does === Deed.health || does === Deed.counter) && amount?.constant === 0 && timerAt === 0
  return roll === null && (chance.constant <= 0 || (changesNothing && chance.constant >= 1))
}

function rateOf(owner: Owner, effect: TriggerRow): Value | null {
  if (effect.kind !== 'apply' || effect.certain) return null
  const { statusChance } = owner.rules
  const rate = bindStat(owner, 'target', statusRate(effect.apply))
  if (statusChance) return operation(Op.Multiply, rate, effectValue(owner, statusChance))
  return rate === 1 ? null : asValue(rate)
}

function triggerOf(
  owner: Owner,
  timers: Timers,
  { label, statusAt, timer }: HeldEffect,
  effect: TriggerRow,
  move?: Move,
): Trigger {
  const value = (formula: Formula): Value =>
    (effect.on === 'hit' || effect.on === 'hitTaken' ? hitValue : effectValue)(owner, formula, move)
  const applying = effect.kind === 'status' || effect.kind === 'apply' ? effect : null
  const exposure =
    applying &&
    owner.sheets.map(({ statusResist }) =>
      num.toFloat(num.subtract(1, statusResist.get(applying.apply) ?? 0)),
    )
  const cooldown = value(rounded(effect.cooldown, 'floor'))
  const amount = amountOf(effect)
  const { does, subject } = deedOf(owner, effect)
  return {
    label,
    place: effect.chance.place,
    statusAt,
    does,
    subject,
    who: does === Deed.distance ? Who.self : Who[effect.who ?? 'target'],
    timerAt: cooldown.constant <= 0 ? 0 : timers.cellOf(timer),
    cooldown,
    roll: dieFor(effect.roll),
    chance: value(effect.chance),
    exposure,
    rate: rateOf(owner, effect),
    amount: amount && value(amount),
    turns: applying?.turns ? value(rounded(applying.turns, 'floor')) : null,
    rolledTurns: dieFor(applying?.rolledTurns),
  }
}

function amountOf(effect: TriggerRow): Formula | null {
  if (effect.kind === 'change') return rounded(effect.by, 'trunc')
  if (effect.kind === 'remove' || !effect.amount) return null
  if (effect.kind === 'apply' || effect.apply === 'fear') return effect.amount
  return effect.apply === 'bleed' ? rounded(effect.amount, 'floor') : null
}

function deedOf({ rules, layout }: Owner, effect: TriggerRow): Pick<Trigger, 'does' | 'subject'> {
  const schedule = (id: string): number => layout.schedules.findIndex((built) => built.id === id)
  switch (effect.kind) {
    case 'change':
      if (effect.change === 'health' || effect.change === 'distance')
        return { does: Deed[effect.change], subject: 0 }
      return { does: Deed.counter, subject: rules.counters.findIndex(({ name }) => name === effect.change) }
    case 'status':
      return { does: Deed.afflict, subject: schedule(effect.apply) }
    case 'apply':
      return { does: Deed.apply, subject: layout.statuses.indexOf(effect.apply) }
    case 'remove':
      if (layout.statuses.includes(effect.remove))
        return { does: Deed.remove, subject: layout.statuses.indexOf(effect.remove) }
      return {
        does: schedule(effect.remove) < 0 ? Deed.nothing : Deed.cure,
        subject: schedule(effect.remove),
      }
  }
}
