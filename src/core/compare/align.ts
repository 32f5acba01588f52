/** Rewrites one version in another's ids, after which the same item has the same id in both. */
import { renameStat } from '../rules-editing/stat-rename'
import { unlessFaulty } from '../problem'
import type { Change, Json, ProjectDocument } from '../project/document'
import { applyChanges } from '../project/edits'
import { LIST_NAMES, LISTS, type ListName } from '../project/fields'
import { renameChanges } from '../project/references'
import { formerIdsOf, keyedRows } from '../project/rows'
import { positionOf } from './address'
import { renamedStats } from './stat-renames'

export interface Rename {
  readonly list: ListName
  readonly from: string
  readonly to: string
}

export interface Alignment {
  readonly document: ProjectDocument
  /** What turns the version into `document`. */
  readonly changes: readonly Change[]
  /** The items that both versions have, under different ids. */
  readonly renames: readonly Rename[]
}

type Rows = ReadonlyMap<string, Json>

/** The ids that rows have given up since `other`, each with the row's id now. */
function idsGivenUp(rows: Rows, other: Rows): [former: string, id: string][] {
  return [...rows].flatMap(([id, row]) => {
    const longGone = formerIdsOf(other.get(id))
    const former = formerIdsOf(row).find((one) => other.has(one) && !longGone.includes(one))
    return former === undefined ? [] : [[former, id]]
  })
}

/** Each matched row's id after, by its id before. A change of id outranks a newcomer that took the old one. */
function matchRows(before: Rows, after: Rows): Map<string, string> {
  const matches = new Map<string, string>()
  const taken = new Set<string>()
  const match = (from: string | undefined, to: string): void => {
    if (from === undefined || matches.has(from) || taken.has(to)) return
    matches.set(from, to)
    taken.add(to)
  }
  for (const [former, id] of idsGivenUp(after, before)) match(former, id)
  for (const [former, id] of idsGivenUp(before, after)) match(id, former)
  for (const id of after.keys()) if (before.has(id)) match(id, id)
  const heirs = new Map([...before].flatMap(([id, row]) => formerIdsOf(row).map((former) => [former, id])))
  for (const [id, row] of after) for (const former of formerIdsOf(row)) match(heirs.get(former), id)
  return matches
}

function spareId(list: ListName, id: string, used: Set<string>): string {
  let spare = id
  while (used.has(spare)) spare = list === 'tiers' ? String((Number(spare) || 0) + 1) : `${spare}_old`
  used.add(spare)
  return spare
}

export function alignIds(version: ProjectDocument, target: ProjectDocument): Alignment {
  let document = version
  const changes: Change[] = []
  const renames: Rename[] = []

  /** A name that the app would refuse leaves the two unmatched. */
  function attempt(stepsFor: () => readonly Change[]): boolean {
    const steps = unlessFaulty(stepsFor)
    const changed = steps && unlessFaulty(() => applyChanges(document, steps))
    if (!changed) return false
    document = changed
    for (const step of steps) changes.push(step)
    return true
  }

  const rename = (list: ListName, id: string, to: string): boolean =>
    attempt(() =>
      renameChanges(document, list, positionOf(document[list], { idKey: LISTS[list].idKey, id }), to),
    )

  for (const list of LIST_NAMES) {
    if (version[list] === target[list]) continue
    const [before, after] = [version, target].map((doc) => keyedRows(doc[list], LISTS[list].idKey))
    const matches = matchRows(before, after)
    const used = new Set([...before.keys(), ...after.keys()])
    // A row whose id now belongs to another steps aside first, which also lets two rows swap ids.
    const aside = new Map<string, string>()
    for (const id of before.keys()) {
      if (matches.get(id) === id || !after.has(id)) continue
      const spare = spareId(list, id, used)
      if (rename(list, id, spare)) aside.set(id, spare)
    }
    for (const [from, to] of matches) {
      if (from !== to && rename(list, aside.get(from) ?? from, to)) renames.push({ list, from, to })
    }
  }
  for (const [from, to] of renamedStats(document, target)) attempt(() => renameStat(document, from, to))
  return { document, changes, renames }
}
