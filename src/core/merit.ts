import { measureInfo, type Measure } from './measures'

/** Whether a figure is a length that would pass for a quick win, though most of its fights are not won. */
export function isFalselyQuick(measure: Measure, win: number): boolean {
  const { unit, better } = measureInfo(measure)
  return unit === 'turns' && better === 'lower' && win < 0.5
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
