/** The sweep's results, row by row, as the editors show them beside the numbers. */
import type { Item } from '../boards/board'
import { boardOf, BOARDS } from '../boards/boards'
import type { BoardTier, CellResult } from '../boards/cell'
import { shown } from '../boards/contest'
import { nounsOf } from '../boards/nouns'
import { badgesOf } from '../boards/tables'
import type { ShortVerdict } from '../boards/verdict-table'
import { restsOnSamples, standingsOf, type Standing, type Verdicts } from '../boards/verdicts'
import { differenceOf, exceedsError } from '../estimates'
import type { LeadMeasure } from '../lead-measures'
import type { Figures, Measure } from '../measures'

export interface RowStanding extends ShortVerdict, BoardTier {
  readonly measure: LeadMeasure
  /** By that measure. */
  readonly average: number
  readonly isSampled: boolean
  readonly paired?: Figures
  /** Some battles of its tier leave out something that the game does. */
  readonly isApproximate: boolean
}

export interface RowMatchup {
  readonly cell: CellResult
  readonly value: number
}

export const JUDGED_LISTS: readonly string[] = BOARDS.flatMap(
  ({ rows, columns, choices = [], extras = [] }) => [
    rows,
    columns,
    ...[...choices, ...extras].map(({ list }) => list),
  ],
)

const OBSTACLES = { defeat: 'Unbeatable', draw: 'Mostly draws', cost: 'Barely beaten' }

function inShort(standing: Standing, realChoices: number): ShortVerdict {
  const { id, averages, dominant, almostNever, amongBest, inDoubt } = standing
  if (!dominant && !almostNever) {
    const verdict = realChoices === 0 ? 'No real choice' : `Best vs ${amongBest} of ${realChoices}`
    return { id, averages, verdict, tone: 'neutral' }
  }
  const verdict = badgesOf(standing)[0].label + (inDoubt ? '?' : '')
  return { id, averages, verdict, tone: inDoubt ? 'warning' : dominant ? 'gain' : 'loss' }
}

function shortVerdicts(verdicts: Verdicts, list: string): ShortVerdict[] {
  const board = boardOf(verdicts.board)
  if (list === board.columns && list !== board.rows) {
    return verdicts.columns.map(({ id, averages, realChoice, obstacle }) => ({
      id,
      averages,
      verdict: obstacle ? OBSTACLES[obstacle] : realChoice ? 'Real choice' : `Any ${nounsOf(board.rows).one}`,
      tone: obstacle ? 'warning' : 'neutral',
    }))
  }
  return (
    board.extras?.find((extra) => extra.list === list)?.shortVerdicts(verdicts) ??
    standingsOf(verdicts, list).map((standing) => inShort(standing, verdicts.realChoices))
  )
}

/** By id. A row stands as it does on the preferred board and then in the preferred tier, else in its first. */
export function rowStandings(
  all: readonly Verdicts[],
  list: string,
  preferred: BoardTier,
): Map<string, RowStanding> {
  const byId = new Map<string, RowStanding>()
  const distance = ({ board, tier }: BoardTier): number =>
    2 * Number(board !== preferred.board) + Number(tier !== preferred.tier)
  const order = ({ board }: BoardTier): number => BOARDS.indexOf(boardOf(board))
  for (const verdicts of all.toSorted(
    (a, b) => distance(a) - distance(b) || order(a) - order(b) || a.tier - b.tier,
  )) {
    const { board, tier, measure } = verdicts
    const isColumn = list === boardOf(board).columns && list !== boardOf(board).rows
    const judged = isColumn ? verdicts.columns : standingsOf(verdicts, list)
    const paired = new Map(judged.map((each) => [each.id, each.paired]))
    for (const standing of shortVerdicts(verdicts, list)) {
      if (!byId.has(standing.id))
        byId.set(standing.id, {
          ...standing,
          board,
          tier,
          measure,
          paired: paired.get(standing.id),
          isSampled: restsOnSamples(verdicts),
          isApproximate: verdicts.approximate !== undefined,
          average: standing.averages[measure] ?? 0,
        })
    }
  }
  return byId
}

/** How far a row's average has moved, by the measure that leads now. A move within its error is 0. */
export function shiftBetween(was: RowStanding, now: RowStanding): number | null {
  const [before, after] = [was, now].map(({ paired }) => paired?.[now.measure])
  if (before && after && !exceedsError(differenceOf(before, after))) return 0
  const earlier = was.averages[now.measure] ?? null
  return earlier === null ? null : now.average - earlier
}

function valueWith(cell: CellResult, measure: Measure, { list, id }: Item): number | undefined {
  const { rows, columns, choices = [], extras = [] } = boardOf(cell.board)
  if (list === rows || list === columns)
    return id === (list === rows ? cell.row : cell.column) ? shown(cell, measure).value : undefined
  const entries = [...choices, ...extras].find((each) => each.list === list)?.entries(cell, measure)
  return entries?.find((entry) => entry.id === id)?.value
}

/** An item's matchups in one tier, from the player's best to the player's worst. */
export function matchupsOf(
  results: Iterable<CellResult>,
  { board, tier, measure }: Pick<RowStanding, 'board' | 'tier' | 'measure'>,
  item: Item,
): RowMatchup[] {
  const matchups: RowMatchup[] = []
  for (const cell of results) {
    const value = cell.tier === tier && cell.board === board ? valueWith(cell, measure, item) : undefined
    if (value !== undefined) matchups.push({ cell, value })
  }
  const names = ({ cell }: RowMatchup): string => `${cell.column} ${cell.row}`
  return matchups.sort((a, b) => b.value - a.value || names(a).localeCompare(names(b)))
}
