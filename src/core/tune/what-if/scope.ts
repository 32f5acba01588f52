import { mean } from '../../arithmetic'
import { boardOf } from '../../boards/boards'
import { cellsOf, type BoardTier, type Grid } from '../../boards/cell'
import { nounsOf } from '../../boards/nouns'
import { differenceOf, meanEstimate } from '../../estimates'
import { measureInfo, type Measure, type Estimate } from '../../measures'
import { isFalselyQuick, meanOver } from '../../merit'
import { InputError } from '../../problem'
import { LISTS, type ListName } from '../../project/fields'
import type { Thresholds } from '../../project/resolved'
import type { NameOf } from '../../project/rows'
import { bestOf } from '../goals/best-row'
import type { Results } from '../goals/outcome'
import { isSlow } from '../rough'

/** The results that a what-if follows, in the board's usual variant. Null stands for every row, or every column. */
export interface Scope extends BoardTier {
  readonly row: string | null
  readonly column: string | null
  readonly measure: Measure
}

export interface ScopeReading {
  /** The best row's value against one column, averaged over the columns. Null where no fight is won. */
  readonly headline: number | null
  /** The headline is a length of fights that are mostly not won. */
  readonly isLost: boolean
  /** The turn limit cut it short. */
  readonly atLeast?: true
  /** Some of its fights were sampled, so none of its figures is certain. */
  readonly isSampled: boolean
  /** For battles: the headline with its error. Some values of a range may be solved exactly, and others sampled. */
  readonly estimate?: Estimate
  /** One for each of `linesOf`. Null where it would pass for a quick win and is none. */
  readonly lines: readonly (number | null)[]
}

/** `whole` is the scope's tier, and `name` is that tier's. */
export function narrowed(whole: Grid, { row, column }: Scope, name: string): Grid {
  const rows = whole.rows.filter((id) => id === (row ?? id))
  const columns = whole.columns.filter((id) => id === (column ?? id))
  if (rows.length * columns.length === 0) throw new InputError(`${name} has no such matchup. Choose another.`)
  return { ...whole, rows, columns }
}

/** What is drawn beside the headline: one row's columns, or else the rows. A single matchup needs none. */
export function linesOf({ board, rows, columns }: Grid): { list: ListName; ids: readonly string[] } {
  if (rows.length > 1) return { list: boardOf(board).rows, ids: rows }
  return { list: boardOf(board).columns, ids: columns.length > 1 ? columns : [] }
}

interface Fought extends Partial<Omit<Estimate, 'value'>> {
  readonly value: number | null
  readonly win: number
}

export async function readScope(
  results: Results,
  grid: Grid,
  measure: Measure,
  limits: Thresholds,
): Promise<ScopeReading> {
  const byColumn: Fought[][] = []
  const withBestRow: Fought[] = []
  for (const column of grid.columns) {
    const cells = cellsOf({ ...grid, columns: [column] })
    const wins = await results.measure(cells, { measure: 'win' })
    const fought = (await results.measure(cells, { measure })).map((figure, at): Fought => ({
      value: null,
      ...figure,
      win: wins[at]?.value ?? 0,
    }))
    byColumn.push(fought)
    withBestRow.push(fought[cells.indexOf(await bestOf(cells, { measure }, results, limits))])
  }
  const isLost = (some: readonly Fought[]): boolean =>
    isFalselyQuick(measure, mean(some.map(({ win }) => win)))
  const lines = linesOf(grid).ids.map((_, at) => {
    const own = grid.rows.length > 1 ? byColumn.map((fought) => fought[at]) : byColumn[at]
    return isLost(own) ? null : meanOver(measure, own)
  })
  const bound = withBestRow.some(({ atLeast }) => atLeast) && { atLeast: true as const }
  const mixed = meanEstimate(
    withBestRow.flatMap(({ value, standardError = 0, batches }) =>
      value === null ? [] : { value, standardError, batches },
    ),
  )
  return {
    headline: meanOver(measure, withBestRow),
    isLost: isLost(withBestRow),
    isSampled: byColumn.flat().some(({ standardError }) => standardError),
    lines,
    ...bound,
    ...(isSlow(grid.board) && { estimate: mixed }),
  }
}

/** How the headline moves between two versions, with the paired error where they have one. */
export function changeBetween(now: ScopeReading, then: ScopeReading): Estimate | null {
  if (now.headline === null || then.headline === null) return null
  const paired = now.estimate && then.estimate && differenceOf(now.estimate, then.estimate)
  return { value: then.headline - now.headline, standardError: paired?.standardError ?? 0 }
}

/** "Knife", "Best weapon". */
export function scopeRowName({ board, row }: Scope, nameOf: NameOf): string {
  const { rows } = boardOf(board)
  return row === null ? `Best ${LISTS[rows].singular}` : nameOf(rows, row)
}

/** "Knife against Wolf", "Best weapon, averaged over enemies". */
export function headlineName(scope: Scope, nameOf: NameOf): string {
  const [who, { columns }] = [scopeRowName(scope, nameOf), boardOf(scope.board)]
  return scope.column === null
    ? `${who}, averaged over ${nounsOf(columns).many}`
    : `${who} against ${nameOf(columns, scope.column)}`
}

export function scopeTitle(scope: Scope, nameOf: NameOf): string {
  const board = boardOf(scope.board)
  return `${measureInfo(scope.measure).label} with ${board.describe(board.usualVariant, nameOf)}: ${headlineName(scope, nameOf)}`
}
