/** The link between the numbers of a perk's or move's text and the formulas that read them as `$1`, `$2`, … */
import { numbersInText, textNumbersRead } from '../formula/text-numbers'
import type { Path } from '../problem'
import type { Change, ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { entriesOf, visitLeaves } from '../project/json'

export interface TextReader {
  readonly path: Path
  readonly formula: string
  readonly reads: readonly number[]
}

export interface Rewording {
  /** The numbers that formulas read and that changed places. */
  readonly moved: readonly { readonly written: string; readonly from: number; readonly to: number }[]
  /** Points the formulas at the new places. */
  readonly changes: readonly Change[]
}

const PROSE = ['id', 'name', 'note', 'text']

/** The formulas of the perk, move, skill or status at `owner` that read its text. */
export function textReaders(doc: ProjectDocument, owner: Path): TextReader[] {
  const readers: TextReader[] = []
  for (const [key, value] of entriesOf(valueAt(doc, owner)).filter(([key]) => !PROSE.includes(key))) {
    visitLeaves(value, [...owner, key], (leaf, path) => {
      const reads = textNumbersRead(String(leaf))
      if (reads.length > 0) readers.push({ path, formula: String(leaf), reads })
    })
  }
  return readers
}

/** `15%` for each number, in order. */
export function writtenNumbers(text: string): string[] {
  return numbersInText(text).map(({ start, end }) => text.slice(start, end).replace(/\s/, ''))
}

/** Where each number went. Numbers changed within the same words have not moved. */
function newPlaces(before: string, after: string): Map<number, number> {
  const words = (text: string): string => text.replace(/[\d.]+/g, '#')
  const [old, now] = [writtenNumbers(before), writtenNumbers(after)]
  const places = new Map<number, number>()
  if (words(before) === words(after)) return places
  const placesOf = (numbers: string[], written: string): number[] =>
    numbers.flatMap((other, index) => (other === written ? index + 1 : []))
  for (const written of new Set(old)) {
    const [from, to] = [placesOf(old, written), placesOf(now, written)]
    from.forEach((place, index) => {
      const stays = from.length !== to.length && to.includes(place)
      if (!stays && index < to.length && to[index] !== place) places.set(place, to[index])
    })
  }
  return places
}

/** What an edit of texts did to the formulas that read them. Null where each still reads the same number. */
export function rewordingIn(
  before: ProjectDocument,
  after: ProjectDocument,
  edit: readonly Change[],
): Rewording | null {
  const moved: Rewording['moved'][number][] = []
  const changes: Change[] = []
  for (const { path } of edit.filter((change) => change.path.at(-1) === 'text')) {
    const [old, now] = [valueAt(before, path), valueAt(after, path)]
    if (typeof old !== 'string' || typeof now !== 'string') continue
    const places = newPlaces(old, now)
    const readers = textReaders(after, path.slice(0, -1)).filter(
      ({ path: at, formula, reads }) =>
        valueAt(before, at) === formula && reads.some((place) => places.has(place)),
    )
    for (const { path: at, formula } of readers) {
      const value = formula.replace(
        /\$(\d+)/g,
        (_, place: string) => `$${places.get(Number(place)) ?? place}`,
      )
      changes.push({ op: 'set', path: at, value })
    }
    for (const [from, to] of places) {
      if (readers.some(({ reads }) => reads.includes(from)))
        moved.push({ written: writtenNumbers(old)[from - 1], from, to })
    }
  }
  return changes.length > 0 ? { moved, changes } : null
}
