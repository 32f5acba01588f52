/** Solving within one worker, for jobs that try many versions of a game. Each distinct cell is solved once. */
import { LRUCache } from 'lru-cache'
import type { SolveOptions } from '../combat/options'
import type { Measure } from '../measures'
import { memoize } from '../memo'
import type { Project, Row } from '../project/resolved'
import { mapUnlessCancelled } from '../steps'
import type { Item } from './board'
import { boardOf } from './boards'
import { resultAt } from './cell'
import type { BoardTier, Cell, CellResult, Grid, Reading, Solution, Variant } from './cell'
import { judgeClosely } from './judge'
import { solverOf } from './solvers'
import type { Judged } from './verdicts'

export interface Workplace {
  readonly options: SolveOptions
  /** Throws once the work is cancelled. Cheap enough to await on every turn of a long loop. */
  readonly checkpoint: () => Promise<void>
}

/** A result with its content key. */
export interface Solved {
  readonly key: string
  readonly result: CellResult
}

/** By content key, so they hold from one job to the next. */
const solutions = new LRUCache<string, Solution>({ max: 30_000 })
const readings = new LRUCache<string, { readonly reading: Reading | null }>({ max: 60_000 })

/** Empty where the project has no such tier. */
export function gridOf(project: Project, { board, tier }: BoardTier): Grid {
  const found = project.tiers.find((each) => each.tier === tier)
  const { rows = [], columns = [] } = found ? solverOf(board).axes(project, found) : {}
  const ids = (list: readonly Row[]): string[] => list.map(({ id }) => id)
  return { board, tier, rows: ids(rows), columns: ids(columns) }
}

export function keyOf(project: Project, cell: Cell, options: SolveOptions): string {
  return solverOf(cell.board).key(project, cell, options)
}

/** False only where no number of the item can matter to the cell. In any doubt, `keyOf` decides. */
export function mayReach(project: Project, item: Item, cell: Cell): boolean {
  return solverOf(cell.board).mayReach?.(project, item, cell) ?? true
}

export function participantsOf(project: Project, grid: Grid, variant?: Variant): Item[] {
  return (
    solverOf(grid.board).participants?.(project, grid, variant) ??
    (['rows', 'columns'] as const).flatMap((side) =>
      grid[side].map((id) => ({ list: boardOf(grid.board)[side], id })),
    )
  )
}

export function solveCell(project: Project, cell: Cell, options: SolveOptions): Solved {
  const key = keyOf(project, cell, options)
  const solution = memoize(solutions, key, () => solverOf(cell.board).solve(project, cell, options))
  return { key, result: resultAt(cell, solution) }
}

export function solveCells(project: Project, cells: readonly Cell[], at: Workplace): Promise<Solved[]> {
  return mapUnlessCancelled(cells, at.checkpoint, (cell) => solveCell(project, cell, at.options))
}

/** Takes in results that a sweep already has. */
export function seedResults(project: Project, results: readonly CellResult[], options: SolveOptions): void {
  // A closer look belongs to one version's verdicts, and each other version takes its own.
  for (const result of results)
    solutions.set(keyOf(project, result, options), { ...result, closerLook: undefined })
}

/** Which figure of a cell is wanted. */
export interface Question {
  readonly measure: Measure
  /** Default: the board's usual one. */
  readonly variant?: Variant
}

/** What a result already holds of the answer. Undefined where it takes more solving to tell. */
export function knownValue(result: CellResult, { measure, variant }: Question): Reading | null | undefined {
  const board = boardOf(result.board)
  return board.read(result, measure, variant ?? board.usualVariant)
}

/** Any measure in any variant. `project` is only called for where the answer is not known. */
export function readCell(
  project: () => Project,
  { key, result }: Solved,
  { measure, variant = boardOf(result.board).usualVariant }: Question,
  options: SolveOptions,
): Reading | null {
  const known = knownValue(result, { measure, variant })
  if (known !== undefined) return known
  return memoize(readings, key + JSON.stringify([measure, variant]), () => ({
    reading: solverOf(result.board).measure(project(), result, measure, variant, options),
  })).reading
}

/** `solved` has every cell of the tier. */
export function judgeSolved(
  project: () => Project,
  where: BoardTier & Pick<Project, 'thresholds'>,
  solved: readonly Solved[],
  { options, checkpoint }: Workplace,
): Promise<Judged> {
  const keys = new Map(solved.map(({ result, key }) => [result, key]))
  const lookCloser = (doubtful: readonly CellResult[]): Promise<CellResult[]> =>
    mapUnlessCancelled(doubtful, checkpoint, (result) => {
      const solution = memoize(solutions, `${keys.get(result)} closer`, () => ({
        ...result,
        closerLook: solverOf(where.board).lookCloser?.(project(), result, options),
      }))
      return resultAt(result, solution)
    })
  return judgeClosely(where, [...keys.keys()], { thresholds: where.thresholds, options, lookCloser })
}
