import { memoize } from '../../memo'
import type { Change, ProjectDocument } from '../../project/document'
import { childOf, itemsOf } from '../../project/json'
import { dismissalSchema, FINDING_KINDS } from '../../project/schema/goals'
import type { Item } from '../../boards/board'
import type { BoardTier, Cell } from '../../boards/cell'
import type { Subject } from '../goals/outcome'

const lenientDismissal = dismissalSchema.loose()

export type FindingKind = (typeof FINDING_KINDS)[number]

/** Something about a tier that a designer would want to know. Its kind, tier, list and id tell it apart. */
export interface Finding extends Subject {
  readonly kind: FindingKind
  readonly title: string
  readonly detail: string
  /** Ranks it among those of its kind: more is worse. */
  readonly weight: number
  /** The rows whose numbers would mend it, most likely first. */
  readonly suspects: readonly Subject[]
  /** The matchup that shows it best, where one does. */
  readonly matchup?: Cell
}

/** The fields of a finding that is about one item, whose own numbers would mend it. */
export function about({ board, tier }: BoardTier, { list, id }: Item): Subject & Pick<Finding, 'suspects'> {
  return { board, tier, list, id, suspects: [{ board, tier, list, id }] }
}

/** That a battle is a spike goes without saying where it cannot be won at all. */
function isImplied({ kind, list, id }: Finding, all: readonly Finding[]): boolean {
  const isWall = (other: Finding): boolean => other.kind === 'unbeatable' || other.kind === 'drawn'
  return kind === 'spike' && all.some((other) => isWall(other) && other.list === list && other.id === id)
}

/** One tier's findings, worst first, without those that a worse one implies. */
export function ranked(findings: readonly Finding[]): Finding[] {
  const news = findings.filter((finding) => !isImplied(finding, findings))
  return FINDING_KINDS.flatMap((kind) =>
    news.filter((finding) => finding.kind === kind).sort((a, b) => b.weight - a.weight),
  )
}

interface DismissalEntry {
  readonly index: number
  readonly note: string
}

const dismissals = new WeakMap<ProjectDocument, ReadonlyMap<string, DismissalEntry>>()

const keyOf = (...parts: unknown[]): string => JSON.stringify(parts)

function indexDismissals(doc: ProjectDocument): Map<string, DismissalEntry> {
  const byFinding = new Map<string, DismissalEntry>()
  for (const [index, entry] of itemsOf(doc.dismissed).entries()) {
    const { finding: kind, tier, list, id = '', note = '' } = lenientDismissal.safeParse(entry).data ?? {}
    const renamed = itemsOf(list && doc[list]).filter((row) =>
      itemsOf(childOf(row, 'formerIds')).includes(id),
    )
    for (const current of [id, ...renamed.map((row) => childOf(row, 'id'))]) {
      const key = keyOf(kind, tier, list, current)
      if (!byFinding.has(key)) byFinding.set(key, { index, note })
    }
  }
  return byFinding
}

/** The entry under `dismissed` for a finding. It still holds after the row's id has changed. */
export function dismissalOf(doc: ProjectDocument, { kind, tier, list, id }: Finding): DismissalEntry | null {
  if (doc.dismissed === undefined) return null
  return memoize(dismissals, doc, () => indexDismissals(doc)).get(keyOf(kind, tier, list, id)) ?? null
}

export function dismissChange(doc: ProjectDocument, { kind, tier, list, id }: Finding, note: string): Change {
  const value = { finding: kind, tier, list, id, ...(note.trim() && { note: note.trim() }) }
  return { op: 'set', path: ['dismissed'], value: [...itemsOf(doc.dismissed), value] }
}
