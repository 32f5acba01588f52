import { sumOf } from '../arithmetic'
import { weightedEstimate } from '../combat/duel/course'
import { DuelSolver } from '../combat/duel/duel-solver'
import { resolveMatchup } from '../combat/matchup'
import type { Measure, SolveOptions } from '../combat/options'
import type { Project } from '../project/resolved'
import { pairingOf, wardrobeFor } from './plan'
import type { ArmorChoice, CellMeasure, Loadout, PairResult } from './results'

/** One heatmap cell, for any measure and armor. Null for a class with no full set. */
export function measureCell(
  project: Project,
  result: PairResult,
  measure: Measure,
  choice: ArmorChoice,
  options: SolveOptions,
): CellMeasure | null {
  if (choice.kind === 'average') {
    return {
      ...(measure === 'win' ? result.average : averageOverArmor(project, result, measure, options)),
      armor: null,
    }
  }
  const armor = choice.kind === 'pieces' ? choice.armor : undefined
  const loadout = armor ? undefined : loadoutFor(result, choice)
  if (loadout && measure === 'win')
    return { value: loadout.value, standardError: loadout.standardError, armor: loadout.armor }
  const worn = armor ?? loadout?.armor
  if (!worn) return null
  const { pairing, outfit } = resolveMatchup(project, {
    tier: result.tier,
    weapon: result.weapon,
    enemy: result.enemy,
    armor: worn,
  })
  return { ...new DuelSolver(pairing, options).measure(outfit, measure), armor: outfit.ids }
}

function loadoutFor({ best, worst, sets }: PairResult, choice: ArmorChoice): Loadout | undefined {
  if (choice.kind === 'class') return sets.find(({ armorClass }) => armorClass === choice.armorClass)
  return choice.kind === 'worst' ? worst : best
}

function averageOverArmor(
  project: Project,
  result: PairResult,
  measure: Measure,
  options: SolveOptions,
): Omit<CellMeasure, 'armor'> {
  const pairing = pairingOf(project, result)
  const { profiles, combinations } = wardrobeFor(pairing)
  const weights = profiles.map(({ count }) => count / combinations)
  // The errors of many profiles cancel, so each may be rougher.
  const solver = new DuelSolver(pairing, {
    ...options,
    error: options.error / Math.sqrt(sumOf(weights.map((weight) => weight ** 2))),
  })
  return weightedEstimate(
    profiles.map(({ outfit }) => solver.measure(outfit, measure)),
    weights,
  )
}
