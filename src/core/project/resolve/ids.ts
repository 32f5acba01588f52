import type { Path } from '../../problem'
import type { ProjectDocument } from '../document'
import { LIST_NAMES, LISTS, needsRow, type ListName } from '../lists'
import { mentionsOf } from '../mentions'
import type { WrittenProject } from '../schema'
import { oneOf, quoted } from '../spelling'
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

/** Reports duplicate ids and references that lead nowhere, and follows the others. */
export class Ids {
  constructor(
    private readonly log: ProblemLog,
    private readonly positions: Map<ListName, ReadonlyMap<string, number>> = new Map(),
  ) {}

  index(written: WrittenProject): void {
    for (const list of LIST_NAMES) {
      if (list !== 'tiers') this.positions.set(list, indexIds(this.log, written[list] ?? [], [list]))
    }
    for (const list of LIST_NAMES.filter(needsRow)) this.checkReferences(written as ProjectDocument, list)
  }

  reportingTo(log: ProblemLog): Ids {
    return new Ids(log, this.positions)
  }

  positionOf(list: IdList, id: string): number | undefined {
    return this.positions.get(list)?.get(id)
  }

  /** Ids within formulas are checked as each formula is read. */
  private checkReferences(written: ProjectDocument, list: ListName): void {
    const { singular, label, builtIn = [] } = LISTS[list]
    const known = new Set([...(this.positions.get(list)?.keys() ?? []), ...builtIn])
    for (const { name, path } of mentionsOf(written, list, false)) {
      if (known.has(name)) continue
      const otherwise = builtIn.length > 0 ? `use ${oneOf(builtIn)}` : 'take it off this row'
      const advice = this.log.speller.advise(name, known, `Add it under ${label}, or ${otherwise}.`)
      this.log.error(path, `There is no ${singular} ${quoted(name)}. ${advice}`)
    }
  }

  /** The row at `path` is left out if that row exists and is left out. */
  dependOn(list: IdList, id: string, path: Path): void {
    const index = this.positionOf(list, id)
    if (index !== undefined && this.log.hasFailed(list, index)) {
      this.log.leaveOut(path, `the ${LISTS[list].singular} ${quoted(id)}`)
    }
  }
}
