/** How results moved between two sweeps that have the same ids. */
import { ROUNDING } from '../arithmetic'
import type { Item } from '../boards/board'
import { boardOf, DEFAULT_BOARD } from '../boards/boards'
import { cellId, cellOf, figureOf, tierId } from '../boards/cell'
import type { BoardId, BoardTier, Cell, CellResult, Solution } from '../boards/cell'
import { groupBy } from '../collections'
import { CELL_MEASURES, isLeftover, isShare, type Estimate, type Measure } from '../measures'
import { isFalselyQuick } from '../merit'
import { listOn, type Axis } from './axes'
import { hasMoved, isReal, meanMovement, movementOf, shows, sizeOf, type Movement } from './movement'

/** The measures in which a change is reported. The first that moved enough to show is used. */
export const TELLING_MEASURES: readonly Measure[] = ['win', 'healthLeft', 'turnsToWin']

/** How one measure of one cell moved. */
export interface Shift extends Cell, Movement {
  readonly measure: Measure
}

/** A row's or a column's mean over the cells that both versions have in one tier, from the player's side. */
export interface Mover extends BoardTier, Item, Movement {
  readonly measure: Measure
  readonly matchups: number
  /** How many are in the mean. A length counts only where both versions mostly win. */
  readonly counted: number
  /** How many the later version mostly fails to win, where that keeps them out of the mean. */
  readonly unwon: number
}

export type CellMatch = readonly [before: CellResult, after: CellResult]

/** The measures by which a matchup counts as moved. Every sweep has them. */
export function outcomesOf(board: BoardId): Measure[] {
  return CELL_MEASURES.filter((measure) => boardOf(board).measures.includes(measure))
}

/** What else a battle can cost: fallen heroes, counters and supplies. */
function costsOf(match: CellMatch): Measure[] {
  const held = new Set(match.flatMap(({ measures }) => Object.keys(measures) as Measure[]))
  return [...held].filter((measure) => measure === 'allStanding' || isLeftover(measure))
}

/** A figure that may be averaged and ranked. Null for the length of a fight that is mostly not won. */
export function fairFigure(solution: Solution, measure: Measure): Estimate | null {
  return isFalselyQuick(measure, solution.measures.win.value) ? null : figureOf(solution, measure)
}

export function fairMovement(match: CellMatch, measure: Measure): Movement | null {
  const [before, after] = match.map((result) => fairFigure(result, measure))
  return before && after && movementOf(before, after)
}

/** The cells that both sweeps have. */
export function matchCells(before: Iterable<CellResult>, after: Iterable<CellResult>): CellMatch[] {
  const earlier = new Map(Array.from(before, (result) => [cellId(result), result]))
  return [...after].flatMap((now): CellMatch[] => {
    const was = earlier.get(cellId(now))
    return was ? [[was, now]] : []
  })
}

interface Weighed {
  readonly shift: Shift
  readonly weight: number
}

/** A share's weight is the size of its move. Any other measure's is its relative change, times the lower win rate. */
function movesIn([was, now]: CellMatch, measures: readonly Measure[]): Weighed[] {
  const won = Math.min(was.measures.win.value, now.measures.win.value)
  return measures.flatMap((measure) => {
    const [before, after] = [figureOf(was, measure), figureOf(now, measure)]
    const movement = before && after && movementOf(before, after)
    if (!movement || !hasMoved(movement)) return []
    const scale = isShare(measure) ? 1 : won / Math.max(movement.before, movement.after)
    return { shift: { ...cellOf(now), measure, ...movement }, weight: sizeOf(movement) * scale }
  })
}

const largestFirst = (a: Movement, b: Movement): number => sizeOf(b) - sizeOf(a)

/** Counters and supplies come last: one potion more may be twice as many, and still decide nothing. */
function heaviestFirst(moves: Weighed[]): Shift[] {
  const rank = ({ shift }: Weighed): number => Number(isLeftover(shift.measure))
  return moves.sort((a, b) => rank(a) - rank(b) || b.weight - a.weight).map(({ shift }) => shift)
}

/** Whether a cell's lengths say nothing of how quickly it is won, as either version mostly is not. */
export function isUnwon(match: CellMatch, measure: Measure): boolean {
  return match.some(({ measures }) => isFalselyQuick(measure, measures.win.value))
}

