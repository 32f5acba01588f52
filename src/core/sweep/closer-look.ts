import { weightedEstimate } from '../combat/duel/course'
import { DuelSolver } from '../combat/duel/duel-solver'
import { resolveMatchup } from '../combat/matchup'
import type { Estimate, SolveOptions } from '../combat/options'
import { estimateOf, sampleTo, streamOf } from '../combat/duel/sampling/streams'
import type { Project } from '../project/resolved'
import { wardrobeFor } from './plan'
import { Race } from './race'
import type { PairResult } from './results'

/** How much finer a closer look is than the figure shown. */
const CLOSER = 3

/** Samples a pair's best result again, more finely, for a verdict that its error could flip. */
export function lookCloser(project: Project, result: PairResult, options: SolveOptions): PairResult {
  const { tier, weapon, enemy, best } = result
  const { pairing, outfit } = resolveMatchup(project, { tier, weapon, enemy, armor: best.armor })
  const solver = new DuelSolver(pairing, { ...options, error: options.error / CLOSER })
  const estimates = solver.fights(outfit).map((fight) => {
    const exact = solver.exactWin(fight)
    if (exact !== null) return { value: exact, standardError: 0 }
    return estimateOf(sampleTo(fight, streamOf(fight, 'closer look', options.seed), solver.fightError))
  })
  const estimate = weightedEstimate(estimates, solver.weights)
  return { ...result, closerLook: estimate.standardError > 0 ? estimate : chosenAgain(solver, best) }
}

/** Where the figure is exact for its armor, all the doubt is in whether other armor does better. */
function chosenAgain(solver: DuelSolver, best: Estimate): Estimate {
  const wardrobe = wardrobeFor(solver.pairing)
  const leader = new Race(solver, wardrobe).leader([...wardrobe.profiles.keys()])
  const { value } = solver.win(wardrobe.profiles[leader].outfit)
  return { value: Math.max(value, best.value), standardError: best.standardError / CLOSER }
}
