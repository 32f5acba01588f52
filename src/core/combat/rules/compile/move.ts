import type { Expr, Formula } from '../../../formula/expr'
import type { Move as MoveRow } from '../../../project/resolved'
import type { Strike } from '../../setup/types'
import type { Cost, Modifier, Move } from '../battle'
import { COUNTERS, HEALTH } from '../cells'
import { Aim, Among, Funds, Targets } from '../kinds'
import { gateOf, sieveOf } from './availability'
import { modifiersOf, triggersOf, type HeldEffect, type Timers } from './effects'
import { effectValue, optionalValue, supplyAt, type Owner } from './names'
import { shotOf } from './shots'
import { statusAt } from './statuses'
import { ONE, rounded, ZERO } from './values'

/** A fighter, with what all its moves share. */
export interface Mover {
  readonly owner: Owner
  readonly timers: Timers
  readonly effects: readonly HeldEffect[]
  readonly modifiers: readonly Modifier[]
  readonly isMelee: boolean
  /** The figure that counts a move's uses. */
  readonly usesAt: (row: MoveRow | undefined) => number
}

/** With no `row`, it is the usual attack. */
export function compileMove(mover: Mover, index: number, strike: Strike, row?: MoveRow): Move {
  const { owner } = mover
  const { initiative } = owner.rules
  const timer = row?.skill === undefined ? `move ${index}` : `skill ${row.skill}`
  const aiming = aimingOf(mover, strike, row)
  const effects = effectsOf(mover, timer, row)
  const move = {
    index,
    label: row?.name ?? 'Attack',
    usesAt: mover.usesAt(row),
    initiative:
      typeof initiative !== 'string' && (!row || owner.layout.picks > 0)
        ? effectValue(owner, initiative, row)
        : ZERO,
    timerAt: row && coolsDown(owner, row) ? mover.timers.cellOf(timer) : 0,
    cooldown: row?.cooldown ?? 0,
    continues: row?.continues ?? false,
    isAfter: row?.after !== undefined,
  }
  const choosing = choosingOf(owner, strike, row, aiming.isSureOfTarget)
  const shooting = shootingOf(owner, strike, row, aiming.isForAll, effects.onAttack.all.length > 0)
  return Object.assign(Object.assign(move, aiming, choosing), shooting, effects)
}

/** Moves that name the same skill share its cooldown. */
function coolsDown({ sheet }: Owner, row: MoveRow): boolean {
  return sheet.moves.some(
    ({ move }) =>
      move.cooldown > 0 && (move === row || (move.skill !== undefined && move.skill === row.skill)),
  )
}

// prettier-ignore
type Aiming = Pick<Move,
  'targets' | 'among' | 'side' | 'isForAll' | 'friendlyFire' | 'takesAnyStanding' | 'isSureOfTarget' | 'maxTargets' |
  'aim' | 'aimValue' | 'only' | 'reach'>

function aimingOf({ owner, isMelee }: Mover, strike: Strike, row?: MoveRow): Aiming {
  const targets = row?.targets ?? 'foe'
  const isForFoes = targets === 'foe' || targets === 'foes'
  const isForAllies = targets === 'ally' || targets === 'allies'
  const isForAll = targets === 'foes' || targets === 'allies'
  const among = targets === 'fallen' ? Among.fallen : Among[(isForAllies && row?.among) || 'standing']
  const isInReach = among !== Among.fallen && (isMelee || strike.shots === 0)
  const friendlyFire = targets === 'foes' && (row?.friendlyFire ?? false)
  const heedsThreat = targets === 'foe' && Boolean(owner.rules.threat)
  const aim = row?.aim ?? (isForFoes ? owner.sheet.aim : { kind: 'hurt' })
  const only = optionalValue(owner, row?.only)
  return {
    targets: Targets[targets],
    among,
    side: isForFoes ? 1 - owner.side : owner.side,
    isForAll,
    friendlyFire,
    takesAnyStanding:
      among === Among.standing && (isForAllies || (isForFoes && isInReach && !friendlyFire && !heedsThreat)),
    isSureOfTarget: !only && (row?.needsTarget === false || isInReach),
    maxTargets: isForAll ? Math.min(row?.maxTargets ?? Infinity, owner.sheets.length) : 1,
    aim: Aim[aim.kind],
    aimValue: 'formula' in aim ? effectValue(owner, aim.formula) : null,
    only: only && sieveOf(owner, only),
    reach: strike.optimalRange,
  }
}

