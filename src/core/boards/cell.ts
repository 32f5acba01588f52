import type { Method } from '../combat/options'
import { isLeftover, type Estimate, type Figures, type Measure } from '../measures'

export type BoardId = string

/** One tier of one board: what a heatmap shows, and what verdicts speak of. */
export interface BoardTier {
  readonly board: BoardId
  readonly tier: number
}

/** One row against one column, by their ids. It is the unit of scheduling and of caching. */
export interface Cell extends BoardTier {
  readonly row: string
  readonly column: string
}

/** Some or all of a tier's rows and columns, in the project's order. */
export interface Grid extends BoardTier {
  readonly rows: readonly string[]
  readonly columns: readonly string[]
}

/**
 * What solving a cell gives. It is plain data, as it crosses between processes and is cached.
 * It names neither its row nor its column, so cells with the same content can share one.
 */
export interface Solution<Detail = unknown> {
  /** `sampled` if any part of it was. */
  readonly method: Exclude<Method, 'auto'>
  /** In the board's usual variant. */
  readonly measures: Figures & { readonly win: Estimate }
  /** Finer estimates, made where an error could flip a verdict. Only verdicts read them. */
  readonly closerLook?: Figures
  /** What the game does here that is left out. Absent where nothing is. */
  readonly approximate?: readonly string[]
  /** A rough result, which stands in until the cell's own comes. */
  readonly isSketch?: true
  /** Only the board that made it reads this. */
  readonly detail: Detail
}

export interface CellResult<Detail = unknown> extends Cell, Solution<Detail> {}

/** A way of fighting a board's cells, such as in the worst armor. Only that board knows what it means. */
export interface Variant {
  readonly kind: string
}

/** One measure of one cell. */
export interface Reading extends Estimate {
  /** Exactly what was fought, such as the pieces of the best armor. Absent for an average. */
  readonly variant?: Variant
}

/** One of the figures that a solution holds. A side has none left of a supply that it never had. */
export function figureOf({ measures }: Solution, measure: Measure): Estimate | null {
  return measures[measure] ?? (isLeftover(measure) ? { value: 0, standardError: 0 } : null)
}

export function tierId({ board, tier }: BoardTier): string {
  return `${board}:${tier}`
}

export function cellId({ board, tier, row, column }: Cell): string {
  return `${board}:${tier}:${row.length}:${row}:${column}`
}

/** Without whatever else the object holds. */
export function cellOf({ board, tier, row, column }: Cell): Cell {
  return { board, tier, row, column }
}

export function resultAt<Detail>(cell: Cell, solution: Solution<Detail>): CellResult<Detail> {
  return { ...solution, ...cellOf(cell) }
}

/** Column by column, as the cells of one column share most of their work. */
export function cellsOf({ board, tier, rows, columns }: Grid): Cell[] {
  return columns.flatMap((column) => rows.map((row) => ({ board, tier, row, column })))
}

export function hasCell(grid: Grid, cell: Cell): boolean {
  return tierId(grid) === tierId(cell) && grid.rows.includes(cell.row) && grid.columns.includes(cell.column)
}

/** The wanted row and column, with the first in place of one that the grid lacks. Null in an empty grid. */
export function nearestCell({ board, tier, rows, columns }: Grid, wanted: Partial<Cell>): Cell | null {
  const row = rows.find((id) => id === wanted.row) ?? rows.at(0)
  const column = columns.find((id) => id === wanted.column) ?? columns.at(0)
  return row === undefined || column === undefined ? null : { board, tier, row, column }
}
