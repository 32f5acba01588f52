/** Heroes level by level, as they would walk into a battle: with their gear and their tier's numbers added up. */
import { recruit, sheetOf } from '../combat/setup/sheet'
import type { Sheet } from '../combat/setup/types'
import { fromFloat } from '../formula/num'
import { unlessFaulty } from '../problem'
import type { Project, Tier } from '../project/resolved'
import { stepsOf, type Step } from './lines'

/** How far the levels go where no hero has a highest one. */
const USUAL_TOP = 20
const MAX_STEPS = 100

/** The tiers or, in a game of one tier, every level that its heroes can reach. */
export function heroStepsOf(project: Project): Step[] {
  const steps = stepsOf(project)
  if (steps.length !== 1) return steps
  const tops = project.tiers[0].heroes.map(({ maxLevel, level = steps[0].level }) =>
    maxLevel === undefined ? Math.max(USUAL_TOP, Math.ceil(2 * level)) : maxLevel,
  )
  const length = Math.min(MAX_STEPS, Math.max(1, ...tops))
  return Array.from({ length }, (_, at) => ({ ...steps[0], level: at + 1 }))
}

/** Null where the hero is in error at that level, or never reaches it. */
export function heroAt(project: Project, tier: Tier, id: string, level: number): Sheet | null {
  const hero = tier.heroes.find((row) => row.id === id)
  if (!hero || level > (hero.maxLevel ?? level)) return null
  return unlessFaulty(() => {
    const member = { list: 'heroes' as const, id, count: 1, back: 0, path: ['heroes'] }
    const recruited = recruit(project.rules, project.castAt(tier, fromFloat(level)), member, 'basic')
    const ammo = recruited.weapon?.ammo.at(0) ?? null
    return sheetOf(project.rules, recruited, { ammo, terrain: null, model: null })
  })
}
