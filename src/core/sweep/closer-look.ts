import { weightedEstimate } from '../combat/course'
import { Encounter } from '../combat/encounter'
import { lineupOf } from '../combat/matchup'
import type { Estimate, SolveOptions } from '../combat/options'
import { estimateOf, sampleTo, streamOf } from '../combat/sampling/streams'
import type { Project } from '../project/resolved'
import { wardrobeFor } from './plan'
import { Race } from './race'
import type { PairResult } from './results'

/** How much finer a closer look is than the figure shown. */
const CLOSER = 3

/** Samples a pair's best result again, more finely, for a verdict that its error could flip. */
export function lookCloser(project: Project, result: PairResult, options: SolveOptions): PairResult {
  const { tier, weapon, enemy, best } = result
  const { pairing, outfit } = lineupOf(project, { tier, weapon, enemy, armor: best.armor })
  const encounter = new Encounter(pairing, { ...options, error: options.error / CLOSER })
  const estimates = encounter.fights(outfit).map((fight) => {
    const exact = encounter.exactWin(fight)
    if (exact !== null) return { value: exact, standardError: 0 }
    return estimateOf(sampleTo(fight, streamOf(fight, 'closer look', options.seed), encounter.fightError))
  })
  const estimate = weightedEstimate(estimates, encounter.weights)
  return { ...result, closerLook: estimate.standardError > 0 ? estimate : chosenAgain(encounter, best) }
}

/** Where the figure is exact for its armor, all the doubt is in whether other armor does better. */
function chosenAgain(encounter: Encounter, best: Estimate): Estimate {
  const wardrobe = wardrobeFor(encounter.pairing)
  const leader = new Race(encounter, wardrobe).leader([...wardrobe.profiles.keys()])
  const { value } = encounter.win(wardrobe.profiles[leader].outfit)
  return { value: Math.max(value, best.value), standardError: best.standardError / CLOSER }
}
