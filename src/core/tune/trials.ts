/** Results for versions of a game that differ in a few numbers, solving only what a change touches. */
import { LRUCache } from 'lru-cache'
import type { Item } from '../boards/board'
import { boardOf } from '../boards/boards'
import { cellId, cellsOf, tierId, type BoardTier, type Cell, type Variant } from '../boards/cell'
import { solverOf } from '../boards/solvers'
import { gridOf, judgeSolved, knownValue, mayReach, readCell, solveCell } from '../boards/solving'
import type { Solved, Workplace } from '../boards/solving'
import type { Judged } from '../boards/verdicts'
import type { Estimate } from '../measures'
import { memoize } from '../memo'
import type { Path } from '../problem'
import { valueAt } from '../project/edits'
import type { Project } from '../project/resolved'
import { tierIn } from '../project/tiers'
import { resolveChanged, type Game } from './changed-game'
import type { Results } from './goals/outcome'
import { requireKnob } from './numbers/knob'
import { settingChanges } from './numbers/settings'
import { isSlow } from './rough'

const EFFORT_OF_SLOW = 10

/** What solving a cell once counts for. */
export const effortOf = ({ board }: Cell): number => (isSlow(board) ? EFFORT_OF_SLOW : 1)

/** One version of the game. It throws an `InputError` where its numbers put a row in error. */
export interface Trial extends Results {
  project(): Project
  /** The exact variant behind a cell's usual figure, such as the pieces that make up the best armor. */
  variantOf(cell: Cell): Promise<Variant>
}

export class Trials {
  /** The numbers as they stand. */
  readonly origin: readonly number[]
  /** The effort of the cells looked up by their content so far. It is the same on every run, whatever the caches held. */
  effort = 0
  /** Whether any figure so far came from sampled battles. */
  hasSampledBattles = false
  /** The row that holds each number. */
  readonly owners: readonly Item[]
  /** For each cell: which numbers reach it, and its results by their values. */
  private readonly cells = new Map<string, { reaching: number[]; results: Map<string, Solved> }>()
  private readonly tiers = new Map<string, Cell[]>()
  private readonly verdicts = new LRUCache<string, Judged>({ max: 200 })

  constructor(
    readonly game: Game,
    private readonly paths: readonly Path[],
    private readonly workplace: Workplace,
  ) {
    this.origin = paths.map((path) => requireKnob(game.document, path).value)
    this.owners = paths.map(([list, index]) => ({
      list: String(list),
      id: String(valueAt(game.document, [list, index, 'id'])),
    }))
  }

  /** The positions of the numbers that may matter to any of these cells. */
  reaching(cells: readonly Cell[]): number[] {
    return this.owners.flatMap((owner, index) =>
      cells.some((cell) => mayReach(this.game.project, owner, cell)) ? [index] : [],
    )
  }

  at(values: readonly number[]): Trial {
    const { options, checkpoint } = this.workplace
    let resolved: Project | undefined
    const project = (): Project => (resolved ??= this.resolve(values))
    const solve = async (cells: readonly Cell[]): Promise<Solved[]> => {
      const all: Solved[] = []
      for (const cell of cells) {
        const { reaching, results } = memoize(this.cells, cellId(cell), () => ({
          reaching: this.reaching([cell]),
          results: new Map(),
        }))
        const setting = reaching.map((index) => values[index]).join()
        if (!results.has(setting)) {
          await checkpoint()
          results.set(setting, solveCell(project(), cell, options))
          this.effort += effortOf(cell)
          if (results.get(setting)!.result.measures.win.batches) this.hasSampledBattles = true
        }
        all.push(results.get(setting)!)
      }
      return all
    }
    return {
      project,
      async variantOf(cell) {
        const [{ result }] = await solve([cell])
        const board = boardOf(cell.board)
        return board.read(result, 'win', board.usualVariant)?.variant ?? board.usualVariant
      },
      measure: async (cells, question) => {
        const figures: (Estimate | null)[] = []
        for (const solved of await solve(cells)) {
          const known = knownValue(solved.result, question)
          if (known === undefined) await checkpoint()
          figures.push(known ?? readCell(project, solved, question, options))
        }
        if (figures.some((figure) => figure?.batches)) this.hasSampledBattles = true
        return figures
      },
      verdicts: async (where) => this.judge(project, where, await solve(this.wholeTier(where))),
    }
  }

  private wholeTier(where: BoardTier): Cell[] {
    const { project } = this.game
    return memoize(this.tiers, tierId(where), () => {
      solverOf(where.board).checkSize?.(project, tierIn(project, where.tier))
      return cellsOf(gridOf(project, where))
    })
  }

  private resolve(values: readonly number[]): Project {
    const { game } = this
    const settings = this.paths.map((path, index) => ({ path, value: values[index] }))
    const changes = settingChanges(game.document, settings)
    return changes.length === 0 ? game.project : resolveChanged(game, changes)
  }

  private async judge(project: () => Project, where: BoardTier, solved: readonly Solved[]): Promise<Judged> {
    const { thresholds } = this.game.project
    const id = `${tierId(where)} ${solved.map(({ key }) => key).join()}`
    if (!this.verdicts.has(id))
      this.verdicts.set(id, await judgeSolved(project, { ...where, thresholds }, solved, this.workplace))
    return this.verdicts.get(id)!
  }
}
