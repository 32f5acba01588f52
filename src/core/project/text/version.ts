/**
 * Rewriting whose cost depends on the edit, not on the project. Each run of rows that the edit left alone is
 * folded into one placeholder, in the text and the document alike, and unfolded again after the rewrite.
 */
import { parseTree, type Node } from 'jsonc-parser'
import type { Json, ProjectDocument } from '../document'
import { entriesOf, itemsOf, setOwn } from '../json'
import { rewriteText } from './rewrite'

type Span = readonly [start: number, end: number]

/** Where each row stands in the text, by the key of its list. */
type RowSpans = ReadonlyMap<string, readonly Span[]>

/** A document with the text that holds it. */
export interface TextVersion {
  readonly text: string
  readonly document: ProjectDocument
  readonly rows?: RowSpans
}

/** Rows that follow each other in both versions, from the position `old` and from `next`. */
interface Run {
  readonly old: number
  readonly next: number
  readonly length: number
}

/** `folds` has the old spans of the rows behind each placeholder, by the placeholder's position. */
interface FoldedList {
  readonly items: Json[]
  readonly folds: ReadonlyMap<number, readonly Span[]>
}

const treeOf = (text: string): Node => parseTree(text, [], { allowTrailingComma: true })!

function listsIn(root: Node): [string, Span[]][] {
  return (root.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    value?.type === 'array'
      ? [[key.value as string, value.children!.map(({ offset, length }): Span => [offset, offset + length])]]
      : [],
  )
}

/** Each run leaves out the rows at its two ends, whose comments and indent bear on their new neighbours. */
function untouchedRuns(before: readonly Json[], after: readonly Json[]): Run[] {
  const positions = new Map(before.map((row, index) => [row, index]))
  const runs: Run[] = []
  for (let next = 0, earliest = 0; next < after.length;) {
    const old = positions.get(after[next]) ?? -1
    let length = 1
    if (old >= earliest)
      while (old + length < before.length && before[old + length] === after[next + length]) length++
    if (length > 2) {
      runs.push({ old: old + 1, next: next + 1, length: length - 2 })
      earliest = old + length
    }
    next += length
  }
  return runs
}

const placeholderFor = ([[start]]: readonly Span[]): string => `\0${start}`
const extentOf = (rows: readonly Span[]): Span => [rows[0][0], rows.at(-1)![1]]

function foldList(before: readonly Json[], after: readonly Json[], spans: readonly Span[]): FoldedList {
  const items: Json[] = []
  const folds = new Map<number, readonly Span[]>()
  let copied = 0
  for (const { old, next, length } of untouchedRuns(before, after)) {
    const rows = spans.slice(old, old + length)
    while (copied < next) items.push(after[copied++])
    folds.set(items.push(placeholderFor(rows)) - 1, rows)
    copied += length
  }
  return { items: [...items, ...after.slice(copied)], folds }
}

/** The replacements come in the order of the text. */
function replaced(text: string, replacements: readonly (readonly [Span, string])[]): string {
  const endBefore = (index: number): number => (index === 0 ? 0 : replacements[index - 1][0][1])
  const parts = replacements.map(([[start], next], index) => text.slice(endBefore(index), start) + next)
  return parts.join('') + text.slice(endBefore(replacements.length))
}

function unfold(
  folded: string,
  lists: ReadonlyMap<string, FoldedList>,
  oldText: string,
): Omit<TextVersion, 'document'> {
  const replacements: [Span, string][] = []
  let growth = 0
  const rows = listsIn(treeOf(folded)).map(([key, spans]): [string, Span[]] => [
    key,
    spans.flatMap(([start, end], index): Span[] => {
      const hidden = lists.get(key)?.folds.get(index)
      if (!hidden) return [[start + growth, end + growth]]
      const [from, to] = extentOf(hidden)
      const shift = start + growth - from
      replacements.push([[start, end], oldText.slice(from, to)])
      growth += to - from - (end - start)
      return hidden.map((span) => [span[0] + shift, span[1] + shift])
    }),
  ])
  return { text: replaced(folded, replacements), rows: new Map(rows) }
}

/** As `rewriteText`. Rows count as untouched by identity, as `applyChanges` leaves them. */
export function rewriteVersion(base: TextVersion, document: ProjectDocument): TextVersion {
  const [before, after] = [base.document, document].map((each) => new Map(entriesOf(each)))
  const lists = new Map<string, FoldedList>()
  const foldedDocument = { ...document }
  for (const [key, spans] of base.rows ?? listsIn(treeOf(base.text))) {
    const list = foldList(itemsOf(before.get(key)), itemsOf(after.get(key)), spans)
    if (list.folds.size === 0) continue
    lists.set(key, list)
    setOwn(foldedDocument, key, list.items)
  }
  const placeholders = [...lists.values()]
    .flatMap(({ folds }) => [...folds.values()])
    .map((rows) => [extentOf(rows), JSON.stringify(placeholderFor(rows))] as const)
  const folded = rewriteText(replaced(base.text, placeholders), foldedDocument)
  return { document, ...unfold(folded, lists, base.text) }
}
