import type { Change, ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { itemsOf } from '../../project/json'
import { dismissalSchema, FINDING_KINDS, type Dismissal } from '../../project/schema/goals'
import type { Pair } from '../../sweep/results'
import { rowPath } from '../numbers/catalog'
import type { Subject } from '../numbers/suspects'

const lenientDismissal = dismissalSchema.loose()

export type FindingKind = (typeof FINDING_KINDS)[number]

/** Something about a tier that a designer would want to know. Its kind, tier, list and id tell it apart. */
export interface Finding {
  readonly kind: FindingKind
  readonly tier: number
  readonly list: NonNullable<Dismissal['list']>
  readonly id: string
  readonly title: string
  readonly detail: string
  /** Ranks it among those of its kind: more is worse. */
  readonly weight: number
  /** The rows whose numbers would mend it, most likely first. */
  readonly suspects: readonly Subject[]
  /** The matchup that shows it best, where one does. */
  readonly matchup?: Pair
}

/** Worst first. */
export function ranked(findings: readonly Finding[]): Finding[] {
  const rank = ({ kind }: Finding): number => FINDING_KINDS.indexOf(kind)
  return findings.toSorted((a, b) => rank(a) - rank(b) || b.weight - a.weight)
}

/** The entry under `dismissed` for a finding. It still holds after the row's id has changed. */
export function dismissalOf(doc: ProjectDocument, finding: Finding): { index: number; note: string } | null {
  const entries = itemsOf(doc.dismissed)
  if (entries.length === 0) return null
  const row = finding.list === 'goals' ? null : rowPath(doc, finding.list, finding.id)
  const ids = [finding.id, ...itemsOf(row && valueAt(doc, [...row, 'formerIds']))]
  for (const [index, entry] of entries.entries()) {
    const { finding: kind, tier, list, id = '', note = '' } = lenientDismissal.safeParse(entry).data ?? {}
    if (kind === finding.kind && tier === finding.tier && list === finding.list && ids.includes(id))
      return { index, note }
  }
  return null
}

export function dismissChange(doc: ProjectDocument, { kind, tier, list, id }: Finding, note: string): Change {
  const value = { finding: kind, tier, list, id, ...(note.trim() && { note: note.trim() }) }
  return { op: 'set', path: ['dismissed'], value: [...itemsOf(doc.dismissed), value] }
}
