/** A reason is the designer's own text, so taking rows out of the data does not take them out of it. */
import { itemKey, type DataChange, type Diff } from '../compare/diff'
import { canonical } from '../compare/differences'
import { knownRows } from './left-out'
import { publicChanges } from './news'

type ReasonOf = (change: DataChange) => string

export interface PublicReasons {
  readonly reasonOf: ReasonOf
  /** For the designer: each reason that is held back, and why. */
  readonly warnings: readonly string[]
}

/** As a word of its own or its plural. Chinese and Japanese put no spaces around a word. */
function mentionOf(name: string): RegExp {
  const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`
  return new RegExp(
    `(?<!${letter})${name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}(?:e?s)?(?!${letter})`,
    'giu',
  )
}

/** Holds back a reason that names something hidden, or was written for a change of which a part is hidden. */
export function publicReasons(whole: Diff, shown: Diff, reasonOf: ReasonOf): PublicReasons {
  if (whole === shown) return { reasonOf, warnings: [] }
  const rows = knownRows(shown)
  const [keys, names] = [new Set(rows.map(itemKey)), new Set(rows.map(({ name }) => name.toLowerCase()))]
  const secrets = knownRows(whole)
    .filter((row) => !keys.has(itemKey(row)) && !names.has(row.name.toLowerCase()))
    .map(({ name }) => ({ name, mention: mentionOf(name) }))
  const written = new Map(whole.changes.map((change) => [change.key, change]))

  function objection(change: DataChange): string | null {
    const text = reasonOf(change)
    if (text === '') return null
    const original = written.get(change.key)
    const valuesOf = (one?: DataChange): string => canonical([one?.before ?? null, one?.after ?? null])
    if (change.kind === 'changed' && valuesOf(original) !== valuesOf(change))
      return 'part of its change is left out'
    const secret = secrets.find(({ mention }) => {
      if (text.search(mention) < 0) return false
      // A public "Dire Wolf" does not give a hidden "Wolf" away.
      const longer = [...names].filter((name) => name.search(mention) >= 0)
      return longer.reduce((rest, name) => rest.replace(mentionOf(name), ' '), text).search(mention) >= 0
    })
    return secret ? `it names ${secret.name}` : null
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
