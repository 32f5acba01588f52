/** A field that refers to a row holds its id, but a designer types the name that the screen shows. */
import { memoize } from '../memo'
import type { Path } from '../problem'
import type { Json, JsonObject, ProjectDocument } from '../project/document'
import { fieldAt, isListName, LISTS, type ListName, type Referent } from '../project/fields'
import { entriesOf, isJsonObject } from '../project/json'
import { needsRow } from '../project/lists'
import { rowId, rowName, rowsOf } from '../project/rows'
import { oneOf, quoted } from '../project/spelling'
import { knownNames } from '../project/vocabulary'
import { MEMBER_LISTS, readCounted } from './lineups'

type Value = Json | undefined

interface Candidate {
  readonly id: string
  readonly spellings: readonly string[]
}

export function foldName(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase()
}

function candidatesFor(doc: ProjectDocument, referent: Referent | undefined): Candidate[] {
  const named = (id: string, name: string): Candidate => ({ id, spellings: [id, name].map(foldName) })
  if (referent === 'slots') return knownNames(doc, referent).map((slot) => named(slot, slot))
  if (!isListName(referent) || referent === 'tiers') return []
  const rows = rowsOf(doc, referent).map((row) => named(rowId(row, referent), rowName(row, referent)))
  return [...rows, ...(LISTS[referent].builtIn ?? []).map((id) => named(id, id))]
}

function meant(candidates: readonly Candidate[], typed: string, completes: boolean): Candidate[] {
  const folded = foldName(typed)
  const tests = [
    ({ id }: Candidate) => id === typed,
    ({ spellings }: Candidate) => spellings.includes(folded),
    ({ spellings }: Candidate) => completes && spellings.some((spelling) => spelling.startsWith(folded)),
  ]
  const test = tests.find((fits) => candidates.some(fits))
  return test ? candidates.filter(test) : []
}

function mapNames(value: Value, change: (name: string) => string): Value {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value))
    return [...new Set(value.map((item) => (typeof item === 'string' ? change(item) : item)))]
  return isJsonObject(value)
    ? Object.fromEntries(entriesOf(value).map(([name, amount]) => [change(name), amount]))
    : value
}

/** The referent of a whole field. One amount of a map, such as a terrain's hexes, names nothing. */
function referentAt(path: Path): Referent | undefined {
  const field = fieldAt(path)
  return field?.key === path.at(-1) ? field?.refersTo : undefined
}

/** Members or steps that are written out, as a spreadsheet has them: "4 × Rat, Wolf". An unknown name goes by the first key. */
function lineupReader(
  doc: ProjectDocument,
  lists: Readonly<Record<string, ListName>>,
  countKey: string,
): (value: Value) => Value {
  const kinds = Object.entries(lists).map(([key, list]) => ({ key, candidates: candidatesFor(doc, list) }))
  const entryFor = (name: string): JsonObject | undefined =>
    kinds
      .map(({ key, candidates }) => ({ key, found: meant(candidates, name, false) }))
      .flatMap(({ key, found }) => (found.length === 1 ? [{ [key]: found[0].id }] : []))
      .at(0)
  return (value) =>
    typeof value !== 'string' || /^[[{]/.test(value)
      ? value
      : readCounted(value, (name) => entryFor(name) !== undefined).map(({ name, count }) => ({
          ...(entryFor(name) ?? { [kinds[0].key]: name }),
          ...(count !== 1 && { [countKey]: count }),
        }))
}

/** Puts ids for the names in values of the field at `path`. A name that fits no row, or several, stays. */
export function idWriter(
  doc: ProjectDocument,
  path: Path,
  completes: boolean = false,
): (value: Value) => Value {
  const { hero, enemy } = MEMBER_LISTS
  if (path.at(-1) === 'steps') return lineupReader(doc, { encounter: 'encounters' }, 'times')
  if (path.at(-1) === 'members')
    return lineupReader(doc, path[0] === 'parties' ? { hero, enemy } : { enemy, hero }, 'count')
  const referent = referentAt(path)
  const candidates = candidatesFor(doc, referent)
  if (candidates.length === 0) return (value) => value
  const ids = new Map<string, string>()
  const idOf = (name: string): string => {
    const found = meant(candidates, name, completes && needsRow(referent))
    return found.length === 1 ? found[0].id : name
  }
  return (value) => mapNames(value, (name) => memoize(ids, name, () => idOf(name)))
}

/** For typing, where the start of a name will do if only one perk or terrain has it. */
export function withCompletedNames(doc: ProjectDocument, path: Path, value: Value): Value {
  return idWriter(doc, path, true)(value)
}

/** Why typed names cannot be stored: one of them means no row, or several. */
export function nameRefusal(doc: ProjectDocument, path: Path, value: Value): string | null {
  const referent = referentAt(path)
  if (!isListName(referent) || !needsRow(referent)) return null
  const candidates = candidatesFor(doc, referent)
  const { singular, label } = LISTS[referent]
  let refusal: string | null = null
  mapNames(value, (name) => {
    const ids = [...new Set(meant(candidates, name, true).map(({ id }) => id))]
    if (ids.length === 0)
      refusal ??= `There is no ${singular} ${quoted(name)}. Pick one from the list, or add it under ${label} first.`
    if (ids.length > 1) refusal ??= `${quoted(name)} could be ${oneOf(ids)}. Pick one from the list.`
    return name
  })
  return refusal
}
