import type { Path } from '../../problem'
import type { ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import type { ListName } from '../../project/fields'
import { childOf, itemsOf } from '../../project/json'
import { mentionsIn } from '../../project/mentions'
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

/** By list: the lists that its rows are made of. */
const MADE_OF: Partial<Record<string, readonly ListName[]>> = {
  parties: ['heroes', 'enemies'],
  encounters: ['enemies', 'heroes'],
  gauntlets: ['encounters'],
}
/** What a fighter chooses is no number of the game. */
const TACTICS = ['when', 'only', 'weight', 'rating', 'aim']
const FIRST_OF_A_SKILL = ['power', 'damage', 'effects', 'cost']

/** Each part's likeliest number comes before any part's second. */
function pathsOfParts(doc: ProjectDocument, subject: Subject, row: Path, lists: readonly ListName[]): Path[] {
  const parts = lists.flatMap((list) =>
    mentionsIn(subject.list as ListName, valueAt(doc, row), list).map(({ name: id }) =>
      pathsFor(doc, { ...subject, list, id }),
    ),
  )
  return inTurns(parts)
}

function inTurns(lists: readonly (readonly Path[])[]): Path[] {
  const ranked = lists.flatMap((paths) => paths.map((path, rank) => ({ path, rank })))
  return ranked.sort((a, b) => a.rank - b.rank).map(({ path }) => path)
}

function pathsOfSkill(doc: ProjectDocument, row: Path): Path[] {
  const rank = (path: Path): number => [...FIRST_OF_A_SKILL, path[2]].indexOf(path[2])
  return numbersOf(doc, row)
    .filter((path) => !TACTICS.includes(String(path[2])))
    .sort((a, b) => rank(a) - rank(b))
}

/** One that has no damage of its own fights by its stats. */
function pathsOfFighter(doc: ProjectDocument, row: Path): Path[] {
  const byStats =
    valueAt(doc, [...row, 'damage']) === undefined
      ? numbersOf(doc, row).filter((path) => path[2] === 'stats')
      : []
  return [...fieldsAt(row, ['health', 'damage']), ...byStats]
}

function pathsFor(doc: ProjectDocument, subject: Subject): Path[] {
  const { list, id, tier } = subject
  if (list === 'armorClasses')
    return rowsWith(doc, 'armor', 'class', id, tier).map((row) => [...row, 'rating'])
  const row = rowPath(doc, list as ListName, id)
  if (!row) return []
  if (MADE_OF[list]) return pathsOfParts(doc, subject, row, MADE_OF[list])
  if (list === 'enemies' || list === 'heroes') return pathsOfFighter(doc, row)
  if (list === 'skills') return pathsOfSkill(doc, row)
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
  const ranked = inTurns(subjects.map((subject) => pathsFor(doc, subject)))
  const paths = new Map(ranked.map((path) => [JSON.stringify(path), path]))
  const knobs = [...paths.values()].flatMap((path) => knobAt(doc, path) ?? [])
  return knobs.slice(0, MAX_SUGGESTED).map(usualSpan)
}

export function suspectsOfGoals(doc: ProjectDocument, outcomes: readonly GoalOutcome[]): Span[] {
  const offenders = outcomes.flatMap((outcome) => outcome.offenders)
  return suspectsOf(doc, offenders)
}
