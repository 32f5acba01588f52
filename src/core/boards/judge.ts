import { mean, ROUNDING } from '../arithmetic'
import type { SolveOptions } from '../combat/options'
import { LEAD_MEASURES, type LeadMeasure } from '../lead-measures'
import { memoize } from '../memo'
import type { Thresholds } from '../project/resolved'
import { averagesOf, isMostlyDrawn, pairedAveragesOf } from './averages'
import type { Board, Choice } from './board'
import { boardOf } from './boards'
import type { BoardTier, CellResult } from './cell'
import { cellsInDoubt, contestsOf, finest, highest, leadsByAtLeast, leadsByMore } from './contest'
import { placingOf, shown, type Contest, type Placing, type Ruling } from './contest'
import { leadMeasureOf } from './lead'
import { reasonsAmong } from './sentences'
import { sumOfFights } from './verdicts'
import type { ColumnVerdict, ItemVerdict, Judged, Standing, Verdicts } from './verdicts'

export interface Judging {
  readonly thresholds: Thresholds
  readonly options: SolveOptions
  /** The same results in the same order, each with its `closerLook` where one could be had. */
  lookCloser(doubtful: readonly CellResult[]): Promise<readonly CellResult[]>
}

/** Judges a tier. Under `auto` it first has the cells sampled further whose error could flip a verdict. */
export async function judgeClosely(
  where: BoardTier,
  rough: readonly CellResult[],
  { thresholds, options, lookCloser }: Judging,
): Promise<Judged> {
  const mayDoubt = options.method === 'auto' && rough.some(({ method }) => method !== 'exact')
  // Reports for programs give the verdicts by win rate beside those by the lead measure.
  const measures = new Set<LeadMeasure>(mayDoubt ? ['win', leadMeasureOf(rough, thresholds)] : [])
  const contests = [...measures].flatMap((measure) => contestsOf(rough, thresholds, measure))
  const doubtful = [...new Set(cellsInDoubt(contests, thresholds))]
  const looks = doubtful.length > 0 ? await lookCloser(doubtful) : []
  const closer = new Map(doubtful.map((result, index) => [result, looks[index]]))
  const results = rough.map((result) => closer.get(result) ?? result)
  return { results, verdicts: judge(where, results, thresholds) }
}

/** `results` has every row against every column. */
export function judge(
  { board: id, tier }: BoardTier,
  results: readonly CellResult[],
  thresholds: Thresholds,
  measure: LeadMeasure = leadMeasureOf(results, thresholds),
): Verdicts {
  const board = boardOf(id)
  const contests = contestsOf(results, thresholds, measure)
  const realChoices = contests.filter(({ realChoice }) => realChoice.holds).length
  const inexact = results.filter(({ approximate }) => approximate)
  return {
    board: id,
    tier,
    measure,
    thresholds,
    standings: [
      ...judgeRows(board, contests, thresholds),
      ...(board.choices ?? []).flatMap((choice) => judgeChoice(choice, contests, thresholds)),
    ],
    columns: contests.map((contest) => judgeColumn(board, contest, thresholds)),
    realChoices,
    noChoice: realChoices > 0 ? null : whyNoChoice(contests),
    fights: sumOfFights(
      results.map(
        (result) =>
          board.fights?.(result) ?? { total: 1, distinct: 1, exact: Number(result.method === 'exact') },
      ),
    ),
    ...(inexact.length > 0 && { approximate: { cells: inexact.length, reasons: reasonsAmong(inexact) } }),
    summary: board.summarize?.(contests, thresholds),
  }
}

function whyNoChoice(contests: readonly Contest[]): Verdicts['noChoice'] {
  if (contests.length === 0) return 'empty'
  if (contests[0].results.length === 1) return 'oneRow'
  return contests.every(({ beatable }) => !beatable.holds) ? 'unbeaten' : 'alike'
}

function obstacleIn({ results, beatable }: Contest, limits: Thresholds): ColumnVerdict['obstacle'] {
  if (beatable.holds) return null
  if (results.some((result) => finest(result, 'win').value > limits.beatable + ROUNDING)) return 'cost'
  return results.some(isMostlyDrawn) ? 'draw' : 'defeat'
}

