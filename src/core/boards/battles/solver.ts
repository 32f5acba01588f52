import { LRUCache } from 'lru-cache'
import { hashText } from '../../combat/content-key'
import { ENGINE_VERSION, type SolveOptions } from '../../combat/options'
import { solveBattle, solvingBattle } from '../../combat/play/solve'
import type { Battle } from '../../combat/rules/battle'
import { compileBattle } from '../../combat/rules/compile/compile'
import type { SideList } from '../../combat/setup/contender'
import { battleKey } from '../../combat/setup/key'
import { setUpBattle } from '../../combat/setup/set-up'
import type { BattleRequest, BattleSetup, Play } from '../../combat/setup/types'
import { memoize } from '../../memo'
import { unlessFaulty } from '../../problem'
import type { Project } from '../../project/resolved'
import { finish, type Steps } from '../../steps'
import { playingBattle } from '../../tactics/play'
import type { Solver } from '../board'
import { boardOf } from '../boards'
import { broughtBy } from '../brought'
import { figureOf, type Cell, type Solution } from '../cell'
import type { BattleDetail, PlayVariant } from './board'
import { solutionOf } from './measures'
import { mayReach } from './reach'

/** A sketch and the full result share a compiled battle. */
const compiled = new LRUCache<string, Battle>({ max: 64 })
/** One solution under another kind of play answers for all its measures. */
const played = new LRUCache<string, Solution<BattleDetail>>({ max: 5000 })

export function requestOf({ board, tier, row, column }: Cell, play: Play = 'written'): BattleRequest {
  const { rows, columns } = boardOf(board)
  return { ours: `${rows}.${row}`, theirs: `${columns}.${column}`, tier, play }
}

function battleOf(setup: BattleSetup): Battle {
  return memoize(compiled, battleKey(setup), () => compileBattle(setup))
}

/** A solution says why it is approximate, so battles that differ only in that cannot share one. */
function contentOf(setup: BattleSetup): string[] {
  return [battleKey(setup), ...setup.approximate]
}

function keyOf(project: Project, cell: Cell, { method, error, seed }: SolveOptions, play?: Play): string {
  // A battle that cannot be set up fails when it is solved, which spares the rest of its tier.
  const content = unlessFaulty(() => contentOf(setUpBattle(project, requestOf(cell, play))))
  return hashText(
    JSON.stringify([ENGINE_VERSION, content ?? requestOf(cell, play), method, error, seed, play]),
  )
}

function* solvingVariant(
  project: Project,
  cell: Cell,
  { kind }: PlayVariant,
  options: SolveOptions,
): Steps<Solution<BattleDetail>> {
  const key = keyOf(project, cell, options, kind)
  const known = played.get(key)
  if (known) return known
  const { setup, result } = yield* playingBattle(project, requestOf(cell, kind), options)
  return memoize(played, key, () => solutionOf(setup, result))
}

function solveVariant(...asked: Parameters<typeof solvingVariant>): Solution<BattleDetail> {
  return finish(solvingVariant(...asked))
}

export function battleSolver(rows: SideList, columns: SideList): Solver<BattleDetail> {
  return {
    axes: (_project, tier) => ({ rows: tier[rows], columns: tier[columns] }),
    key: keyOf,
    solve(project, cell, options) {
      const setup = setUpBattle(project, requestOf(cell))
      return solutionOf(setup, solveBattle(battleOf(setup), options))
    },
    *solveInSteps(project, cell, options) {
      const setup = setUpBattle(project, requestOf(cell))
      return solutionOf(setup, yield* solvingBattle(battleOf(setup), options))
    },
    solveVariant,
    prepareVariant: solvingVariant,
    measure(project, cell, measure, variant: PlayVariant, options) {
      const figure = figureOf(solveVariant(project, cell, variant, options), measure)
      return figure && { ...figure, variant }
    },
    mayReach: (project, item, cell) => mayReach(project, item, cell, rows, columns),
    participants: (project, grid) =>
      broughtBy(project, grid.tier, [
        [rows, grid.rows],
        [columns, grid.columns],
      ]),
  }
}
