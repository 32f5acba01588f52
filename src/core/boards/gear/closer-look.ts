import { weightedEstimate } from '../../combat/duel/course'
import { DuelSolver } from '../../combat/duel/duel-solver'
import { resolveMatchup } from '../../combat/matchup'
import type { SolveOptions } from '../../combat/options'
import type { Estimate, Figures } from '../../measures'
import { estimateOf, sampleTo, streamOf } from '../../combat/duel/sampling/streams'
import type { Project } from '../../project/resolved'
import { wardrobeFor } from './plan'
import { Race } from './race'
import { matchupOf, type GearResult } from './detail'

/** How much finer a closer look is than the figure shown. */
const CLOSER = 3

/** Samples a cell in its best armor again, more finely, for a verdict that its error could flip. */
export function lookCloser(project: Project, result: GearResult, options: SolveOptions): Figures {
  const { best } = result.detail
  const { pairing, outfit } = resolveMatchup(project, matchupOf(result, best.armor))
  const solver = new DuelSolver(pairing, { ...options, error: options.error / CLOSER })
  const estimates = solver.fights(outfit).map((fight) => {
    const exact = solver.exactWin(fight)
    if (exact !== null) return { value: exact, standardError: 0 }
    return estimateOf(sampleTo(fight, streamOf(fight, 'closer look', options.seed), solver.fightError))
  })
  const estimate = weightedEstimate(estimates, solver.weights)
  return { win: estimate.standardError > 0 ? estimate : chosenAgain(solver, best) }
}

/** Where the figure is exact for its armor, all the doubt is in whether other armor does better. */
function chosenAgain(solver: DuelSolver, best: Estimate): Estimate {
  const wardrobe = wardrobeFor(solver.pairing)
  const leader = new Race(solver, wardrobe).leader([...wardrobe.profiles.keys()])
  const { value } = solver.win(wardrobe.profiles[leader].outfit)
  return { value: Math.max(value, best.value), standardError: best.standardError / CLOSER }
}
