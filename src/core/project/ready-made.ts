import moves from '../../../resources/moves.json'
import perks from '../../../resources/perks.json'
import { InputError } from '../problem'
import type { Change, JsonObject, ProjectDocument } from './document'
import { valueAt } from './edits'
import { childOf, entriesOf, itemsOf } from './json'
import type { ListName } from './lists'
import { effectiveRules } from './presets'
import { vocabularyOf } from './vocabulary'

/** A perk or a move to start from. */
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
  /** What it adds to the rules. The effects are those that make the counters work. */
  readonly needs?: {
    readonly counters?: JsonObject
    readonly effects?: readonly JsonObject[]
    readonly stats?: readonly string[]
  }
}

export interface Addition {
  /** The new row's id, which has a number at the end where the usual one was taken. */
  readonly id: string
  readonly changes: Change[]
}

export const READY_MADE_PERKS: readonly ReadyMade[] = perks
export const READY_MADE_MOVES: readonly ReadyMade[] = moves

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
  return changes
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
  return { id, changes: [...ruleChanges(doc, entry), row] }
}

/** Adds a perk to the project's list, with what it needs in the rules. */
export function addPerkChanges(doc: ProjectDocument, perk: ReadyMade): Addition {
  return addition(doc, perk, ['perks'])
}

/** Adds a move to one row, with what it needs in the rules. */
export function addMoveChanges(
  doc: ProjectDocument,
  move: ReadyMade,
  list: ListName,
  index: number,
): Addition {
  return addition(doc, move, [list, index, 'moves'])
}
