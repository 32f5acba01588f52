import { Calculation, rounded } from '../../../formula/doubles'
import type { Expr, Formula } from '../../../formula/expr'
import { toFloat } from '../../../formula/num'
import { MAX_HEALTH } from '../../../project/rates'
import type { Move as MoveRow, TriggerEvent } from '../../../project/resolved'
import type { Strike } from '../../setup/types'
import type { Cost, Draw, Fighter, Move, Trigger, Value } from '../battle'
import { COUNTERS, HEALTH, STATUS_CELLS } from '../cells'
import type { FigureLayout } from '../figures'
import { dieOf } from '../luck'
import type { ShotRules } from '../shot-table'
import { modifiersOf, Timers, triggersOf, type HeldEffect } from './effects'
import { effectValue, supplyAt, type Owner } from './names'
import { tableFinder } from './shots'
import { baseStatOf, statusOf } from './statuses'

const ZERO: Value = new Calculation(0)
const ONE: Value = new Calculation(1)
const USUAL_RATING_SPAN: Value = new Calculation(3)

/** `place` is its position on its own side. */
export function compileFighter(
  owner: Owner,
  place: number,
  shotRules: ShotRules,
  figures: FigureLayout,
): Fighter {
  const { rules, layout, sheet, at, side } = owner
  const optional = (formula: Formula | null | undefined): Value | null =>
    formula ? effectValue(owner, formula) : null
  const statAt = (name: string = ''): number =>
    layout.changingStats.includes(name) ? at + layout.statsAt + layout.changingStats.indexOf(name) : 0
  const timers = new Timers(at + layout.timersAt)
  const statuses = sheet.statuses.map((row, index) =>
    statusOf(owner, row, at + layout.statusesAt + STATUS_CELLS * index),
  )
  const effects: HeldEffect[] = [
    ...sheet.effects.map((held) => ({ ...held, statusAt: 0 })),
    ...statuses.flatMap(({ row, at: statusAt }) =>
      row.effects.map((effect) => ({ effect, label: row.name, statusAt })),
    ),
  ].map((held, index) => ({ ...held, timer: `effect ${index}` }))
  const on = (event: TriggerEvent): Trigger[] => triggersOf(owner, timers, effects, event)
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
    const withOwn = (event: 'use' | 'attack' | 'hit'): Trigger[] =>
      triggersOf(owner, timers, [...effects, ...held], event, row)
    const targets = row?.targets ?? 'foe'
    const aim = row?.aim ?? (targets === 'foe' || targets === 'foes' ? sheet.aim : { kind: 'hurt' })
    const isForAll = targets === 'foes' || targets === 'allies'
    const damage = dieOf(strike.dice)
    let tableFor: Move['tableFor'] = () => {
      throw new Error('A move without shots was fired.')
    }
    if (strike.shots > 0) tableFor = tableFinder(owner, shotRules, strike, damage, row)
    return {
      index,
      label: row?.name ?? 'Attack',
      usesAt: measured && row ? measured.usesAt + measured.uses.indexOf(row.skill ?? row.id) : figures.count,
      targets,
      among:
        targets === 'fallen'
          ? 'fallen'
          : targets === 'ally' || targets === 'allies'
            ? (row?.among ?? 'standing')
            : 'standing',
      isForAll,
      friendlyFire: targets === 'foes' && (row?.friendlyFire ?? false),
      needsTarget: row?.needsTarget ?? true,
      maxTargets: isForAll ? (row?.maxTargets ?? owner.sheets.length) : 1,
      aim: aim.kind,
      aimValue: 'formula' in aim ? effectValue(owner, aim.formula) : null,
      only: optional(row?.only),
      requires: optional(row?.requires),
      when: optional(row?.when) ?? ONE,
      weight: optional(row?.weight ?? row?.rating) ?? ONE,
      initiative: initiative && (!row || layout.picks > 0) ? effectValue(owner, initiative, row) : ZERO,
      costs: [...(row?.cost ?? [])].map(([name, amount]) => costOf(owner, name, amount)),
      blockersAt: statuses
        .filter((status) => status.row.blocks.some((tag) => row?.tags?.includes(tag)))
        .map((status) => status.at),
      timerAt: coolsDown ? timers.cellOf(timer) : 0,
      cooldown: row?.cooldown ?? 0,
      continues: row?.continues ?? false,
      isAfter: row?.after !== undefined,
      shots: strike.shots,
      extraShots: optional(row?.extraShots && rounded(row.extraShots, 'floor')),
      volleys: isForAll ? 0 : (row?.volleys ?? 0),
      affects: rules.counters.findIndex(({ name }) => name === row?.affects),
      heals: row?.heals ?? false,
      drains: row?.drains ?? false,
      reach: strike.optimalRange,
      scatters: row?.scatter ?? false,
      retargets: row?.retarget ?? true,
      rollsOnce: row?.rollOnce ?? false,
      damage,
      onUse: withOwn('use'),
      onAttack: withOwn('attack'),
      onHit: withOwn('hit'),
      modifiers: [...modifiers, ...modifiersOf(owner, held, false)],
      tableFor,
    }
  }
  const listed = sheet.moves.map((entry, index) => ({
    ...entry,
    compiled: moveOf(index + 1, entry.strike, entry.move),
  }))
  const inActions = listed.filter(({ compiled }) => !compiled.isAfter)
  const moves = [moveOf(0, sheet.usual), ...listed.map(({ compiled }) => compiled)]
  const triggers = {
    start: on('start'),
    turn: on('turn'),
    ownTurn: on('ownTurn'),
    turnEnd: on('turnEnd'),
    hitTaken: on('hitTaken'),
    fall: on('fall'),
  }
  return {
    sheet,
    index: owner.index,
    side,
    stream: 1 + 2 * place + side,
    at,
    timersAt: timers.first,
    end: timers.end,
    figuresAt: measured?.at ?? figures.count,
    maxHealth: sheet.maxHealth,
    leastHealth: sheet.leastHealth ?? 0,
    maxHealthAt: statAt(MAX_HEALTH),
    counterMaxesAt: rules.counters.map(({ follows }) => statAt(follows)),
    baseStats: layout.changingStats.map((name) => baseStatOf(sheet, name)),
    extraActions: [{ at: 0, row: sheet }, ...statuses].flatMap(({ at: statusAt, row }) =>
      (row.extraActions ?? []).map((chance) => ({ statusAt, chance: toFloat(chance) })),
    ),
    initiativeUpTo: optional(rules.initiativeRoll?.upTo && rounded(rules.initiativeRoll.upTo, 'floor')),
    confusedWeight: optional(rules.confusion?.weight),
    blindPicks: optional(rules.confusion?.blindPicks),
    moves,
    draws: drawsOf(inActions),
    afterDraws: drawsOf(listed.filter(({ compiled }) => compiled.isAfter)),
    betweenDraws: drawsOf(
      inActions.filter(
        ({ move, compiled }) => move.between && compiled.targets !== 'foe' && compiled.targets !== 'foes',
      ),
    ),
    basicDraws: drawsOf(inActions.filter(({ isBasic }) => isBasic)),
    ratingSpan: optional(rules.ratingSpan) ?? USUAL_RATING_SPAN,
    tempo: effectValue(owner, rules.tempo),
    threat: optional(rules.threat),
    statuses,
    triggers,
    modifiers: modifiersOf(owner, effects, true),
  }
}

/** Moves in a row that have a weight form one draw, and so do those that have a rating. */
function drawsOf(entries: readonly { move: MoveRow; compiled: Move }[]): Draw[] {
  const draws: { kind: Draw['kind']; moves: Move[] }[] = []
  for (const { move, compiled } of entries) {
    const kind = move.weight ? 'weight' : move.rating ? 'rating' : 'single'
    const last = draws.at(-1)
    if (kind !== 'single' && last?.kind === kind) last.moves.push(compiled)
    else draws.push({ kind, moves: [compiled] })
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
  if (counter >= 0) return { kind: 'counter', name, at: owner.at + COUNTERS + counter, amount }
  if (name === 'health') return { kind: 'health', name, at: owner.at + HEALTH, amount }
  return { kind: 'supply', name, at: supplyAt(owner.layout, owner.side, name), amount }
}
