/** One item's results across many versions. */
import type { Item } from '../boards/board'
import type { BoardId } from '../boards/cell'
import { measureInfo, type Estimate, type Measure } from '../measures'
import type { ProjectDocument } from '../project/document'
import type { NameOf } from '../project/rows'
import { alignIds } from './align'
import { axisOf, scopeOf, usualSetting, type EditedSweep } from './axes'
import { meanEstimate } from '../estimates'
import { fairFigure } from './shifts'

/** A row or a column of a board. */
export interface Followed extends Item {
  readonly board: BoardId
  /** Default: every tier that it fights in. */
  readonly tier?: number
}

/** The same, with the measure to follow it by. */
export interface Tracked extends Followed {
  readonly measure: Measure
}

/** A measure over the item's matchups. A length counts only in those that are mostly won. */
export interface Spread {
  /** Null where no matchup counts. */
  readonly mean: Estimate | null
  readonly easiest: Estimate | null
  /** Null where any matchup does not count, as that one is the hardest. */
  readonly hardest: Estimate | null
  readonly matchups: number
  readonly unwon: number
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
  followed: Tracked,
  sweep: EditedSweep,
): Promise<Spread | null> {
  const { board, tier, measure } = followed
  const scope = { ...scopeOf(board, followed), ...(tier !== undefined && { tiers: [tier] }) }
  const results = [...(await sweep(alignIds(version, newest).changes, scope))]
  if (results.length === 0) return null
  const figures = results.flatMap((result) => fairFigure(result, measure) ?? [])
  const sign = measureInfo(measure).better === 'higher' ? 1 : -1
  figures.sort((a, b) => sign * (b.value - a.value))
  const unwon = results.length - figures.length
  return {
    mean: figures.length > 0 ? meanEstimate(figures) : null,
    easiest: figures.at(0) ?? null,
    hardest: unwon > 0 ? null : figures[figures.length - 1],
    matchups: results.length,
    unwon,
  }
}

export function historyHeading(
  { board, list, id, tier, measure }: Tracked,
  nameOf: NameOf,
): { title: string; subtitle: string; measure: Measure } {
  const whose = `${axisOf(board, list) === 'column' ? 'against' : 'of'} ${nameOf(list, id)}`
  return {
    title: `${measureInfo(measure).label} ${whose}, pass by pass`,
    subtitle: `${tier === undefined ? 'Every tier' : nameOf('tiers', tier)}, with ${usualSetting(board, nameOf)}`,
    measure,
  }
}
