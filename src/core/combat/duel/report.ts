import { sumOf } from '../../arithmetic'
import { InputError } from '../../problem'
import type { Project } from '../../project/resolved'
import { healthLeftOf, meanTurnsOf } from './course'
import { DuelSolver } from './duel-solver'
import { resolveMatchup } from '../matchup'
import type { DuelReport, Matchup, SolveOptions } from '../options'
import type { Estimate } from '../../measures'

export function duelReport(project: Project, matchup: Matchup, options: SolveOptions): DuelReport {
  const { pairing, outfit, terrain, warnings } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, options, terrain)
  const win = solver.win(outfit)
  const course = solver.course(outfit, true)
  const notes = [...warnings]
  const pastTheEnd = (measure: 'turnsToKill' | 'turnsToDie', label: string): Estimate | null => {
    try {
      return solver.measure(outfit, measure)
    } catch (error) {
      if (!(error instanceof InputError) || error.problems.length === 0) throw error
      notes.push(
        `${label} is left out. It plays on after the duel would end, and a formula fails there: ${error.message}.`,
      )
      return null
    }
  }
  const measures = {
    meanTurns: meanTurnsOf(course, pairing.tier.arena.maxTurns),
    healthLeft: healthLeftOf(course),
    turnsToKill: pastTheEnd('turnsToKill', 'Turns to kill'),
    turnsToDie: pastTheEnd('turnsToDie', 'Turns to die'),
  }
  const isExact = options.method !== 'published' && win.standardError === 0
  if (isExact && Object.values(measures).some((estimate) => estimate && estimate.standardError > 0))
    notes.push('The win rate is exact, but some of the other measures were sampled.')
  const { draw } = course
  return {
    tier: pairing.tier.tier,
    win: win.value,
    loss: isExact && course.duels > 0 ? Math.max(0, 1 - win.value - draw) : Math.min(1, sumOf(course.losses)),
    draw: Math.min(1, draw),
    meanTurns: measures.meanTurns.value,
    healthLeft: measures.healthLeft.value,
    turnsToKill: measures.turnsToKill?.value ?? null,
    turnsToDie: measures.turnsToDie?.value ?? null,
    method: options.method === 'published' ? 'published' : isExact ? 'exact' : 'sampled',
    standardError: win.standardError,
    ammo: pairing.ammo?.id ?? null,
    warnings: notes,
  }
}
