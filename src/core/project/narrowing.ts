/** Cutting a document down to the rows that one question is about, for speed. */
import type { ProjectDocument } from './document'
import { entriesOf } from './json'
import { rowId, rowsOf } from './rows'

/** By list, the ids of the only rows to keep. Any other list is kept whole. */
export type Focus = ReadonlyMap<string, readonly string[]>

export function narrowed(doc: ProjectDocument, focus: Focus): ProjectDocument {
  // Goals may name the rows that are left out, and no fight reads them.
  const kept: ProjectDocument = { ...doc, goals: [], dismissed: [] }
  for (const [list, ids] of focus)
    kept[list] = rowsOf(doc, list).filter((row) => ids.includes(rowId(row, list)))
  return kept
}

/** Declares custom stats, as a formula may read one that only the rows left out have. */
export function withStats(doc: ProjectDocument, stats: string[]): ProjectDocument {
  return { ...doc, rules: { ...Object.fromEntries(entriesOf(doc.rules)), stats } }
}
