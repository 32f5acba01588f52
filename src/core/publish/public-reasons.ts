/** A reason is the designer's own text, so taking rows out of the data does not take them out of it. */
import { itemKey, type DataChange, type Diff } from '../compare/diff'
import { canonical } from '../compare/differences'
import { knownRows } from './left-out'
import { publicChanges } from './news'
import { secretFinder } from './secrets'

type ReasonOf = (change: DataChange) => string

export interface PublicReasons {
  readonly reasonOf: ReasonOf
  /** For the designer: each reason that is held back, and why. */
  readonly warnings: readonly string[]
}

/** Holds back a reason that names something hidden, or was written for a change of which a part is hidden. */
export function publicReasons(whole: Diff, shown: Diff, reasonOf: ReasonOf): PublicReasons {
  if (whole === shown) return { reasonOf, warnings: [] }
  const rows = knownRows(shown).filter((row) => !shown.unnamed?.has(itemKey(row)))
  const keys = new Set(rows.map(itemKey))
  const secretIn = secretFinder(
    knownRows(whole).filter((row) => !keys.has(itemKey(row))),
    rows,
  )
  const written = new Map(whole.changes.map((change) => [change.key, change]))

  function objection(change: DataChange): string | null {
    const text = reasonOf(change)
    if (text === '') return null
    const original = written.get(change.key)
    const valuesOf = (one?: DataChange): string => canonical([one?.before ?? null, one?.after ?? null])
    if (change.kind === 'changed' && valuesOf(original) !== valuesOf(change))
      return 'part of its change is left out'
    const secret = secretIn(text)
    return secret === undefined ? null : `it names ${secret}`
  }

  const withheld = new Map(
    publicChanges(shown).flatMap((change): [string, string][] => {
      const why = objection(change)
      return why ? [[change.key, `A reason for ${change.name} is not published, as ${why}.`]] : []
    }),
  )
  return {
    reasonOf: (change) => (withheld.has(change.key) ? '' : reasonOf(change)),
    warnings: [...new Set(withheld.values())],
  }
}
