/** How results moved between two sweeps that have the same ids. */
import { ROUNDING, sumOf } from '../arithmetic'
import type { Estimate } from '../measures'
import { memoize } from '../memo'
import type { Pair, PairResult } from '../boards/gear/detail'

/** A sampled shift within this many standard errors may be chance alone. */
export const NOISE_ERRORS = 2

export interface Movement {
  readonly before: number
  readonly after: number
  /** Of the difference. 0 where both are exact. */
  readonly standardError: number
  /** True for a sampled shift that is within its noise. */
  readonly noise: boolean
}

export interface Shift extends Pair, Movement {}

/** A weapon's or an enemy's mean over the matchups that both versions have in one tier. Always the player's wins. */
export interface Mover extends Movement {
  readonly list: 'weapons' | 'enemies'
  readonly id: string
  readonly tier: number
}

export type PairMatch = readonly [before: PairResult, after: PairResult]

export function sizeOf({ before, after }: Pick<Movement, 'before' | 'after'>): number {
  return Math.abs(after - before)
}

export function hasMoved(movement: Pick<Movement, 'before' | 'after'>): boolean {
  return sizeOf(movement) > ROUNDING
}

function judged(before: number, after: number, standardError: number): Movement {
  const size = Math.abs(after - before)
  return { before, after, standardError, noise: size > ROUNDING && size <= NOISE_ERRORS * standardError }
}

export function movementOf(before: Estimate, after: Estimate): Movement {
  // A fight is seeded from its content, so one that did not change has the same error on both sides.
  const error = before.value === after.value ? 0 : Math.hypot(before.standardError, after.standardError)
  return judged(before.value, after.value, error)
}

export function meanMovement(movements: readonly Movement[]): Movement {
  const sum = (part: (movement: Movement) => number): number => sumOf(movements.map(part))
  const count = movements.length || 1
  return judged(
    sum(({ before }) => before) / count,
    sum(({ after }) => after) / count,
    Math.sqrt(sum(({ standardError }) => standardError ** 2)) / count,
  )
}

/** The matchups that both sweeps have. */
export function matchPairs(before: Iterable<PairResult>, after: Iterable<PairResult>): PairMatch[] {
  const keyOf = ({ tier, weapon, enemy }: Pair): string => JSON.stringify([tier, weapon, enemy])
  const earlier = new Map(Array.from(before, (pair) => [keyOf(pair), pair]))
  return [...after].flatMap((pair): PairMatch[] => {
    const was = earlier.get(keyOf(pair))
    return was ? [[was, pair]] : []
  })
}

/** Each win rate with the best armor that moved, the largest first. */
export function shiftsOf(matches: readonly PairMatch[]): Shift[] {
  return matches
    .map(([was, { tier, weapon, enemy, best }]) => ({ tier, weapon, enemy, ...movementOf(was.best, best) }))
    .filter(hasMoved)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
}

/** Every weapon or every enemy, moved or not, the largest move first. */
export function moversOf(matches: readonly PairMatch[], list: Mover['list']): Mover[] {
  const groups = new Map<string, { id: string; tier: number; movements: Movement[] }>()
  for (const [was, { tier, weapon, enemy, best }] of matches) {
    const id = list === 'weapons' ? weapon : enemy
    const group = memoize(groups, `${tier}:${id}`, () => ({ id, tier, movements: [] }))
    group.movements.push(movementOf(was.best, best))
  }
  return Array.from(groups.values(), ({ movements, ...who }) => ({
    list,
    ...who,
    ...meanMovement(movements),
  })).sort((a, b) => sizeOf(b) - sizeOf(a))
}

/** The weapons and enemies whose mean moved by more than noise, the largest move first. */
export function biggestMovers(matches: readonly PairMatch[]): Mover[] {
  return [...moversOf(matches, 'weapons'), ...moversOf(matches, 'enemies')]
    .filter((mover) => hasMoved(mover) && !mover.noise)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
}
