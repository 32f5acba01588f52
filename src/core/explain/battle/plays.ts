/** How much play matters in one battle, and the set-up of each kind of play. */
import { LRUCache } from 'lru-cache'
import { solutionOf } from '../../boards/battles/measures'
import { requestOf } from '../../boards/battles/solver'
import type { Cell } from '../../boards/cell'
import { keyOf } from '../../boards/solving'
import type { SolveOptions } from '../../combat/options'
import { battleReport, type BattleReport } from '../../combat/play/report'
import { setUpBattle } from '../../combat/setup/set-up'
import type { BattleSetup, Play } from '../../combat/setup/types'
import { memoize } from '../../memo'
import type { Project } from '../../project/resolved'
import { playBattle, type PlacedTactics, type Played } from '../../tactics/play'
import type { BattleFigures } from './solving'

export interface PlayResult {
  readonly figures: BattleFigures
  readonly report: BattleReport
  readonly tactics?: readonly PlacedTactics[]
}

/** A search takes seconds, and several parts of the panel ask for it. A set-up holds names, so this goes by project too. */
const searches = new WeakMap<Project, LRUCache<string, Played>>()

function played(project: Project, cell: Cell, play: Play, options: SolveOptions): Played {
  const known = memoize(searches, project, () => new LRUCache<string, Played>({ max: 20 }))
  const key = JSON.stringify([cell, play, keyOf(project, cell, options)])
  return memoize(known, key, () => playBattle(project, requestOf(cell, play), options))
}

export function setUpFor(project: Project, cell: Cell, play: Play, options: SolveOptions): BattleSetup {
  return play === 'best'
    ? played(project, cell, play, options).setup
    : setUpBattle(project, requestOf(cell, play))
}

export function playResult(project: Project, cell: Cell, play: Play, options: SolveOptions): PlayResult {
  const { setup, result, tactics } = played(project, cell, play, options)
  return { figures: solutionOf(setup, result).measures, report: battleReport(setup, result), tactics }
}
