import { LRUCache } from 'lru-cache'
import { memoize } from '../memo'
import type { ProjectDocument } from '../project/document'
import { narrowed, withStats } from '../project/narrowing'
import { rowsOf } from '../project/rows'
import { customStats } from '../project/vocabulary'
import { boardOf } from './boards'
import { cellId, type Cell } from './cell'

/** With fewer rows to leave out than this, the whole game is read about as quickly. */
const WORTH_LEAVING_OUT = 150

const excerpts = new WeakMap<ProjectDocument, LRUCache<string, [ProjectDocument | null]>>()

/**
 * The game without the other rows and columns of a cell's board, which gives that cell the same result.
 * Null where that would save little. What names a row that is left out is in error there, and is never fought.
 */
export function excerptFor(document: ProjectDocument, cell: Omit<Cell, 'tier'>): ProjectDocument | null {
  const known = memoize(excerpts, document, () => new LRUCache<string, [ProjectDocument | null]>({ max: 4 }))
  return memoize(known, cellId({ ...cell, tier: 0 }), (): [ProjectDocument | null] => [
    cutOut(document, cell),
  ])[0]
}

function cutOut(
  document: ProjectDocument,
  { board, row, column }: Omit<Cell, 'tier'>,
): ProjectDocument | null {
  const { rows, columns } = boardOf(board)
  if (rowsOf(document, rows).length + rowsOf(document, columns).length < WORTH_LEAVING_OUT) return null
  const focus = new Map([rows, columns].map((list) => [list, [row, column]]))
  return withStats(narrowed(document, focus), customStats(document))
}
