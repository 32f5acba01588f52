/** Which numbers tuning suggests for a row. Each list's definition says which of its fields come first. */
import { mean, sumOf } from '../../arithmetic'
import { boardOf } from '../../boards/boards'
import type { Path } from '../../problem'
import type { Json, ProjectDocument } from '../../project/document'
import { valueAt } from '../../project/edits'
import { isListName, LISTS, type ListName } from '../../project/fields'
import { childOf } from '../../project/json'
import { mentionsIn, type Mention } from '../../project/mentions'
import { isWrittenFor, takesInTier } from '../../project/placement'
import { rowsOf } from '../../project/rows'
import type { GoalOutcome, Subject } from '../goals/outcome'
import { numbersOf, rowPath } from './catalog'
import { knobAt } from './knob'
import { usualSpan, type Span } from './span'

const MAX_SUGGESTED = 16
/** The fields that say when a fighter uses a skill. They are its player's choice, so tuning leaves them alone. */
const TACTICS = ['when', 'only', 'weight', 'rating', 'aim']
const FIRST_OF_A_SKILL = ['power', 'damage', 'effects', 'cost']

/** The paths of a tier's rows that pass the test. */
function rowsIn(doc: ProjectDocument, list: ListName, tier: number, test: (row: Json) => boolean): Path[] {
  return rowsOf(doc, list).flatMap((row, index) =>
    isWrittenFor(row, list, tier) && test(row) ? [[list, index]] : [],
  )
}

/** The first path of every list, then the second of every list, and so on. */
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

function pathsOfRow(doc: ProjectDocument, list: ListName, row: Path, tier: number): Path[] {
  const { suspects, takes } = LISTS[list]
  if (!suspects) return list === 'skills' ? pathsOfSkill(doc, row) : numbersOf(doc, row)
  const written = valueAt(doc, row)!
  const paths = suspects.flatMap((field) => {
    const isSupplied = field === takes?.gives && childOf(written, takes.by)
    const owners = isSupplied
      ? rowsIn(doc, takes.list, tier, (other) => takesInTier(takes, written, other, tier))
      : [row]
    return owners.map((owner) => [...owner, field])
  })
  // A fighter that has no damage of its own fights by its stats.
  const fightsByStats = suspects.includes('health') && childOf(written, 'damage') === undefined
  return fightsByStats ? [...paths, ...numbersOf(doc, row).filter((path) => path[2] === 'stats')] : paths
}

/** How many more of this part a row has than the rows of its list do on average. */
function surplusOf(doc: ProjectDocument, list: ListName, row: Path, { referent, name }: Mention): number {
  const countIn = (one: Json | undefined): number =>
    sumOf(
      mentionsIn(list, one, referent)
        .filter((mention) => mention.name === name)
        .map(({ path }) => Number(valueAt(one, path.with(-1, 'count'))) || 1),
    )
  return countIn(valueAt(doc, row)) - mean(rowsOf(doc, list).map(countIn))
}

function pathsFor(doc: ProjectDocument, subject: Subject): Path[] {
  const { list, id, tier } = subject
  if (!isListName(list)) return []
  const pieces = boardOf(subject.board).choices?.find((choice) => choice.list === list)?.madeOf
  if (pieces) {
    const isInIt = (row: Json): boolean => mentionsIn(pieces, row, list).some(({ name }) => name === id)
    return rowsIn(doc, pieces, tier, isInIt).flatMap((row) => pathsOfRow(doc, pieces, row, tier).slice(0, 1))
  }
  const row = rowPath(doc, list, id)
  if (!row) return []
  const parts = LISTS[list].madeOf?.flatMap((part) => mentionsIn(list, valueAt(doc, row), part))
  // A hero whom every party has would move them all alike.
  if (list === boardOf(subject.board).rows)
    parts?.sort((a, b) => surplusOf(doc, list, row, b) - surplusOf(doc, list, row, a))
  return parts
    ? inTurns(parts.map(({ referent, name }) => pathsFor(doc, { ...subject, list: referent, id: name })))
    : pathsOfRow(doc, list, row, tier)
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
