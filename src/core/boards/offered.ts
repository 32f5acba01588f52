/** The boards that a game has the lists for. */
import type { SideList } from '../combat/setup/contender'
import type { ProjectDocument } from '../project/document'
import { effectiveRules } from '../project/presets'
import { rowsOf } from '../project/rows'
import { battleBoardId } from './battles/board'
import { boardOf } from './boards'
import type { BoardId } from './cell'
import { GEAR } from './gear/detail'
import { nounsOf } from './nouns'

/** The first is the one that the game opens on. A game of duels has just one. */
export function boardsOffered(document: ProjectDocument): BoardId[] {
  const count = (list: SideList | 'weapons'): number => rowsOf(document, list).length
  const has = (list: SideList): boolean => count(list) > 0
  if (!has('heroes') && !has('parties') && !has('encounters')) return [GEAR]
  const ours = (['parties', 'heroes'] as const).filter(has)
  const theirs = (['encounters', 'gauntlets', 'enemies'] as const).filter(has)
  const battles = ours.flatMap((rows) =>
    (theirs.length > 0 ? theirs : ['enemies' as const]).map((columns) => battleBoardId(rows, columns)),
  )
  const hasDuels = count('weapons') > 0 && !effectiveRules(document).basicSkill
  const rosters = (['parties', 'heroes', 'encounters', 'enemies'] as const)
    .filter((list) => count(list) > 1)
    .map((list) => battleBoardId(list, list))
  const offered = [...battles, ...(hasDuels ? [GEAR] : []), ...rosters]
  return offered.length > 0 ? offered : [GEAR]
}

/** "Parties against encounters", "Heroes against each other". */
export function boardName(id: BoardId): string {
  const { rows, columns } = boardOf(id)
  return `${nounsOf(rows).Many} against ${rows === columns ? 'each other' : nounsOf(columns).many}`
}
