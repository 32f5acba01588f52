/** Whether a row that one table gave to the project may be given by another table too. */
import { groupBy } from '../../collections'
import { memoize } from '../../memo'
import type { JsonObject } from '../../project/document'
import { LISTS } from '../../project/fields'
import type { Source } from '../import/source'
import { targetsOf, type Mapping } from '../mapping'
import { foldName, heldText, traitsOf, type FileRow } from './file-rows'
import { knownRows, type KnownRow } from './known-rows'
import { signature } from './pair-up'

/** Another table's hold on a row of the project. */
export interface Claim extends KnownRow {
  readonly mapping: Mapping
}

/** By the row's position in the project's list. */
export function claimsOf(
  others: readonly Mapping[],
  projectRows: readonly JsonObject[],
): Map<number, Claim[]> {
  const claims = others.flatMap((mapping) =>
    knownRows(mapping, projectRows).map((row) => ({ ...row, mapping })),
  )
  return groupBy(claims, ({ index, saved }) => (saved.gone ? undefined : index))
}

export function tableName({ file, sheet }: Mapping): string {
  return sheet ? `${file} (${sheet})` : file
}

/**
 * Two tables speak of one row where they give different columns of it, where one is a copy of the other, or
 * where the newcomer names the project's own id. Otherwise each has a row of its own under the same name.
 */
export function sharingRule(
  source: Source,
  link: string | null,
  rows: readonly FileRow[],
): (row: FileRow, claim: Claim) => boolean {
  const { list, targets } = source
  const naming = [LISTS[list].idKey, 'name', 'tier']
  const overlap = (other: Mapping): string[] =>
    targetsOf(other).filter((target) => targets.has(target) && !naming.includes(target))
  const copies = new Map<Mapping, boolean>()

  function isCopyOf(other: Mapping): boolean {
    const theirs = targetsOf(other)
    if (other.file === link && [...targets].every((target) => theirs.includes(target))) return false
    const columns = overlap(other)
    const held = new Set(
      knownRows(other, []).map((row) => foldName(row.name) + signature(traitsOf(list, row.held), columns)),
    )
    const same = rows.filter((row) => held.has(foldName(row.name) + signature(row.traits(), columns)))
    return same.length * 2 > Math.min(rows.length, other.rows.length)
  }

  return (row, { mapping, held, ownId }) => {
    if (list === 'tiers' || (row.ownId && !ownId)) return true
    const [ours, theirs] = [row.traits().get('tier'), heldText(held.get('tier'))]
    if (!row.ownId && ours && theirs && ours !== theirs) return false
    return overlap(mapping).length === 0 || memoize(copies, mapping, () => isCopyOf(mapping))
  }
}
