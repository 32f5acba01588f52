import { DuelSolver } from '../../combat/duel/duel-solver'
import { figuresOf } from '../../combat/duel/score'
import { resolveMatchup } from '../../combat/matchup'
import type { SolveOptions } from '../../combat/options'
import type { Estimate, Figures } from '../../measures'
import { sampleTo } from '../../combat/duel/sampling/streams'
import type { Project } from '../../project/resolved'
import { wardrobeFor } from './plan'
import { Race } from './race'
import { compareRatings } from './ties'
import { matchupOf, type GearResult, type Loadout } from './detail'

/** How much finer a closer look is than the figure shown. */
const CLOSER = 3

/** Samples a cell in its best armor again, more finely, for a verdict that its error could flip. */
export function lookCloser(project: Project, result: GearResult, options: SolveOptions): Figures {
  const { best } = result.detail
  const { pairing, outfit } = resolveMatchup(project, matchupOf(result, best.armor))
  const solver = new DuelSolver(pairing, { ...options, error: options.error / CLOSER })
  const scores = solver
    .fights(outfit)
    .map(
      (fight) =>
        solver.exactScore(fight) ?? sampleTo(solver.sampler(fight, 'closer look'), solver.fightError),
    )
  const { win, healthLeft } = figuresOf(scores, solver.weights)
  return win.standardError > 0 ? { win, healthLeft } : chosenAgain(solver, best)
}

/** Where the figures are exact for their armor, all the doubt is in whether other armor does better. */
function chosenAgain(solver: DuelSolver, best: Loadout): Figures {
  const wardrobe = wardrobeFor(solver.pairing)
  const leader = new Race(solver, wardrobe).leader([...wardrobe.profiles.keys()])
  const { win, healthLeft } = solver.figures(wardrobe.profiles[leader].outfit)
  const better = compareRatings({ ...win, healthLeft }, best) > 0 ? { ...win, healthLeft } : best
  const finer = ({ value }: Estimate, { standardError }: Estimate): Estimate => ({
    value,
    standardError: standardError / CLOSER,
  })
  return { win: finer(better, best), healthLeft: finer(better.healthLeft, best.healthLeft) }
}
