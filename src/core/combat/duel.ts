import { sumOf } from '../arithmetic'
import type { Project } from '../project/resolved'
import { healthLeftOf, meanTurnsOf } from './course'
import { Encounter } from './encounter'
import { lineupOf } from './matchup'
import type { DuelReport, Matchup, SolveOptions } from './options'

export function duelReport(project: Project, matchup: Matchup, options: SolveOptions): DuelReport {
  const { pairing, outfit, terrain, warnings } = lineupOf(project, matchup)
  const encounter = new Encounter(pairing, options, terrain)
  const win = encounter.win(outfit)
  const course = encounter.course(outfit, true)
  const measures = {
    meanTurns: meanTurnsOf(course, pairing.tier.arena.maxTurns),
    healthLeft: healthLeftOf(course),
    turnsToKill: encounter.measure(outfit, 'turnsToKill'),
    turnsToDie: encounter.measure(outfit, 'turnsToDie'),
  }
  const isExact = options.method !== 'published' && win.standardError === 0
  const isPartlySampled = isExact && Object.values(measures).some(({ standardError }) => standardError > 0)
  const { draw } = course
  return {
    tier: pairing.tier.tier,
    win: win.value,
    loss: isExact && course.duels > 0 ? Math.max(0, 1 - win.value - draw) : Math.min(1, sumOf(course.losses)),
    draw: Math.min(1, draw),
    meanTurns: measures.meanTurns.value,
    healthLeft: measures.healthLeft.value,
    turnsToKill: measures.turnsToKill.value,
    turnsToDie: measures.turnsToDie.value,
    method: options.method === 'published' ? 'published' : isExact ? 'exact' : 'sampled',
    standardError: win.standardError,
    ammo: pairing.ammo?.id ?? null,
    warnings: isPartlySampled
      ? [...warnings, 'The win rate is exact, but some of the other measures were sampled.']
      : warnings,
  }
}
