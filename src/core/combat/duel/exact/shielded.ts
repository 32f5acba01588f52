/** Solves a fight whose shields count as health, as one with that much more health. */
import type { Course } from '../course'
import type { Fight } from '../fight'
import { exactScoreOf, type Score } from '../score'
import { addWeight } from '../../shots/distribution'
import { PLAYER } from '../../variables'

/**
 * What is left of health and shield together, less what is left of the shield, is the health. And the shield
 * alone fares as a player would who had only that much health.
 */
export function scoreWithShields(fight: Fight, solve: (fight: Fight) => Score | null): Score | null {
  const pooled = fight.withShieldsAsHealth()
  const score = solve(pooled)
  const [health, pool] = [fight.maxHealth[PLAYER], pooled.maxHealth[PLAYER]]
  if (!score || pool === health) return score
  const ofShield = solve(pooled.withPlayerHealth(pool - health))
  if (!ofShield) return null
  const healthLeft = (score.healthLeft * pool - ofShield.healthLeft * (pool - health)) / health
  return exactScoreOf(score.win, score.draw, healthLeft, score.winTurns)
}

export function courseWithShields(fight: Fight, solve: (fight: Fight) => Course | null): Course | null {
  const pooled = fight.withShieldsAsHealth()
  const course = solve(pooled)
  const [health, pool] = [fight.maxHealth[PLAYER], pooled.maxHealth[PLAYER]]
  if (!course || pool === health) return course
  const healthLeft = new Map<number, number>()
  for (const [share, chance] of course.healthLeft)
    addWeight(healthLeft, Math.min(health, Math.round(share * pool)) / health, chance)
  return { ...course, healthLeft }
}
