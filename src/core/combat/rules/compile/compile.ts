import { namesIn } from '../../../formula/expr'
import { max, toFloat } from '../../../formula/num'
import { MAX_HEALTH } from '../../../project/rates'
import { effectsOf } from '../../setup/set-up'
import { statOn } from '../../setup/stats'
import type { BattleSetup, Team } from '../../setup/types'
import { both, SIDES, type Both } from '../../variables'
import type { Battle, Field, Fighter } from '../battle'
import { COUNTERS, HEALTH, HITS_TAKEN, PLACE, ROUNDS, STANDING, TURNS_FIRING } from '../cells'
import { figureLayoutOf } from '../figures'
import { layoutOf, scheduleOf, type Layout } from '../layout'
import { ShotRules } from '../shot-table'
import { dieFor } from './effects'
import { compileFighter } from './fighter'
import { supplyAt } from './names'

/** Makes a set-up ready to be played. The result keeps its shots' tables, so play it as often as needed. */
export function compileBattle(setup: BattleSetup, shotRules: ShotRules = new ShotRules(setup.rules)): Battle {
  const { rules, arena } = setup
  const layout = layoutOf(setup)
  const figures = figureLayoutOf(setup)

  const lineups = setup.lineups.map((teams) => {
    const sheets = teams.flatMap((team) => team.fighters)
    const cellsRead = new Set<number>()
    const levels = teams.map((team) => team.fighters.map(({ level }) => level).reduce(max))
    const fighters: Fighter[] = []
    for (const side of SIDES) {
      teams[side].fighters.forEach((sheet, place) => {
        const at = fighters.at(-1)?.end ?? layout.fightersAt
        const owner = { rules, layout, sheets, sheet, levels, index: fighters.length, side, at, cellsRead }
        fighters.push(compileFighter(owner, place, shotRules, figures))
      })
    }
    return { teams, fighters, cellsRead }
  })
  const cellCount = Math.max(...lineups.map(({ fighters }) => fighters.at(-1)!.end))
  const fields = lineups.map(({ teams, fighters, cellsRead }): Field => ({
    fighters,
    sides: both((side) => fighters.filter((fighter) => fighter.side === side)),
    opening: openingCells(new Float64Array(cellCount), setup, layout, teams, fighters),
    isMelee:
      arena.startDistance === 0 &&
      fighters.every(
        ({ sheet }) =>
          sheet.back === 0 &&
          !effectsOf(sheet).some((effect) => effect.kind === 'change' && effect.change === 'distance'),
      ),
    countsHits: cellsRead.has(HITS_TAKEN),
    countsAttacks: cellsRead.has(TURNS_FIRING),
    hasTurnTriggers: fighters.some(({ triggers }) => triggers.turn.length > 0),
    hasTurnEndTriggers: fighters.some(({ triggers }) => triggers.turnEnd.length > 0),
    hasAfterMoves: fighters.some(({ afterDraws }) => afterDraws.length > 0),
  }))
  const readsRoll = typeof rules.initiative !== 'string' && namesIn(rules.initiative.expr).has('roll')
  return {
    setup,
    layout,
    figures,
    shotRules,
    fields,
    cellCount,
    maxTurns: arena.maxTurns,
    rollsInitiative: readsRoll,
    initiativeDie: readsRoll ? dieFor(rules.initiativeRoll?.dice) : null,
    absorbing: rules.counters.flatMap(({ absorbs }, index) => (absorbs ? [index] : [])),
    stun: scheduleOf(layout, 'stun'),
    bleed: scheduleOf(layout, 'bleed'),
  }
}

function openingCells(
  cells: Float64Array,
  { arena }: BattleSetup,
  layout: Layout,
  teams: Both<Team>,
  fighters: readonly Fighter[],
): Float64Array {
  for (const side of SIDES) {
    cells[STANDING + side] = teams[side].fighters.length
    for (const [name, count] of teams[side].supplies) cells[supplyAt(layout, side, name)] = count
  }
  for (const { at, side, sheet } of fighters) {
    cells[at + HEALTH] = sheet.maxHealth
    cells[at + PLACE] = side === 0 ? 0 - sheet.back : arena.startDistance + sheet.back
    cells[at + ROUNDS] = sheet.clip ?? Infinity
    cells.set(
      sheet.counters.map(({ start }) => start),
      at + COUNTERS,
    )
    cells.set(
      layout.changingStats.map((name) =>
        name === MAX_HEALTH ? sheet.maxHealth : toFloat(statOn(sheet, name)),
      ),
      at + layout.statsAt,
    )
  }
  return cells
}
