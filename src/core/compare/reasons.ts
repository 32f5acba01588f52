/** The designer's reasons belong to changes, not to snapshots, so they can be written and reworded at any time. */
import type { Json } from '../project/document'
import type { DataChange } from './diff'
import { canonical } from './differences'

export interface Reason {
  readonly list: string
  readonly id: string | null
  readonly field: string | null
  readonly before: Json
  readonly after: Json
  /** The id of the snapshot that the pass started from. */
  readonly since: string | null
  readonly text: string
  /** ISO 8601. */
  readonly time: string
}

export type ReasonSubject = Pick<Reason, 'list' | 'id' | 'field' | 'before' | 'after'>

/** A new or removed row keeps its reason whatever its fields become. */
export function subjectOf({ list, id, field, kind, before, after }: DataChange): ReasonSubject {
  const isRow = kind === 'added' || kind === 'removed'
  return {
    list,
    id,
    field,
    before: isRow ? kind === 'removed' : before,
    after: isRow ? kind === 'added' : after,
  }
}

/** The reasons that lead from one value to the other in steps, as over several passes. */
function chain(reasons: readonly Reason[], from: string, to: string, seen: Set<string>): Reason[] | null {
  if (from === to) return []
  if (seen.has(from)) return null
  seen.add(from)
  for (const reason of reasons.filter(({ before }) => canonical(before) === from)) {
    const rest = chain(reasons, canonical(reason.after), to, seen)
    if (rest) return [reason, ...rest]
  }
  return null
}

/**
 * The reason written for this very change; else those of the steps that add up to it; else the one written
 * in the pass that started at snapshot `since`, before the number was tuned further. Empty where there is none.
 */
export function reasonFor(reasons: readonly Reason[], change: DataChange, since: string | null): string {
  const subject = subjectOf(change)
  const [from, to] = [canonical(subject.before), canonical(subject.after)]
  const ids = [change.id, ...change.formerIds]
  const newestFirst = reasons
    .filter(({ list, id, field }) => list === change.list && field === change.field && ids.includes(id))
    .sort((a, b) => b.time.localeCompare(a.time))
  const starts = newestFirst.filter(({ before }) => canonical(before) === from)
  const exact = starts.filter(({ after }) => canonical(after) === to)
  const inPass = (reason: Reason): boolean => reason.since === since
  const own = exact.find(inPass) ?? exact.at(0)
  if (own) return own.text
  const steps = chain(newestFirst, from, to, new Set()) ?? starts.filter(inPass).slice(0, 1)
  return [...new Set(steps.map(({ text }) => text).filter(Boolean))].join(' ')
}