/** Each cell in which one measure moved, the largest move first. A length counts only where both versions mostly win. */
export function shiftsOf(matches: readonly CellMatch[], measure: Measure = 'win'): Shift[] {
  return heaviestFirst(matches.flatMap((match) => (isUnwon(match, measure) ? [] : movesIn(match, [measure]))))
}

/** Each cell and outcome that moved by more than noise, the largest move first. `also` adds a measure. */
export function allShifts(matches: readonly CellMatch[], also?: Measure): Shift[] {
  const moves = matches.flatMap((match) =>
    movesIn(match, [...new Set(outcomesOf(match[1].board).concat(costsOf(match), also ?? []))]),
  )
  return heaviestFirst(moves.filter(({ shift }) => isReal(shift)))
}

/** Each cell in which any outcome moved, once, by the one that moved most. It is noise only if all are. */
export function leadingShifts(matches: readonly CellMatch[]): Shift[] {
  return heaviestFirst(
    matches.flatMap((match) => {
      const moves = movesIn(match, outcomesOf(match[1].board))
      const real = moves.filter(({ shift }) => !shift.noise)
      // Fallen heroes, counters and supplies lead only where no outcome moved.
      if (real.length === 0) real.push(...movesIn(match, costsOf(match)).filter(({ shift }) => !shift.noise))
      if (real.length === 0) return moves.slice(0, 1)
      // On a tie draws lead, so that wins which became draws do not read as defeats. Otherwise wins lead.
      real.sort((a, b) => Number(b.shift.measure === 'draw') - Number(a.shift.measure === 'draw'))
      return real.reduce((most, next) => (next.weight > most.weight + 2 * ROUNDING ? next : most))
    }),
  )
}

/** `lead`, unless nothing shows in it and something does in another measure. */
export function tellingMeasure(matches: readonly CellMatch[], lead: Measure): Measure {
  const showsIn = (measure: Measure): boolean =>
    matches.some((match) => {
      const movement = fairMovement(match, measure)
      return movement !== null && shows(measure, movement)
    })
  return [lead, ...TELLING_MEASURES].find(showsIn) ?? lead
}

/** Every row or every column, moved or not, the largest move first. */
export function moversOf(matches: readonly CellMatch[], axis: Axis, measure: Measure): Mover[] {
  const lines = groupBy(matches, ([, now]) => `${tierId(now)}:${now[axis]}`)
  return Array.from(lines.values(), (line): Mover => {
    const { board, tier, [axis]: id } = line[0][1]
    const movements = line.flatMap((match) => fairMovement(match, measure) ?? [])
    return {
      board,
      list: listOn(board, axis),
      id,
      tier,
      measure,
      matchups: line.length,
      counted: movements.length,
      unwon: line.filter(([, now]) => !fairFigure(now, measure)).length,
      ...meanMovement(movements),
    }
  }).sort(largestFirst)
}

/** What a ranking of one tier lists: its rows, unless a lone party leaves only its opponents to tell apart. */
export function rankedAxis(matches: readonly CellMatch[]): Axis {
  const isLone = matches.every(([{ board, row }]) => row === matches[0][0].row && board !== DEFAULT_BOARD)
  return isLone && matches.length > 0 ? 'column' : 'row'
}

/** The rows and columns whose mean moved by more than noise, the largest move first. */
export function biggestMovers(matches: readonly CellMatch[], measure: Measure = 'win'): Mover[] {
  // Where a list meets itself, an item's column only mirrors its row.
  const ofTwoLists = matches.filter(([{ board }]) => listOn(board, 'row') !== listOn(board, 'column'))
  return [...moversOf(matches, 'row', measure), ...moversOf(ofTwoLists, 'column', measure)]
    .filter(isReal)
    .sort(largestFirst)
}

/** What a mean of lengths leaves out: "2 of 5 mostly not won". Empty where it leaves out nothing. */
export function unwonText({ unwon, matchups }: Pick<Mover, 'unwon' | 'matchups'>): string {
  if (unwon === 0) return ''
  return `${unwon < matchups ? `${unwon} of ${matchups} ` : ''}mostly not won`
}
