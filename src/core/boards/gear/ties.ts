/** Armor goes by win chance, then by health left, then by turns to die. Figures within rounding tie. */
import { ROUNDING } from '../../arithmetic'
import type { Rating } from './detail'

/** Positive where the first of two is ahead, given its lead in each measure. */
export function leadOf(inWins: number, inHealth: number): number {
  if (Math.abs(inWins) > ROUNDING) return inWins
  return Math.abs(inHealth) > ROUNDING ? inHealth : 0
}

export function compareRatings(a: Rating, b: Rating): number {
  return leadOf(a.value - b.value, a.healthLeft.value - b.healthLeft.value)
}

/** The one that lasts longest, or shortest for a `sign` of −1. The first wins a tie, and where any has no figure. */
export function longestLived(
  tied: readonly number[],
  sign: 1 | -1,
  survivalOf: (profile: number) => number | null,
): number {
  if (tied.length === 1) return tied[0]
  let [leader, most] = [tied[0], -Infinity]
  for (const profile of tied) {
    const turns = survivalOf(profile)
    if (turns === null) return tied[0]
    if (sign * turns > most + ROUNDING) [leader, most] = [profile, sign * turns]
  }
  return leader
}
