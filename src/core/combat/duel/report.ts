import { DUEL_MEASURES, type Estimate, type DuelMeasure } from '../../measures'
import { InputError } from '../../problem'
import type { Project } from '../../project/resolved'
import { resolveMatchup } from '../matchup'
import type { DuelReport, Matchup, SolveOptions } from '../options'
import { DuelSolver } from './duel-solver'

export function duelReport(project: Project, matchup: Matchup, options: SolveOptions): DuelReport {
  const { pairing, outfit, terrain, warnings } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, options, terrain)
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
  const figures = {
    ...solver.figures(outfit),
    meanTurns: solver.measure(outfit, 'meanTurns')!,
    turnsToKill: pastTheEnd('turnsToKill', 'Turns to kill'),
    turnsToDie: pastTheEnd('turnsToDie', 'Turns to die'),
  }
  const errorOf = (measure: DuelMeasure): number => figures[measure]?.standardError ?? 0
  const isExact = options.method !== 'published' && errorOf('win') === 0
  if (isExact && DUEL_MEASURES.some((measure) => errorOf(measure) > 0))
    notes.push('The win rate is exact, but some of the other measures were sampled.')
  return {
    tier: pairing.tier.tier,
    win: figures.win.value,
    loss: figures.loss.value,
    draw: figures.draw.value,
    meanTurns: figures.meanTurns.value,
    healthLeft: figures.healthLeft.value,
    turnsToWin: figures.turnsToWin?.value ?? null,
    turnsToKill: figures.turnsToKill?.value ?? null,
    turnsToDie: figures.turnsToDie?.value ?? null,
    cutShort: DUEL_MEASURES.filter((measure) => figures[measure]?.atLeast),
    method: options.method === 'published' ? 'published' : isExact ? 'exact' : 'sampled',
    standardError: errorOf('win'),
    standardErrors: Object.fromEntries(DUEL_MEASURES.map((measure) => [measure, errorOf(measure)])),
    ammo: pairing.ammo?.id ?? null,
    warnings: notes,
  }
}
