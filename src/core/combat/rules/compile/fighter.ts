import { multiply, toFloat, wholePart } from '../../../formula/num'
import { MAX_HEALTH } from '../../../project/rates'
import type { Move as MoveRow, Rest, TriggerEvent } from '../../../project/resolved'
import type { Draw, Fighter, Move, Triggers, Value } from '../battle'
import type { FigureLayout } from '../figures'
import { Confuses, Targets } from '../kinds'
import { modifiersOf, Timers, triggersOf, type HeldEffect } from './effects'
import { compileMove, type Mover } from './move'
import { effectValue, optionalValue, type Owner } from './names'
import { baseStatOf, statusAt, statusOf } from './statuses'
import { asValue, rounded } from './values'

const USUAL_RATING_SPAN: Value = asValue(3)

/** `place` is its position on its own side. */
export function compileFighter(
  owner: Owner,
  place: number,
  figures: FigureLayout,
  rests: readonly Rest[],
  isMelee: boolean,
): Fighter {
  const { layout, at, side } = owner
  const timers = new Timers(at + layout.timersAt)
  const effects = heldEffectsOf(owner)
  const measured = side === 0 ? figures.fighters[place] : null
  const usesAt = (row: MoveRow | undefined): number =>
    measured && row ? measured.usesAt + measured.uses.indexOf(row.skill ?? row.id) : figures.count
  const moves = movesOf({
    owner,
    timers,
    effects,
    modifiers: modifiersOf(owner, effects, false),
    isMelee,
    usesAt,
  })
  const on = (event: TriggerEvent): Triggers => triggersOf(owner, timers, effects, event)
  const fighter = {
    index: owner.index,
    side,
    stream: 1 + 2 * place + side,
    at,
    figuresAt: measured?.at ?? figures.count,
    onStart: on('start'),
    onTurn: on('turn'),
    onOwnTurn: on('ownTurn'),
    onTurnEnd: on('turnEnd'),
    onHitTaken: on('hitTaken'),
    onFall: on('fall'),
    modifiers: modifiersOf(owner, effects, true),
    // Every cooldown has its cell by now.
    end: timers.end,
  }
  return Object.assign(
    Object.assign(fighter, moves, statusesOf(owner)),
    numbersOf(owner, rests),
    rulesFor(owner),
  )
}

function heldEffectsOf(owner: Owner): HeldEffect[] {
  const { effects, statuses } = owner.sheet
  const held: HeldEffect[] = []
  for (const { effect, label } of effects)
    held.push({ effect, label, statusAt: 0, timer: `effect ${held.length}` })
  statuses.forEach((row, position) => {
    for (const effect of row.effects)
      held.push({
        effect,
        label: row.name,
        statusAt: statusAt(owner, position),
        timer: `effect ${held.length}`,
      })
  })
  return held
}

function movesOf(
  mover: Mover,
): Pick<Fighter, 'moves' | 'initiative' | 'draws' | 'afterDraws' | 'betweenDraws' | 'basicDraws'> {
  const { sheet } = mover.owner
  const usual = compileMove(mover, 0, sheet.usual)
  const listed = sheet.moves.map(({ move, strike, isBasic }, index) => ({
    move,
    isBasic,
    compiled: compileMove(mover, index + 1, strike, move),
  }))
  const inActions = listed.filter(({ compiled }) => !compiled.isAfter)
  const isForFoes = ({ targets }: Move): boolean => targets === Targets.foe || targets === Targets.foes
  return {
    moves: [usual, ...listed.map(({ compiled }) => compiled)],
    initiative: usual.initiative,
    draws: drawsOf(inActions),
    afterDraws: drawsOf(listed.filter(({ compiled }) => compiled.isAfter)),
    betweenDraws: drawsOf(inActions.filter(({ move, compiled }) => move.between && !isForFoes(compiled))),
    basicDraws: drawsOf(inActions.filter(({ isBasic }) => isBasic)),
  }
}

function statusesOf(
  owner: Owner,
): Pick<Fighter, 'statuses' | 'skipping' | 'confusing' | 'hindering' | 'changing' | 'conditional'> {
  const statuses = owner.sheet.statuses.map((row, position) =>
    statusOf(owner, row, statusAt(owner, position)),
  )
  const skipping = statuses.filter(({ skips }) => skips !== null)
  const confusing = statuses.filter(({ confuses }) => confuses !== Confuses.nobody)
  return {
    statuses,
    skipping,
    confusing,
    hindering: skipping.concat(confusing).reduce((bits, { bit }) => bits | bit, 0),
    changing: statuses.filter(({ changes }) => changes.length > 0),
    conditional: statuses.filter(({ endsWhen }) => endsWhen !== null),
  }
}

// prettier-ignore
type Numbers = Pick<Fighter,
  'maxHealth' | 'leastHealth' | 'maxHealthAt' | 'clip' | 'counters' | 'recoveries' | 'baseStats'>

function numbersOf(owner: Owner, rests: readonly Rest[]): Numbers {
  const { rules, layout, sheet, at } = owner
  const statAt = (name: string = ''): number =>
    layout.changingStats.includes(name) ? at + layout.statsAt + layout.changingStats.indexOf(name) : 0
  return {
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
  }
}

// prettier-ignore
type RuleValues = Pick<Fighter,
  'tempo' | 'extraActions' | 'actsOnce' | 'initiativeUpTo' | 'confusedWeight' | 'blindPicks' | 'ratingSpan' | 'threat'>

/** The formulas of the project's rules, as this fighter reads them. */
function rulesFor(owner: Owner): RuleValues {
  const { rules, sheet } = owner
  const upTo = rules.initiativeRoll?.upTo
  const tempo = effectValue(owner, rules.tempo)
  const extraActions = [sheet, ...sheet.statuses].flatMap(({ extraActions = [] }, position) =>
    extraActions.map((chance) => ({
      statusAt: position === 0 ? 0 : statusAt(owner, position - 1),
      chance: toFloat(chance),
    })),
  )
  return {
    tempo,
    extraActions,
    actsOnce: tempo.constant === 1 && extraActions.length === 0,
    initiativeUpTo: optionalValue(owner, upTo && rounded(upTo, 'floor')),
    confusedWeight: optionalValue(owner, rules.confusion?.weight),
    blindPicks: optionalValue(owner, rules.confusion?.blindPicks),
    ratingSpan: optionalValue(owner, rules.ratingSpan) ?? USUAL_RATING_SPAN,
    threat: optionalValue(owner, rules.threat),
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
