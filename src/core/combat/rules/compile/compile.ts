import { namesIn } from '../../../formula/expr'
import { max, toFloat } from '../../../formula/num'
import { LIMITS } from '../../../project/limits'
import { MAX_HEALTH } from '../../../project/rates'
import type { Rest } from '../../../project/resolved'
import { effectsOf } from '../../setup/set-up'
import { statOn } from '../../setup/stats'
import type { BattleSetup, Sheet, Team } from '../../setup/types'
import { both, SIDES, type Both } from '../../variables'
import type { Battle, Field, Fighter, Step } from '../battle'
import { COUNTERS, HEALTH, HITS_TAKEN, PLACE, ROUNDS, TURNS_FIRING } from '../cells'
import { figureLayoutOf } from '../figures'
import { Initiative, Rolled } from '../kinds'
import { layoutOf, scheduleOf, type Layout } from '../layout'
import { dieFor } from './dice'
import { compileFighter } from './fighter'
import { supplyAt } from './names'
import { shotRulesOf } from './shot-rules'

/** Makes a set-up ready to be played. */
export function compileBattle(setup: BattleSetup): Battle {
  const { rules, arena } = setup
  const shotRules = shotRulesOf(rules)
  const layout = layoutOf(setup, shotRules.lowestAt)
  const rests = [...new Set(setup.steps.filter((step) => step.kind === 'rest'))]
  const figures = figureLayoutOf(setup)

  const lineups = setup.lineups.map((teams) => {
    const sheets = teams.flatMap((team) => team.fighters)
    const isMelee = arena.startDistance === 0 && [...new Set(sheets)].every(staysPut)
    const cellsRead = new Set<number>()
    const levels = teams.map((team) => team.fighters.map(({ level }) => level).reduce(max))
    const fighters: Fighter[] = []
    for (const side of SIDES) {
      teams[side].fighters.forEach((sheet, place) => {
        const at = fighters.at(-1)?.end ?? layout.fightersAt
        const owner = { rules, layout, sheets, sheet, levels, index: fighters.length, side, at, cellsRead }
        fighters.push(compileFighter(owner, place, figures, rests, isMelee))
      })
    }
    return { teams, isMelee, fighters, cellsRead }
  })
  const cellCount = Math.max(...lineups.map(({ fighters }) => fighters.at(-1)!.end))
  const fields = lineups.map(({ teams, isMelee, fighters, cellsRead }): Field => ({
    fighters,
    sides: both((side) => fighters.filter((fighter) => fighter.side === side)),
    opening: openingCells(Array<number>(cellCount).fill(0), setup, layout, teams, fighters),
    timersAt: fighters.flatMap(({ at, end }) =>
      Array.from({ length: end - at - layout.timersAt }, (_, timer) => at + layout.timersAt + timer),
    ),
    isMelee,
    countsHits: cellsRead.has(HITS_TAKEN),
    countsAttacks: cellsRead.has(TURNS_FIRING),
    hasTurnTriggers: fighters.some(({ onTurn }) => onTurn.all.length > 0),
    hasTurnEndTriggers: fighters.some(({ onTurnEnd }) => onTurnEnd.all.length > 0),
    hasAfterMoves: fighters.some(({ afterDraws }) => afterDraws.length > 0),
  }))
  const readsRoll = typeof rules.initiative !== 'string' && namesIn(rules.initiative.expr).has('roll')
  return {
    setup,
    layout,
    figures,
    shotRules,
    fields,
    steps: setup.steps.map((step) => stepOf(step, rests)),
    cellCount,
    maxTurns: arena.maxTurns,
    mostFighters: layout.mostFighters,
    streamCount: 1 + 2 * Math.max(...setup.lineups.flat().map(({ fighters }) => fighters.length)),
    targetsAt: layout.targetsAt,
    longestList: fields
      .flatMap(({ fighters }) => fighters.map(longestListOf))
      .reduce((a, b) => Math.max(a, b), rules.outcomes.length),
    maxDistance: arena.maxDistance,
    maxTempo: LIMITS.tempo,
    maxShots: LIMITS.shots,
    initiative: typeof rules.initiative === 'string' ? Initiative[rules.initiative] : Initiative.formula,
    initiativeRolled: readsRoll ? Rolled[rules.initiativeRoll!.every] : Rolled.never,
    initiativeDie: readsRoll ? dieFor(rules.initiativeRoll?.dice) : null,
    backToBack: rules.backToBack ?? false,
    finalBlow: rules.finalBlow ?? false,
    confusionKeepsPicks: rules.confusion?.keepsPicks ?? false,
    countsWholeTurns: fields[0].fighters[0].statuses.some(({ countsOwnTurns }) => !countsOwnTurns),
    statsAt: layout.statsAt,
    picksAt: layout.picksAt,
    picks: layout.picks,
    suppliesAt: layout.suppliesAt,
    suppliesOfSide: layout.supplies.length,
    addedAt: layout.addedAt,
    addedCount: 2 * layout.modified.length,
    schedules: layout.schedules,
    supplyFiguresAt: figures.suppliesAt,
    clearedFiguresAt: figures.clearedAt,
    figureCount: figures.count,
    absorbing: rules.counters.flatMap(({ absorbs }, index) => (absorbs ? [index] : [])),
    stun: scheduleOf(layout, 'stun'),
    bleed: scheduleOf(layout, 'bleed'),
  }
}

function staysPut(sheet: Sheet): boolean {
  return (
    sheet.back === 0 &&
    !effectsOf(sheet).some((effect) => effect.kind === 'change' && effect.change === 'distance')
  )
}

function stepOf(step: BattleSetup['steps'][number], rests: readonly Rest[]): Step {
  return step.kind === 'rest'
    ? { lineups: [], weights: [], recovery: rests.indexOf(step), raises: step.raise, label: 'Rest' }
    : { lineups: step.lineups, weights: step.weights, recovery: 0, raises: false, label: '' }
}

function longestListOf(fighter: Fighter): number {
  const { moves, baseStats, onStart, onTurn, onOwnTurn, onTurnEnd, onHitTaken, onFall } = fighter
  const ofMoves = moves.flatMap(({ costs, onUse, onAttack, onHit }) => [
    costs,
    onUse.all,
    onAttack.all,
    onHit.all,
  ])
  const ofEvents = [onStart, onTurn, onOwnTurn, onTurnEnd, onHitTaken, onFall].map(({ all }) => all)
  const lists = [moves, baseStats, ...ofEvents, ...ofMoves]
  return Math.max(...lists.map(({ length }) => length))
}

function openingCells(
  cells: number[],
  { arena }: BattleSetup,
  layout: Layout,
  teams: Both<Team>,
  fighters: readonly Fighter[],
): number[] {
  for (const side of SIDES)
    for (const [name, count] of teams[side].supplies) cells[supplyAt(layout, side, name)] = count
  const sheets = teams.flatMap((team) => team.fighters)
  for (const { at, side, index, clip } of fighters) {
    const sheet = sheets[index]
    cells[at + HEALTH] = sheet.maxHealth
    cells[at + PLACE] = side === 0 ? 0 - sheet.back : arena.startDistance + sheet.back
    cells[at + ROUNDS] = clip
    sheet.counters.forEach(({ start }, counter) => (cells[at + COUNTERS + counter] = start))
    layout.changingStats.forEach((name, stat) => {
      cells[at + layout.statsAt + stat] = name === MAX_HEALTH ? sheet.maxHealth : toFloat(statOn(sheet, name))
    })
  }
  return cells
}