function judgeColumn({ traits = [] }: Board, contest: Contest, limits: Thresholds): ColumnVerdict {
  const { column, results, measure, realChoice } = contest
  const rulings = traits.flatMap((trait) => {
    const sides = trait.sides(results, measure)
    return sides ? { id: trait.id, ...leadsByMore(...sides, limits.tolerance) } : []
  })
  const best = highest(results.map((result) => ({ row: result.row, ...shown(result, measure) })))
  return {
    id: column,
    average: mean(results.map((result) => shown(result, measure).value)),
    averages: averagesOf(results),
    ...pairedAveragesOf(results),
    best: best.value,
    bestRow: best.row,
    beatable: contest.beatable.holds,
    obstacle: obstacleIn(contest, limits),
    draws: results.filter(isMostlyDrawn).length,
    realChoice: realChoice.holds,
    traits: rulings.filter(({ holds }) => holds).map(({ id }) => id),
    inDoubt: [realChoice, ...rulings].some(({ inDoubt }) => inDoubt),
  }
}

function judgeRows({ rows: list }: Board, contests: readonly Contest[], limits: Thresholds): Standing[] {
  const rows = new Map<
    string,
    { placings: Placing[]; cells: CellResult[]; onlyBest: number; draws: number }
  >()
  for (const contest of contests) {
    const { results, measure, leader, top, realChoice } = contest
    for (const result of results) {
      const row = memoize(rows, result.row, () => ({ placings: [], cells: [], onlyBest: 0, draws: 0 }))
      row.placings.push(placingOf(finest(result, measure), contest, limits))
      row.cells.push(result)
      if (realChoice.holds && isMostlyDrawn(result)) row.draws++
    }
    const isAlone = results.every(
      (result) => result === leader || leadsByAtLeast(top, finest(result, measure), limits.tolerance).holds,
    )
    if (realChoice.holds && isAlone) rows.get(leader.row)!.onlyBest++
  }
  return Array.from(rows, ([id, { placings, cells, ...counts }]) => {
    const average = mean(cells.map((cell) => shown(cell, contests[0].measure).value))
    const figures = { average, withBestRow: average, averages: averagesOf(cells), ...pairedAveragesOf(cells) }
    return { list, id, ...judgeItem(placings, limits), ...counts, ...figures }
  })
}

function judgeChoice(choice: Choice, contests: readonly Contest[], limits: Thresholds): Standing[] {
  const entries = contests.map(({ results, measure }) => results.map((one) => choice.entries(one, measure)))
  const items = entries[0]?.[0] ?? []
  const all = contests.flatMap(({ results }) => results)
  const byMeasure = LEAD_MEASURES.map((measure) => ({
    measure,
    cells: all.map((one) => choice.entries(one, measure)),
  }))
  return items.map(({ id }, index) => {
    const columns = entries.map((column) => column.map((cell) => cell[index]))
    const placings = contests.map((contest, at) => placingOf(highest(columns[at]), contest, limits))
    return {
      list: choice.list,
      id,
      // Unlike a row, it need not be far behind to be almost never worth using.
      ...judgeItem(placings, { ...limits, mostlyBehind: 0 }),
      ...(items.length === 1 && { dominant: false, almostNever: false, inDoubt: false }),
      onlyBest: 0,
      draws: 0,
      averages: Object.fromEntries(
        byMeasure.map(({ measure, cells }) => [measure, mean(cells.map((cell) => cell[index].value))]),
      ),
      average: mean(columns.map((column) => mean(column.map(({ value }) => value)))),
      withBestRow: mean(columns.map((column) => highest(column).value)),
    }
  })
}

type Tally = Pick<Standing, ItemVerdict | 'amongBest' | 'farBehind'>

function judgeItem(placings: readonly Placing[], limits: Thresholds): Tally & { inDoubt: boolean } {
  const asItStands = tally(placings, limits, 0)
  const inDoubt = [tally(placings, limits, 1), tally(placings, limits, -1)].some(
    ({ dominant, almostNever }) => dominant !== asItStands.dominant || almostNever !== asItStands.almostNever,
  )
  return { ...asItStands, inDoubt }
}

/** A `lean` of 1 settles every doubt in the item's favour, and −1 against it. */
function tally(placings: readonly Placing[], limits: Thresholds, lean: number): Tally {
  const goes = ({ holds, inDoubt }: Ruling, favour: number): boolean =>
    inDoubt && favour !== 0 ? favour > 0 : holds
  const counted = placings.filter(({ counts, amongBest }) =>
    goes(counts, goes(amongBest, lean) ? lean : -lean),
  )
  const amongBest = counted.filter((placing) => goes(placing.amongBest, lean)).length
  const farBehind = counted.filter((placing) => goes(placing.farBehind, -lean)).length
  const dominant = amongBest / counted.length >= limits.dominant - ROUNDING
  const almostNever =
    amongBest / counted.length <= limits.almostNever + ROUNDING &&
    farBehind / counted.length >= limits.mostlyBehind - ROUNDING
  return { amongBest, farBehind, dominant, almostNever }
}
