import moves from '../../../resources/moves.json'
import perks from '../../../resources/perks.json'
import skills from '../../../resources/skills.json'
import statuses from '../../../resources/statuses.json'
import { InputError, type Path } from '../problem'
import type { Change, JsonObject, ProjectDocument } from './document'
import { applyChanges, valueAt } from './edits'
import { fieldAt } from './fields'
import { childOf, entriesOf, itemsOf } from './json'
import type { ListName } from './lists'
import { effectiveRules } from './presets'
import { idsOf, knownNames, vocabularyOf } from './vocabulary'

/** A perk, move, skill or status to start from. */
export interface ReadyMade {
  readonly id: string
  readonly name: string
  /** For a menu's headings. */
  readonly group: string
  /** One line for the designer. The `text` in `fields` is the one for players. */
  readonly description: string
  /** True for what only an enemy can have. */
  readonly enemyOnly?: boolean
  /** The row's fields besides its id and name. */
  readonly fields: JsonObject
  /** What it adds to the project. The effects are those that make the counters work. */
  readonly needs?: {
    readonly counters?: JsonObject
    readonly effects?: readonly JsonObject[]
    readonly stats?: readonly string[]
    /** Terms that are added to formulas of the rules, by key. */
    readonly adds?: JsonObject
    /** Ids of ready-made statuses. */
    readonly statuses?: readonly string[]
    /** What every party is given, unless some side has that supply already. */
    readonly supplies?: JsonObject
  }
}

export interface Addition {
  /** The new row's id, which has a number at the end where the usual one was taken. */
  readonly id: string
  readonly changes: Change[]
}

export const READY_MADE_PERKS: readonly ReadyMade[] = perks
export const READY_MADE_MOVES: readonly ReadyMade[] = moves
export const READY_MADE_SKILLS: readonly ReadyMade[] = skills
export const READY_MADE_STATUSES: readonly ReadyMade[] = statuses

/** By the list that they are added to. */
export const READY_MADE_ROWS: Readonly<Partial<Record<ListName, readonly ReadyMade[]>>> = {
  perks: READY_MADE_PERKS,
  skills: READY_MADE_SKILLS,
  statuses: READY_MADE_STATUSES,
}

/** A counter that is there already stays as the designer has tuned it, and so do its effects. */
function ruleChanges(doc: ProjectDocument, { name, needs = {} }: ReadyMade): Change[] {
  const rules = effectiveRules(doc)
  const known = vocabularyOf(doc)
  const counters = entriesOf(needs.counters).filter(([counter]) => !known.counters.includes(counter))
  const clash = counters.find(([counter]) => known.stats.includes(counter))
  if (clash) {
    throw new InputError(
      `${name} needs a counter called "${clash[0]}", which is a custom stat in this project. Rename that stat first.`,
    )
  }
  // A project's counters replace its preset's, so those go in too.
  const all = Object.fromEntries([...entriesOf(rules.counters), ...counters])
  const changes: Change[] =
    counters.length > 0 ? [{ op: 'set', path: ['rules', 'counters'], value: all }] : []
  const append = (key: string, added: readonly (string | JsonObject)[]): void => {
    if (added.length > 0)
      changes.push({ op: 'set', path: ['rules', key], value: [...itemsOf(rules[key]), ...added] })
  }
  append('effects', counters.length > 0 ? (needs.effects ?? []) : [])
  append('stats', needs.stats?.filter((stat) => !itemsOf(rules.stats).includes(stat)) ?? [])
  for (const [key, term] of entriesOf(needs.adds)) {
    const now = String(rules[key] ?? fieldAt(['rules', key])?.default)
    const value = now === '0' ? term : `${/^[\d.]+$/.test(now) ? now : `(${now})`} + ${String(term)}`
    if (!now.includes(String(term))) changes.push({ op: 'set', path: ['rules', key], value })
  }
  return changes
}

function supplyChanges(doc: ProjectDocument, { needs = {} }: ReadyMade): Change[] {
  const known = knownNames(doc, 'supplies')
  const lacking = entriesOf(needs.supplies).filter(([name]) => !known.includes(name))
  return itemsOf(doc.parties).flatMap((_, party) =>
    lacking.map(([name, value]): Change => ({
      op: 'set',
      path: ['parties', party, 'supplies', name],
      value,
    })),
  )
}

function statusChanges(doc: ProjectDocument, { needs = {} }: ReadyMade): Change[] {
  return READY_MADE_STATUSES.filter(({ id }) => needs.statuses?.includes(id)).reduce<Change[]>(
    (changes, status) => [
      ...changes,
      ...addRowChanges(applyChanges(doc, changes), status, 'statuses').changes,
    ],
    [],
  )
}

function addition(doc: ProjectDocument, entry: ReadyMade, path: readonly (string | number)[]): Addition {
  const rows = itemsOf(valueAt(doc, path))
  const taken = new Set(rows.map((row) => childOf(row, 'id')))
  let id = entry.id
  for (let copy = 2; taken.has(id); copy++) id = `${entry.id}-${copy}`
  const row: Change = {
    op: 'insert',
    path: [...path, rows.length],
    value: { id, name: entry.name, ...entry.fields },
  }
  return {
    id,
    changes: [...ruleChanges(doc, entry), ...supplyChanges(doc, entry), ...statusChanges(doc, entry), row],
  }
}

/** Adds a row to a list, with all that it needs. Formulas know a status by its id, so one that is there stays the only one. */
export function addRowChanges(doc: ProjectDocument, entry: ReadyMade, list: ListName): Addition {
  if (list === 'statuses' && idsOf(doc, list).includes(entry.id)) return { id: entry.id, changes: [] }
  return addition(doc, entry, [list])
}

/** Adds a move to the row or member at `owner`, with what it needs in the rules. */
export function addMoveChanges(doc: ProjectDocument, move: ReadyMade, owner: Path): Addition {
  return addition(doc, move, [...owner, 'moves'])
}
