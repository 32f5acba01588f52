import type { DataChange } from '../core/compare/diff'
import { reasonFor } from '../core/compare/reasons'
import type { LoadedData } from '../storage/load'
import { readReasons } from '../storage/reasons'
import { listSnapshots } from '../storage/snapshots'
import { printWarnings } from './output/print'

/** The designer's reason for each change between two versions. A damaged file is a warning. */
export async function loadReasons(
  before: LoadedData,
  after: LoadedData,
): Promise<(change: DataChange) => string> {
  const { reasons, damaged } = await readReasons(after.folder)
  printWarnings(damaged)
  const latest = reasons.length > 0 ? (await listSnapshots(after.folder)).snapshots.at(-1) : undefined
  const since = (before.snapshot ?? latest)?.id ?? null
  return (change) => reasonFor(reasons, change, since)
}