// prettier-ignore
type Choosing = Pick<Move,
  'requires' | 'when' | 'weight' | 'costs' | 'blockersAt' |
  'gateBlockerAt' | 'gateFundsAt' | 'gatePrice' | 'hasFurtherTests' | 'fixedShare'>

function choosingOf(
  owner: Owner,
  strike: Strike,
  row: MoveRow | undefined,
  isSureOfTarget: boolean,
): Choosing {
  const requires = optionalValue(owner, row?.requires)
  const when = optionalValue(owner, row?.when) ?? ONE
  const weight = optionalValue(owner, row?.weight ?? row?.rating) ?? ONE
  const costs = Array.from(row?.cost ?? [], ([name, amount]) => costOf(owner, name, amount))
  const blockersAt = blockersOf(owner, row?.tags ?? [])
  const gate = gateOf(blockersAt, requires, costs, strike.shots > 0 && owner.sheet.clip !== null)
  // It is NaN where either is not constant.
  const share = Math.max(0, Math.min(1, when.constant)) * Math.max(0, weight.constant)
  return {
    requires,
    when,
    weight,
    costs,
    blockersAt,
    gateBlockerAt: gate.blockerAt,
    gateFundsAt: gate.fundsAt,
    gatePrice: gate.price,
    hasFurtherTests: !gate.isAll,
    fixedShare: gate.isAll && isSureOfTarget && share >= 0 ? share : -1,
  }
}

function blockersOf(owner: Owner, tags: readonly string[]): number[] {
  if (tags.length === 0) return []
  return owner.sheet.statuses.flatMap(({ blocks }, position) =>
    blocks.some((tag) => tags.includes(tag)) ? [statusAt(owner, position)] : [],
  )
}

function costOf(owner: Owner, name: string, formula: Formula): Cost {
  const counter = owner.rules.counters.findIndex((row) => row.name === name)
  const rate = owner.rules.counters[counter]?.costRate
  const expr: Expr = rate
    ? { kind: 'apply', operator: '*', args: [formula.expr, rate.expr], offset: 0 }
    : formula.expr
  const amount = effectValue(owner, rounded({ ...formula, expr }, 'floor'))
  if (counter >= 0) return { funds: Funds.counter, name, at: owner.at + COUNTERS + counter, amount }
  if (name === 'health') return { funds: Funds.health, name, at: owner.at + HEALTH, amount }
  return { funds: Funds.supply, name, at: supplyAt(owner.layout, owner.side, name), amount }
}

// prettier-ignore
type Shooting = Pick<Move,
  'shots' | 'extraShots' | 'volleys' | 'isOneShot' | 'affects' | 'heals' | 'drains' | 'onlyWounds' |
  'scatters' | 'retargets' | 'rollsOnce' | 'shot'>

function shootingOf(
  owner: Owner,
  strike: Strike,
  row: MoveRow | undefined,
  isForAll: boolean,
  hasAttackTriggers: boolean,
): Shooting {
  const { counters } = owner.rules
  const { heals = false, drains = false, volleys = 0, extraShots } = row ?? {}
  const affects = counters.findIndex(({ name }) => name === row?.affects)
  return {
    shots: strike.shots,
    extraShots: optionalValue(owner, extraShots && rounded(extraShots, 'floor')),
    volleys: isForAll ? 0 : volleys,
    isOneShot:
      strike.shots === 1 && !(isForAll || volleys || extraShots || row?.continues || hasAttackTriggers),
    affects,
    heals,
    drains,
    onlyWounds: affects < 0 && !heals && !drains && !counters.some(({ absorbs }) => absorbs),
    scatters: row?.scatter ?? false,
    retargets: row?.retarget ?? true,
    rollsOnce: isForAll && (row?.rollOnce ?? false),
    shot: strike.shots > 0 ? shotOf(owner, strike, row) : null,
  }
}

function effectsOf(
  { owner, timers, effects, modifiers }: Mover,
  timer: string,
  row?: MoveRow,
): Pick<Move, 'onUse' | 'onAttack' | 'onHit' | 'modifiers'> {
  const own = (row?.effects ?? []).map((effect) => ({
    effect,
    label: row!.name,
    statusAt: 0,
    timer: `${timer} ${'on' in effect ? effect.chance.place.path.join() : ''}`,
  }))
  const all = effects.concat(own)
  return {
    onUse: triggersOf(owner, timers, all, 'use', row),
    onAttack: triggersOf(owner, timers, all, 'attack', row),
    onHit: triggersOf(owner, timers, all, 'hit', row),
    modifiers: modifiers.concat(modifiersOf(owner, own, false)),
  }
}
