import { completeAt, completionsFor } from '../formula/completion'
import type { Path } from '../problem'
import type { ProjectDocument } from '../project/document'
import { valueAt } from '../project/edits'
import { COUNTER_FIELDS, fieldAt, scopeAt } from '../project/fields'
import { rowId, rowName, rowsOf } from '../project/rows'
import { knownNames, vocabularyOf } from '../project/vocabulary'
import { withSkill } from '../tactics/sentence'
import { cellText } from './cell-text'
import { type CellKind, holdsNumber } from './column'

export interface Suggestion {
  readonly label: string
  readonly insert: string
  readonly help: string
}

export interface Suggestions {
  /** Where the text that a suggestion replaces starts. It ends at the caret. */
  readonly start: number
  readonly matches: readonly Suggestion[]
  /** True where Enter takes the first match. A name may be a new one, so there it does not. */
  readonly eager: boolean
}

export const NO_SUGGESTIONS: Suggestions = { start: 0, matches: [], eager: false }

/** The text whose numbers a formula at this path reads as `$1`, `$2`, … */
export function textFor(doc: ProjectDocument, path: Path): string {
  const moves = path.lastIndexOf('moves')
  const owner = path.slice(0, moves > 0 ? moves + 2 : 2)
  const { text } = withSkill(valueAt(doc, owner), doc)
  return typeof text === 'string' ? text : ''
}

/** The names that the field at a path can take; for a list its items, and for a map its keys. */
export function namesFor(doc: ProjectDocument, path: Path): Suggestion[] {
  const { options = [], refersTo, kind, key } = fieldAt(path) ?? {}
  const names = [
    ...options,
    ...(refersTo ? knownNames(doc, refersTo) : []),
    ...(key === 'cost' || key === 'rest' ? ['health'] : []),
    ...(COUNTER_FIELDS.includes(key) ? vocabularyOf(doc).counters : []),
    ...(key === 'cost' ? knownNames(doc, 'supplies') : []),
    ...(kind === 'tier' ? ['all'] : []),
  ]
  const titles = new Map(
    refersTo && rowsOf(doc, refersTo).map((row) => [rowId(row, refersTo), rowName(row, refersTo)]),
  )
  return [...new Set(names)].map((name) => {
    const title = name === 'all' && kind === 'tier' ? 'Every tier' : (titles.get(name) ?? name)
    return { label: name, insert: name, help: title === name ? '' : title }
  })
}

export interface Typing {
  readonly text: string
  readonly caret: number
  /** All that fits is then offered, even before a letter has been typed. */
  readonly asked: boolean
}

export function suggestionsAt(
  doc: ProjectDocument,
  path: Path,
  kind: CellKind,
  { text, caret, asked }: Typing,
): Suggestions {
  const scope = scopeAt(doc, path)
  const before = text.slice(0, caret)
  if (holdsNumber(kind) && scope) {
    if (!asked && !/[\p{L}_$]/u.test(before)) return NO_SUGGESTIONS
    const { start, matches } = completeAt(
      text,
      caret,
      completionsFor(scope, vocabularyOf(doc), textFor(doc, path)),
    )
    const finished =
      start === caret ||
      /\d/.test(text[start - 1] ?? '') ||
      matches.some((m) => m.insert === before.slice(start))
    return finished && !asked ? NO_SUGGESTIONS : { start, matches, eager: true }
  }
  const many = kind === 'names' || kind === 'amounts'
  const typed = (many ? before.slice(before.lastIndexOf(',') + 1) : before).trimStart()
  if (!asked && typed === '') return NO_SUGGESTIONS
  const matches = namesFor(doc, path)
    .filter(
      ({ label, help }) =>
        (asked && !many) || `${label}\n${help}`.toLowerCase().includes(typed.toLowerCase()),
    )
    .map((name) =>
      many ? { ...name, insert: cellText([name.insert], 'names') + (kind === 'amounts' ? ': ' : '') } : name,
    )
  const finished = !asked && matches.length === 1 && matches[0].label === typed
  return finished ? NO_SUGGESTIONS : { start: caret - typed.length, matches, eager: false }
}
