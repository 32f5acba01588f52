/** How much play matters in one battle, and the set-up of each kind of play. */
import { LRUCache } from 'lru-cache'
import { solutionOf } from '../../boards/battles/measures'
import { requestOf } from '../../boards/battles/solver'
import type { Cell } from '../../boards/cell'
import { keyOf, type Workplace } from '../../boards/solving'
import { lookUpSides, setUpBattle } from '../../combat/setup/set-up'
import type { BattleSetup, Play } from '../../combat/setup/types'
import { memoize } from '../../memo'
import type { Project } from '../../project/resolved'
import { finishUnlessCancelled } from '../../steps'
import { writtenPlan, type Plan } from '../../tactics/best/plan'
import { playingBattle, type PlacedTactics, type Played } from '../../tactics/play'
import type { BattleFigures } from './solving'

export interface PlayResult {
  readonly figures: BattleFigures
  /** Under the best play: the tactics that were found, and by member those that are written. */
  readonly tactics?: readonly PlacedTactics[]
  readonly written?: Plan
}

/** A search takes seconds, and several parts of the panel ask for it. A set-up holds names, so this goes by project too. */
const searches = new WeakMap<Project, LRUCache<string, Played>>()

async function played(project: Project, cell: Cell, play: Play, at: Workplace): Promise<Played> {
  const known = memoize(searches, project, () => new LRUCache<string, Played>({ max: 20 }))
  const key = JSON.stringify([cell, play, keyOf(project, cell, at.options)])
  const found =
    known.get(key) ??
    (await finishUnlessCancelled(playingBattle(project, requestOf(cell, play), at.options), at.checkpoint))
  known.set(key, found)
  return found
}

export async function setUpFor(
  project: Project,
  cell: Cell,
  play: Play,
  at: Workplace,
): Promise<BattleSetup> {
  return play === 'best'
    ? (await played(project, cell, play, at)).setup
    : setUpBattle(project, requestOf(cell, play))
}

export async function playResult(
  project: Project,
  cell: Cell,
  play: Play,
  at: Workplace,
): Promise<PlayResult> {
  const { setup, result, tactics } = await played(project, cell, play, at)
  const written = tactics && writtenPlan(lookUpSides(project, requestOf(cell)))
  return { figures: solutionOf(setup, result).measures, tactics, written }
}
