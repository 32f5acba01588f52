/** How results moved between two sweeps that have the same ids. */
import { ROUNDING, sumOf } from '../arithmetic'
import type { Item } from '../boards/board'
import { cellId, cellOf, tierId, type BoardTier, type Cell, type CellResult } from '../boards/cell'
import { shown } from '../boards/contest'
import type { Estimate, Measure } from '../measures'
import { memoize } from '../memo'
import { AXES, listOn, type Axis } from './axes'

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

export interface Shift extends Cell, Movement {}

/** A row's or a column's mean over the cells that both versions have in one tier, from the player's side. */
export interface Mover extends BoardTier, Item, Movement {}

export type CellMatch = readonly [before: CellResult, after: CellResult]

export function sizeOf({ before, after }: Pick<Movement, 'before' | 'after'>): number {
  return Math.abs(after - before)
}

export function hasMoved(movement: Pick<Movement, 'before' | 'after'>): boolean {
  return sizeOf(movement) > ROUNDING
}

export function isReal(movement: Movement): boolean {
  return hasMoved(movement) && !movement.noise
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

/** The cells that both sweeps have. */
export function matchCells(before: Iterable<CellResult>, after: Iterable<CellResult>): CellMatch[] {
  const earlier = new Map(Array.from(before, (result) => [cellId(result), result]))
  return [...after].flatMap((now): CellMatch[] => {
    const was = earlier.get(cellId(now))
    return was ? [[was, now]] : []
  })
}

export function shiftOf([was, now]: CellMatch, measure: Measure): Shift {
  return { ...cellOf(now), ...movementOf(shown(was, measure), shown(now, measure)) }
}

const largestFirst = (a: Movement, b: Movement): number => sizeOf(b) - sizeOf(a)

/** Each cell that moved, the largest move first. */
export function shiftsOf(matches: readonly CellMatch[], measure: Measure = 'win'): Shift[] {
  return matches
    .map((match) => shiftOf(match, measure))
    .filter(hasMoved)
    .sort(largestFirst)
}

/** Every row or every column, moved or not, the largest move first. */
export function moversOf(matches: readonly CellMatch[], axis: Axis, measure: Measure): Mover[] {
  const lines = new Map<string, Shift[]>()
  for (const shift of matches.map((match) => shiftOf(match, measure)))
    memoize(lines, `${tierId(shift)}:${shift[axis]}`, () => []).push(shift)
  return Array.from(lines.values(), (shifts) => {
    const { board, tier, [axis]: id } = shifts[0]
    return { board, list: listOn(board, axis), id, tier, ...meanMovement(shifts) }
  }).sort(largestFirst)
}

/** The rows and columns whose mean moved by more than noise, the largest move first. */
export function biggestMovers(matches: readonly CellMatch[], measure: Measure = 'win'): Mover[] {
  return AXES.flatMap((axis) => moversOf(matches, axis, measure))
    .filter(isReal)
    .sort(largestFirst)
}
