import type { Path } from '../../problem'
import { LIST_NAMES, LISTS, type ListName } from '../fields'
import type { WrittenProject } from '../schema'
import { quoted } from '../spelling'
import type { ProblemLog } from './log'

export type IdList = Exclude<ListName, 'tiers'>

/** The position of each id. Of two rows with one id, the later is in error. */
export function indexIds(log: ProblemLog, rows: readonly { id?: string }[], path: Path): Map<string, number> {
  const positions = new Map<string, number>()
  rows.forEach(({ id }, index) => {
    if (!id?.trim())
      return log.error([...path, index, 'id'], 'The id is empty. Give it one, such as "iron-sword".')
    const first = positions.get(id)
    if (first === undefined) positions.set(id, index)
    else
      log.error(
        [...path, index, 'id'],
        `Rows ${first + 1} and ${index + 1} both have the id ${quoted(id)}. Change one of them.`,
      )
  })
  return positions
}

/** Follows references from one row to another. */
export class Ids {
  private readonly positions = new Map<ListName, ReadonlyMap<string, number>>()

  constructor(
    private readonly log: ProblemLog,
    written: WrittenProject,
  ) {
    for (const list of LIST_NAMES) {
      if (list !== 'tiers') this.positions.set(list, indexIds(log, written[list] ?? [], [list]))
    }
  }

  positionOf(list: IdList, id: string): number | undefined {
    return this.positions.get(list)?.get(id)
  }

  /** The row at `path` needs that row, which must exist. */
  require(list: IdList, id: string, path: Path): void {
    if (this.positionOf(list, id) !== undefined) return this.dependOn(list, id, path)
    const { singular, label } = LISTS[list]
    const advice = this.log.speller.advise(
      id,
      this.positions.get(list)?.keys() ?? [],
      `Add it under ${label}, or take it off this row.`,
    )
    this.log.error(path, `There is no ${singular} ${quoted(id)}. ${advice}`)
  }

  /** The row at `path` is left out if that row exists and is left out. */
  dependOn(list: IdList, id: string, path: Path): void {
    const index = this.positionOf(list, id)
    if (index !== undefined && this.log.hasFailed(list, index)) {
      this.log.leaveOut(path, `the ${LISTS[list].singular} ${quoted(id)}`)
    }
  }
}
