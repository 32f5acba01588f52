/** Moves, members and steps need no id: they are known by the row that they name. */
import { memberWords, stepWords } from '../editing/lineups'
import type { Json } from '../project/document'
import { entriesOf } from '../project/json'
import { textAt, type NameOf } from '../project/rows'

interface EntryKind {
  /** The fields that say which entry it is. */
  readonly identity: readonly string[]
  /** The fields that `words` already shows, and that a change therefore need not list. */
  readonly told: readonly string[]
  readonly words: (entry: Json | undefined, nameOf: NameOf) => string
}

function moveWords(move: Json | undefined, nameOf: NameOf): string {
  const skill = textAt(move, 'skill')
  return textAt(move, 'name') ?? (skill === null ? (textAt(move, 'id') ?? '') : nameOf('skills', skill))
}

const KINDS = new Map<string | undefined, EntryKind>([
  ['moves', { identity: ['id', 'skill'], told: ['id', 'name', 'skill'], words: moveWords }],
  ['members', { identity: ['hero', 'enemy'], told: ['hero', 'enemy', 'count'], words: memberWords }],
  [
    'steps',
    { identity: ['encounter'], told: ['encounter', 'oneOf', 'times', 'rest', 'raise'], words: stepWords },
  ],
])

export function entryKindOf(field: string | undefined): EntryKind | undefined {
  return KINDS.get(field)
}

/** Equal for two versions of one entry. */
export function identityOf({ identity }: EntryKind, entry: Json): string {
  const kinds = entriesOf(entry).flatMap(([key]) => (key === 'rest' || key === 'oneOf' ? key : []))
  return JSON.stringify([identity.map((key) => textAt(entry, key)), kinds])
}
