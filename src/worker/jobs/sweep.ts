import type { SolveOptions } from '../../core/combat/options'
import { InputError } from '../../core/problem'
import type { Project, Row, Tier } from '../../core/project/resolved'
import { lookCloser } from '../../core/sweep/closer-look'
import { measureCell } from '../../core/sweep/measure'
import { sweepPair } from '../../core/sweep/pair'
import { checkTierSize, pairKey, pairsOf } from '../../core/sweep/plan'
import type { SweepScope } from '../../ipc/commands/results'
import { implement } from '../job'
import { lookCloserStep, measureStep, planStep, solveStep, type KeyedTier } from '../sweep-steps'

function idsWithin(rows: readonly Row[], scope: readonly string[] | undefined): Set<string> {
  const wanted = scope && new Set(scope)
  return new Set(rows.map(({ id }) => id).filter((id) => wanted?.has(id) ?? true))
}

function planTier(project: Project, tier: Tier, scope: SweepScope, options: SolveOptions): KeyedTier {
  const weapons = idsWithin(tier.weapons, scope.weapons)
  const enemies = idsWithin(tier.enemies, scope.enemies)
  const plan = {
    tier: tier.tier,
    name: tier.name,
    weapons: [...weapons],
    enemies: [...enemies],
    refusal: null,
  }
  try {
    checkTierSize(project, tier)
    const pairs = pairsOf(tier).filter(({ weapon, enemy }) => weapons.has(weapon) && enemies.has(enemy))
    return { plan, keys: pairs.map((pair) => pairKey(project, pair, options)) }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { plan: { ...plan, refusal: error.message }, keys: [] }
  }
}

export default [
  implement(planStep, (scope, { sources: [{ project, problems }], options }) => ({
    tiers: project.tiers
      .filter(({ tier }) => scope.tiers?.includes(tier) ?? true)
      .map((tier) => planTier(project, tier, scope, options)),
    thresholds: project.thresholds,
    problems,
  })),
  implement(solveStep, (pair, { sources: [{ project }], options }) => sweepPair(project, pair, options)),
  implement(lookCloserStep, (result, { sources: [{ project }], options }) =>
    lookCloser(project, result, options),
  ),
  implement(measureStep, ({ result, measure, armor }, { sources: [{ project }], options }) =>
    measureCell(project, result, measure, armor, options),
  ),
]
