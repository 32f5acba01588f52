import { formatCount } from '../../wording/numbers'
import type { Conflict, ImportOutcome } from './types'

export function unsettled(conflicts: readonly Conflict[]): Conflict[] {
  return conflicts.filter(({ side }) => !side)
}

/** "2 rows added, 1 changed, 1 conflict left". Any `others` come before the conflicts. */
export function importCounts(
  { added, changed, conflicts }: Pick<ImportOutcome, 'added' | 'changed' | 'conflicts'>,
  ...others: string[]
): string {
  const open = unsettled(conflicts).length
  return [
    `${formatCount(added.length, 'row')} added`,
    `${new Set(changed.map(({ id }) => id)).size} changed`,
    ...others,
    ...(open > 0 ? [`${formatCount(open, 'conflict')} left`] : []),
  ].join(', ')
}
