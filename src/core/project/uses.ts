/** Finds the spots that refer to a row by its id. */
import { isBuiltin } from '../formula/functions'
import { isFormulaName } from '../formula/tokens'
import type { Path } from '../problem'
import type { ProjectDocument } from './document'
import { valueAt } from './edits'
import type { ListName } from './fields'
import { childOf, itemsOf, visitLeaves } from './json'
import { mentionsOf, visitFields, type Mention } from './mentions'

/** The keys under `goals` that pick rows of a list. */
const GOAL_KEYS = new Map<unknown, ListName>([
  ['tiers', 'tiers'],
  ['weapons', 'weapons'],
  ['weaponClasses', 'weaponClasses'],
  ['enemies', 'enemies'],
  ['armorClass', 'armorClasses'],
])

function goalUses(doc: ProjectDocument, list: ListName, id: string): Mention[] {
  const uses: Mention[] = []
  visitLeaves(doc.goals ?? null, ['goals'], (leaf, path) => {
    if (String(leaf) === id && GOAL_KEYS.get(path[2]) === list) uses.push({ name: id, path, asKey: false })
  })
  return uses
}

/** Matches the calls of a curve, also in a formula that does not parse. */
export function callsOf(curve: string): RegExp {
  return new RegExp(String.raw`(?<![\p{L}\p{N}_.])${curve}(?=\s*\()`, 'gu')
}

function curveUses(doc: ProjectDocument, id: string): Mention[] {
  // The calls of a function are not those of a curve that has taken its name.
  if (!isFormulaName(id) || isBuiltin(id)) return []
  const uses: Mention[] = []
  const calls = callsOf(id)
  const note = (leaf: string | number, path: Path): void => {
    if (String(leaf).search(calls) >= 0) uses.push({ name: id, path, asKey: false })
  }
  visitFields(
    doc,
    ({ scope }) => scope !== undefined,
    (_, value, path) => visitLeaves(value, path, note),
  )
  return uses
}

/** A row that names no tier is in tier 1. */
function unstatedTierUses(doc: ProjectDocument): Mention[] {
  return ['weapons', 'ammo', 'armor', 'enemies'].flatMap((list) =>
    itemsOf(valueAt(doc, [list])).flatMap((row, index) =>
      (childOf(row, 'tier') ?? null) === null
        ? [{ name: '1', path: [list, index, 'tier'], asKey: false }]
        : [],
    ),
  )
}

/** The dismissed findings about a row. They follow its id, but lose nothing when it is deleted. */
export function dismissalsOf(doc: ProjectDocument, list: ListName, id: string): Mention[] {
  const key = list === 'tiers' ? 'tier' : 'id'
  return itemsOf(doc.dismissed).flatMap((entry, index) =>
    (list === 'tiers' || childOf(entry, 'list') === list) && String(childOf(entry, key)) === id
      ? [{ name: id, path: ['dismissed', index, key], asKey: false }]
      : [],
  )
}

export function findUses(doc: ProjectDocument, list: ListName, id: string): Mention[] {
  if (list === 'curves') return curveUses(doc, id)
  const onlyInGoals = list === 'weapons' || list === 'ammo' || list === 'armor' || list === 'enemies'
  return [
    ...(onlyInGoals ? [] : mentionsOf(doc, list).filter(({ name }) => name === id)),
    ...(list === 'tiers' && id === '1' ? unstatedTierUses(doc) : []),
    ...goalUses(doc, list, id),
  ]
}
