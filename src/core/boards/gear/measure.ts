import { sumOf } from '../../arithmetic'
import { weightedEstimate } from '../../combat/duel/course'
import { DuelSolver } from '../../combat/duel/duel-solver'
import { turnsToWinOf } from '../../combat/duel/score'
import { resolveMatchup } from '../../combat/matchup'
import type { SolveOptions } from '../../combat/options'
import type { Measure } from '../../measures'
import type { Project } from '../../project/resolved'
import { pairingOf, wardrobeFor } from './plan'
import type { Reading } from '../cell'
import { loadoutFor, matchupOf, wearing, type ArmorChoice, type GearResult } from './detail'

/** One cell, for any measure and armor. Null for a class with no full set, and where the measure has no value. */
export function measureCell(
  project: Project,
  result: GearResult,
  measure: Measure,
  choice: ArmorChoice,
  options: SolveOptions,
): Reading | null {
  if (choice.kind === 'average') return averageOverArmor(project, result, measure, options)
  const armor = choice.kind === 'pieces' ? choice.armor : loadoutFor(result.detail, choice)?.armor
  if (!armor) return null
  const { pairing, outfit } = resolveMatchup(project, matchupOf(result, armor))
  const figure = new DuelSolver(pairing, options).measure(outfit, measure)
  return figure && { ...figure, variant: wearing(outfit.ids) }
}

function averageOverArmor(
  project: Project,
  result: GearResult,
  measure: Measure,
  options: SolveOptions,
): Reading | null {
  const pairing = pairingOf(project, result)
  const { profiles, combinations } = wardrobeFor(pairing)
  const weights = profiles.map(({ count }) => count / combinations)
  // The errors of many profiles cancel, so each may be rougher.
  const solver = new DuelSolver(pairing, {
    ...options,
    error: options.error / Math.sqrt(sumOf(weights.map((weight) => weight ** 2))),
  })
  if (measure === 'turnsToWin')
    return turnsToWinOf(
      profiles.flatMap(({ outfit }) => solver.scores(outfit)),
      weights.flatMap((weight) => solver.weights.map((ofTerrain) => weight * ofTerrain)),
    )
  return weightedEstimate(
    profiles.map(({ outfit }) => solver.measure(outfit, measure)!),
    weights,
  )
}
