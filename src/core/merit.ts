import { mean, ROUNDING, sumOf } from './arithmetic'
import { measureInfo, type Measure } from './measures'

/** More often than not. */
export const MOSTLY = 0.5

export function ranksBySpeed(measure: Measure): boolean {
  const { unit, better } = measureInfo(measure)
  return unit === 'turns' && better === 'lower'
}

/** Whether a figure is a length that would pass for a quick win, though most of its fights are not won. */
export function isFalselyQuick(measure: Measure, win: number): boolean {
  return ranksBySpeed(measure) && win < MOSTLY - ROUNDING
}

/** Far longer than any fight, and small enough to leave room for a win rate's digits. */
const NEVER = 1e7

/**
 * What to rank a matchup by: the higher, the better for the player. A fight that is mostly lost
 * comes after every length that is mostly won, by its win rate. A missing figure comes last.
 */
export function meritOf(measure: Measure, value: number | null | undefined, win: number): number {
  if (value === null || value === undefined) return -2 * NEVER
  if (isFalselyQuick(measure, win)) return win - NEVER
  return measureInfo(measure).better === 'higher' ? value : -value
}

/**
 * The mean over matchups, or null where none has a figure. Turns to win is the mean of the fights
 * that are won, so that a rare lucky win hardly counts.
 */
export function meanOver(
  measure: Measure,
  matchups: readonly { readonly value: number | null; readonly win: number }[],
): number | null {
  const known = matchups.flatMap(({ value, win }) => (value === null ? [] : { value, win }))
  if (known.length === 0) return null
  const wins = sumOf(known.map(({ win }) => win))
  if (measure !== 'turnsToWin' || wins === 0) return mean(known.map(({ value }) => value))
  return sumOf(known.map(({ value, win }) => value * win)) / wins
}
