/** Works each row out at the level of every tier that it is in. */
import { LISTS } from '../lists'
import { oneOf } from '../spelling'
import type { Numeric, WrittenRow } from '../schema'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import type { IdList } from './ids'
import { AT_LEAST_ONE, Reader } from './reader'
import { rowReader, type WrittenBasics } from './row'
import type { Stage } from './stages'

export type Stages = ReadonlyMap<number, Stage>

interface Placeable extends WrittenBasics {
  tier?: Numeric
  origin?: string
}

/** A sound row, and what it comes to in each of its tiers. */
export interface Placed<Data, Value> {
  readonly written: Data
  readonly versions: ReadonlyMap<Stage, Value>
}

/** `stage` is undefined for a row whose tier does not exist, which is still checked. */
export type Build<List extends IdList, Value> = (row: Reader<WrittenRow<List>>, stage?: Stage) => Value
export type TierCheck<Value> = (row: Reader<object>, value: Value, stage: Stage) => void

export function stagesOf(
  context: Context,
  stages: Stages,
  list: IdList,
  written: Placeable,
  index: number,
): Stage[] {
  const isGear = 'origin' in LISTS[list].schema.shape && written.origin !== undefined
  if (!LISTS[list].tiered || (written.tier === 'all' && !isGear)) return [...stages.values()]
  const row = new Reader(written, [list, index], new CellScope(context, 'fixed'))
  if (typeof written.tier === 'string' && /^\s*all\s*$/i.test(written.tier) && !isGear)
    row.error('tier', 'Did you mean "all"?')
  const tier = isGear ? 1 : (row.whole('tier', AT_LEAST_ONE) ?? 1)
  const stage = stages.get(tier)
  if (stage) return [stage]
  const advice =
    stages.size > 0 ? `Add it under Tiers, or use ${oneOf([...stages.keys()])}.` : 'Add it under Tiers.'
  row.error(isGear ? 'origin' : 'tier', `There is no tier ${tier}. ${advice}`)
  return []
}

/** Tiers share one object for a row that does not depend on their level. Rows in error are left out. */
export function placeRows<List extends IdList, Value>(
  context: Context,
  stages: Stages,
  list: List,
  build: Build<List, Value>,
  checkInTier?: TierCheck<Value>,
): Placed<WrittenRow<List>, Value>[] {
  return ((context.written[list] ?? []) as WrittenRow<List>[]).flatMap((written, index) => {
    const own = stagesOf(context, stages, list, written, index)
    if (own.length === 0) build(rowReader(context, written, [list, index], 1))
    const versions = new Map<Stage, Value>()
    let shared: Value | undefined
    for (const stage of own) {
      const row = rowReader(context, written, [list, index], stage.own.level)
      const value = shared ?? build(row, stage)
      checkInTier?.(row, value, stage)
      if (context.log.hasFailed(list, index)) return []
      if (!row.cells.dependsOnTier) shared = value
      versions.set(stage, value)
    }
    return own.length > 0 ? [{ written, versions }] : []
  })
}
