/** One item's results across many versions. */
import { mean } from '../arithmetic'
import type { Item } from '../boards/board'
import type { BoardId } from '../boards/cell'
import { shown } from '../boards/contest'
import { measureInfo, type Measure } from '../measures'
import type { ProjectDocument } from '../project/document'
import type { NameOf } from '../project/rows'
import { alignIds } from './align'
import { axisOf, scopeOf, usualSetting, type EditedSweep } from './axes'

/** A row or a column of a board. */
export interface Followed extends Item {
  readonly board: BoardId
  /** Default: every tier that it fights in. */
  readonly tier?: number
  /** Default: the win rate. */
  readonly measure?: Measure
}

/** A measure over the item's matchups. */
export interface Spread {
  readonly mean: number
  readonly least: number
  readonly most: number
}

export interface HistoryPoint {
  readonly label: string
  /** Null where that version does not have the item. */
  readonly spread: Spread | null
}

/** `followed` goes by the ids of `newest`, and is followed through any change of id. */
export async function spreadIn(
  version: ProjectDocument,
  newest: ProjectDocument,
  followed: Followed,
  sweep: EditedSweep,
): Promise<Spread | null> {
  const { board, tier, measure = 'win' } = followed
  const scope = { ...scopeOf(board, followed), ...(tier !== undefined && { tiers: [tier] }) }
  const results = await sweep(alignIds(version, newest).changes, scope)
  const values = Array.from(results, (result) => shown(result, measure).value)
  return values.length > 0
    ? { mean: mean(values), least: Math.min(...values), most: Math.max(...values) }
    : null
}

export function historyHeading(
  { board, list, id, tier, measure = 'win' }: Followed,
  nameOf: NameOf,
): { title: string; subtitle: string; measure: Measure } {
  const whose = `${axisOf(board, list) === 'column' ? 'against' : 'of'} ${nameOf(list, id)}`
  return {
    title: `${measureInfo(measure).label} ${whose}, pass by pass`,
    subtitle: `${tier === undefined ? 'Every tier' : nameOf('tiers', tier)}, with ${usualSetting(board, nameOf)}`,
    measure,
  }
}
