/** One item's results across many versions. */
import { mean } from '../arithmetic'
import type { Change, ProjectDocument } from '../project/document'
import type { PairResult } from '../boards/gear/detail'
import { alignIds } from './align'

export interface Followed {
  readonly list: 'weapons' | 'enemies'
  readonly id: string
  /** Default: every tier that it fights in. */
  readonly tier?: number
}

/** The player's win rate with the best armor, over the item's matchups. */
export interface Spread {
  readonly mean: number
  readonly least: number
  readonly most: number
}

export interface HistoryPoint {
  readonly label: string
  /** Null where that version does not have the item. */
  readonly win: Spread | null
}

/** Sweeps one version with `edits` laid over it, which give it the newest version's ids. */
export type VersionSweep = (
  edits: readonly Change[],
  scope: {
    readonly tiers?: readonly number[]
    readonly weapons?: readonly string[]
    readonly enemies?: readonly string[]
  },
) => Promise<Iterable<PairResult>>

/** `followed` goes by the ids of `newest`, and is followed through any change of id. */
export async function winIn(
  version: ProjectDocument,
  newest: ProjectDocument,
  { list, id, tier }: Followed,
  sweep: VersionSweep,
): Promise<Spread | null> {
  const scope = { [list]: [id], ...(tier !== undefined && { tiers: [tier] }) }
  const wins = Array.from(await sweep(alignIds(version, newest).changes, scope), ({ best }) => best.value)
  if (wins.length === 0) return null

  return { mean: mean(wins), least: Math.min(...wins), most: Math.max(...wins) }
}
