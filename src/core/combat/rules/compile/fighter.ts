import type { Expr, Formula } from '../../../formula/expr'
import { multiply, toFloat, wholePart } from '../../../formula/num'
import { MAX_HEALTH } from '../../../project/rates'
import type { Move as MoveRow, Rest, TriggerEvent } from '../../../project/resolved'
import type { Strike } from '../../setup/types'
import type { Cost, Draw, Fighter, Move, Triggers, Value } from '../battle'
import { COUNTERS, HEALTH, STATUS_CELLS } from '../cells'
import type { FigureLayout } from '../figures'
import { Aim, Among, Confuses, Funds, Targets } from '../kinds'
import { gateOf, sieveOf } from './availability'
import { modifiersOf, Timers, triggersOf, type HeldEffect } from './effects'
import { effectValue, supplyAt, type Owner } from './names'
import { shotOf } from './shots'
import { baseStatOf, statusOf } from './statuses'
import { asValue, ONE, rounded, ZERO } from './values'

const USUAL_RATING_SPAN: Value = asValue(3)

/** `place` is its position on its own side. */
export function compileFighter(
  owner: Owner,
  place: number,
  figures: FigureLayout,
  rests: readonly Rest[],
  isMelee: boolean,
): Fighter {
  const { rules, layout, sheet, at, side } = owner
  const optional = (formula: Formula | null | undefined): Value | null =>
    formula ? effectValue(owner, formula) : null
  const statAt = (name: string = ''): number =>
    layout.changingStats.includes(name) ? at + layout.statsAt + layout.changingStats.indexOf(name) : 0
  const timers = new Timers(at + layout.timersAt)
  const statuses = sheet.statuses.map((row, index) => ({
    row,
    at: at + layout.statusesAt + STATUS_CELLS * index,
  }))
  const effects: HeldEffect[] = [
    ...sheet.effects.map((held) => ({ ...held, statusAt: 0 })),
    ...statuses.flatMap(({ row, at: statusAt }) =>
      row.effects.map((effect) => ({ effect, label: row.name, statusAt })),
    ),
  ].map((held, index) => ({ ...held, timer: `effect ${index}` }))
  const on = (event: TriggerEvent): Triggers => triggersOf(owner, timers, effects, event)
  const modifiers = modifiersOf(owner, effects, false)
  const measured = side === 0 ? figures.fighters[place] : null
  const initiative = typeof rules.initiative === 'string' ? null : rules.initiative

  const moveOf = (index: number, strike: Strike, row?: MoveRow): Move => {
    const timer = row?.skill === undefined ? `move ${index}` : `skill ${row.skill}`
    const coolsDown = sheet.moves.some(
      ({ move }) =>
        move.cooldown > 0 && (move === row || (move.skill !== undefined && move.skill === row?.skill)),
    )
    const held = (row?.effects ?? []).map((effect) => ({
      effect,
      label: row!.name,
      statusAt: 0,
      timer: `${timer} ${'on' in effect ? effect.chance.place.path.join() : ''}`,
    }))
    const withOwn = (event: 'use' | 'attack' | 'hit'): Triggers =>
      triggersOf(owner, timers, [...effects, ...held], event, row)
    const targets = row?.targets ?? 'foe'
    const aim = row?.aim ?? (targets === 'foe' || targets === 'foes' ? sheet.aim : { kind: 'hurt' })
    const isForAll = targets === 'foes' || targets === 'allies'
    const isForAllies = targets === 'ally' || targets === 'allies'
    const among = targets === 'fallen' ? Among.fallen : Among[(isForAllies && row?.among) || 'standing']
    const isInReach = among !== Among.fallen && (isMelee || strike.shots === 0)
    const isSureOfTarget = !row?.only && (row?.needsTarget === false || isInReach)
    const blockersAt = statuses
      .filter((status) => status.row.blocks.some((tag) => row?.tags?.includes(tag)))
      .map((status) => status.at)
    const isOnFoes = targets === 'foe' || targets === 'foes'
    const friendlyFire = targets === 'foes' && (row?.friendlyFire ?? false)
    const only = optional(row?.only)
    const requires = optional(row?.requires)
    const when = optional(row?.when) ?? ONE
    const weight = optional(row?.weight ?? row?.rating) ?? ONE
    const costs = [...(row?.cost ?? [])].map(([name, amount]) => costOf(owner, name, amount))
    const onAttack = withOwn('attack')
    const affects = rules.counters.findIndex(({ name }) => name === row?.affects)
    const gate = gateOf(blockersAt, requires, costs, strike.shots > 0 && sheet.clip !== null)
    const share = Math.max(0, Math.min(1, when.constant)) * Math.max(0, weight.constant)
    return {
      index,
      label: row?.name ?? 'Attack',
      usesAt: measured && row ? measured.usesAt + measured.uses.indexOf(row.skill ?? row.id) : figures.count,
      targets: Targets[targets],
      among,
      isForAll,
      friendlyFire,
      side: isOnFoes ? 1 - side : side,
      takesAnyStanding:
        among === Among.standing &&
        (isForAllies || (isOnFoes && isInReach && !friendlyFire && !(targets === 'foe' && rules.threat))),
      isSureOfTarget,
      isOneShot:
        strike.shots === 1 &&
        !(isForAll || row?.volleys || row?.extraShots || row?.continues) &&
        onAttack.all.length === 0,
      onlyWounds:
        affects < 0 && !row?.heals && !row?.drains && !rules.counters.some(({ absorbs }) => absorbs),
      gateBlockerAt: gate.blockerAt,
      gateFundsAt: gate.fundsAt,
      gatePrice: gate.price,
      hasFurtherTests: !gate.isAll,
      fixedShare: gate.isAll && isSureOfTarget && share >= 0 ? share : -1,
      maxTargets: isForAll ? (row?.maxTargets ?? owner.sheets.length) : 1,
      aim: Aim[aim.kind],
      aimValue: 'formula' in aim ? effectValue(owner, aim.formula) : null,
      only: only && sieveOf(owner, only),
      requires,
      when,
      weight,
      initiative: initiative && (!row || layout.picks > 0) ? effectValue(owner, initiative, row) : ZERO,
      costs,
      blockersAt,
      timerAt: coolsDown ? timers.cellOf(timer) : 0,
      cooldown: row?.cooldown ?? 0,
      continues: row?.continues ?? false,
      isAfter: row?.after !== undefined,
      shots: strike.shots,
      extraShots: optional(row?.extraShots && rounded(row.extraShots, 'floor')),
      volleys: isForAll ? 0 : (row?.volleys ?? 0),
      affects,
      heals: row?.heals ?? false,
      drains: row?.drains ?? false,
      reach: strike.optimalRange,
      scatters: row?.scatter ?? false,
      retargets: row?.retarget ?? true,
      rollsOnce: isForAll && (row?.rollOnce ?? false),
      onUse: withOwn('use'),
      onAttack,
      onHit: withOwn('hit'),
      modifiers: [...modifiers, ...modifiersOf(owner, held, false)],
      shot: strike.shots > 0 ? shotOf(owner, strike, row) : null,
    }
  }
  const listed = sheet.moves.map((entry, index) => ({
    ...entry,
    compiled: moveOf(index + 1, entry.strike, entry.move),
  }))
  const inActions = listed.filter(({ compiled }) => !compiled.isAfter)
  const moves = [moveOf(0, sheet.usual), ...listed.map(({ compiled }) => compiled)]
  const borne = statuses.map(({ row, at: statusAt }) => statusOf(owner, row, statusAt))
  const skipping = borne.filter(({ skips }) => skips !== null)
  const confusing = borne.filter(({ confuses }) => confuses !== Confuses.nobody)
  const tempo = effectValue(owner, rules.tempo)
  const extraActions = [{ at: 0, row: sheet }, ...statuses].flatMap(({ at: statusAt, row }) =>
    (row.extraActions ?? []).map((chance) => ({ statusAt, chance: toFloat(chance) })),
  )
  const triggers = {
    onStart: on('start'),
    onTurn: on('turn'),
    onOwnTurn: on('ownTurn'),
    onTurnEnd: on('turnEnd'),
    onHitTaken: on('hitTaken'),
    onFall: on('fall'),
  }
  return {
    index: owner.index,
    side,
    stream: 1 + 2 * place + side,
    at,
    end: timers.end,
    figuresAt: measured?.at ?? figures.count,
    maxHealth: sheet.maxHealth,
    leastHealth: sheet.leastHealth ?? 0,
    maxHealthAt: statAt(MAX_HEALTH),
    clip: sheet.clip ?? Infinity,
    counters: rules.counters.map(({ name, follows, resets = false }, index) => ({
      name,
      max: sheet.counters[index].max,
      maxAt: statAt(follows),
      resets,
    })),
    recoveries: rests.map((rest) => recoveryOf(owner, rest)),
    baseStats: layout.changingStats.map((name) => baseStatOf(sheet, name)),
    extraActions,
    initiativeUpTo: optional(rules.initiativeRoll?.upTo && rounded(rules.initiativeRoll.upTo, 'floor')),
    confusedWeight: optional(rules.confusion?.weight),
    blindPicks: optional(rules.confusion?.blindPicks),
    moves,
    draws: drawsOf(inActions),
    afterDraws: drawsOf(listed.filter(({ compiled }) => compiled.isAfter)),
    betweenDraws: drawsOf(
      inActions.filter(
        ({ move, compiled }) =>
          move.between && compiled.targets !== Targets.foe && compiled.targets !== Targets.foes,
      ),
    ),
    basicDraws: drawsOf(inActions.filter(({ isBasic }) => isBasic)),
    ratingSpan: optional(rules.ratingSpan) ?? USUAL_RATING_SPAN,
    initiative: moves[0].initiative,
    tempo,
    actsOnce: tempo.constant === 1 && extraActions.length === 0,
    threat: optional(rules.threat),
    statuses: borne,
    skipping,
    confusing,
    hindering: [...skipping, ...confusing].reduce((bits, { bit }) => bits | bit, 0),
    changing: borne.filter(({ changes }) => changes.length > 0),
    conditional: borne.filter(({ endsWhen }) => endsWhen !== null),
    ...triggers,
    modifiers: modifiersOf(owner, effects, true),
  }
}

function recoveryOf({ rules, sheet }: Owner, { shares }: Rest): number[] {
  const part = (name: string, most: number): number => wholePart(multiply(shares.get(name) ?? 0, most))
  return [
    part('health', sheet.maxHealth),
    ...rules.counters.map(({ name }, i) => part(name, sheet.counters[i].max)),
  ]
}

/** Moves in a row that have a weight form one draw, and so do those that have a rating. */
function drawsOf(entries: readonly { move: MoveRow; compiled: Move }[]): Draw[] {
  const draws: { single: Move | null; isRated: boolean; moves: Move[] }[] = []
  for (const { move, compiled } of entries) {
    const isRated = Boolean(move.rating)
    const single = move.weight || isRated ? null : compiled
    const last = draws.at(-1)
    if (!single && last && !last.single && last.isRated === isRated) last.moves.push(compiled)
    else draws.push({ single, isRated, moves: [compiled] })
  }
  return draws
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
