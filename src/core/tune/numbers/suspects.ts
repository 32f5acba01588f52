import type { Path } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import type { ListName } from '../../project/fields'
import { childOf, itemsOf } from '../../project/json'
import type { GoalOutcome, Subject } from '../goals/outcome'
import { numbersOf, rowPath } from './catalog'
import { knobAt } from './knob'
import { usualSpan, type Span } from './span'

const MAX_SUGGESTED = 16

function fieldsAt(row: Path | null, fields: readonly string[]): Path[] {
  return row ? fields.map((field) => [...row, field]) : []
}

/** The rows of a list that have this value in this field, and that a tier's player has. */
function rowsWith(doc: ProjectDocument, list: ListName, field: string, value: unknown, tier: number): Path[] {
  return itemsOf(doc[list]).flatMap((row, index) => {
    const itsTier = childOf(row, 'origin') ? 1 : (childOf(row, 'tier') ?? 1)
    return childOf(row, field) === value && (itsTier === 'all' || Number(itsTier) === tier)
      ? [[list, index]]
      : []
  })
}

function pathsFor(doc: ProjectDocument, { list, id, tier }: Subject): Path[] {
  if (list === 'armorClasses')
    return rowsWith(doc, 'armor', 'class', id, tier).map((row) => [...row, 'rating'])
  const row = rowPath(doc, list as ListName, id)
  if (!row) return []
  if (list === 'enemies') return fieldsAt(row, ['health', 'damage'])
  if (list === 'armor') return fieldsAt(row, ['rating', 'hitPenalty'])
  if (list !== 'weapons') return numbersOf(doc, row)
  const caliber = valueAt(doc, [...row, 'caliber'])
  if (!caliber) return fieldsAt(row, ['damage', 'accuracy'])
  return [
    ...rowsWith(doc, 'ammo', 'caliber', caliber, tier).map((ammo) => [...ammo, 'damage']),
    [...row, 'accuracy'],
  ]
}

/** The numbers that a designer would reach for first to mend these rows, most likely first. */
export function suspectsOf(doc: ProjectDocument, subjects: readonly Subject[]): Span[] {
  const ranked = subjects.flatMap((subject) => pathsFor(doc, subject).map((path, rank) => ({ path, rank })))
  const paths = new Map(
    ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => [JSON.stringify(path), path]),
  )
  const knobs = [...paths.values()].flatMap((path) => knobAt(doc, path) ?? [])
  return knobs.slice(0, MAX_SUGGESTED).map(usualSpan)
}

export function suspectsOfGoals(doc: ProjectDocument, outcomes: readonly GoalOutcome[]): Span[] {
  const offenders = outcomes.flatMap((outcome) => outcome.offenders)
  return suspectsOf(doc, offenders)
}
