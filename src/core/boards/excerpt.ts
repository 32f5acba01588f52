import { LRUCache } from 'lru-cache'
import { sumOf } from '../arithmetic'
import { memoize } from '../memo'
import type { ProjectDocument } from '../project/document'
import { mentionsOf } from '../project/mentions'
import { narrowed, withStats } from '../project/narrowing'
import { quietStrays } from '../project/resolve/strays'
import { rowId, rowsOf } from '../project/rows'
import { customStats } from '../project/vocabulary'
import { boardOf } from './boards'
import { cellId, type Cell } from './cell'

/** With fewer rows to leave out than this, the whole game is read about as quickly. */
const WORTH_LEAVING_OUT = 150

/** Lists whose rows matter only to the fights that name them. Each names rows only of those after it. */
const CUT_LISTS = ['gauntlets', 'parties', 'encounters', 'heroes', 'enemies', 'weapons'] as const

const excerpts = new WeakMap<ProjectDocument, LRUCache<string, [ProjectDocument | null]>>()

/**
 * The game without the fighters, groups and weapons that take no part in a cell, which gives it the same result.
 * Null where that would save little, or where no such excerpt is sure to.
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
  if (sumOf(CUT_LISTS.map((list) => rowsOf(document, list).length)) < WORTH_LEAVING_OUT) return null
  // A supply can be paid or read only where some row carries it, so one carrier of each stays.
  const carriers = new Map(mentionsOf(document, 'supplies').map(({ name, path }) => [name, path]))
  let excerpt = narrowed(document, new Map(CUT_LISTS.map((list) => [list, []])))
  for (const list of CUT_LISTS) {
    const ids = mentionsOf(excerpt, list).map(({ name }) => name)
    for (const [home, at] of carriers.values())
      if (home === list) ids.push(rowId(rowsOf(document, list)[at as number], list))
    if (list === rows) ids.push(row)
    if (list === columns) ids.push(column)
    if (ids.length > 0) excerpt = narrowed({ ...excerpt, [list]: document[list] }, new Map([[list, ids]]))
  }
  // Left with no battles, it would read some fields as a project without any does.
  if (quietStrays(excerpt).length > 0 && quietStrays(document).length === 0) return null
  return withStats(excerpt, customStats(document))
}
