import { FIGHTER_STATE, type Vocabulary } from '../formula/scope'
import { leftoversOf, type Leftover } from '../measures'
import type { Json, ProjectDocument } from './document'
import { isListName, LISTS, type ListName, type Referent } from './fields'
import { childOf, entriesOf, itemsOf } from './json'
import { needsRow } from './lists'
import { mentionsOf } from './mentions'
import { effectiveRules, presetOf } from './presets'
import { rowsOf, textAt } from './rows'
import { MODIFIER_STATS } from './schema'
import { DEFAULT_DAMAGE_TYPE } from './schema/row-fields'

/** What a fighter has already, and so no custom stat or counter can be called. */
export const RESERVED_STATS: ReadonlySet<string> = new Set([
  ...MODIFIER_STATS,
  ...Object.keys(FIGHTER_STATE),
  'tags',
])

const keysOf = (value: Json | undefined): string[] => entriesOf(value).map(([key]) => key)
const textsIn = (values: readonly (Json | undefined)[]): string[] =>
  values.filter((value) => typeof value === 'string')

/** The ids of a list's rows, as text, in order. */
export function idsOf(doc: ProjectDocument, list: ListName): string[] {
  return rowsOf(doc, list).flatMap((row) => textAt(row, LISTS[list].idKey) ?? [])
}

export function customStats(doc: ProjectDocument): string[] {
  const rules = effectiveRules(doc)
  const held = mentionsOf(doc, 'stats').flatMap(({ name, form }) => (form === 'key' ? [name] : []))
  const counters = new Set(keysOf(rules.counters))
  // The preset's formulas read its own stats, whatever others the project lists.
  const listed = textsIn([...itemsOf(presetOf(doc).rules.stats), ...itemsOf(rules.stats)])
  const stats = new Set([...listed, ...held])
  return [...stats].filter((name) => !RESERVED_STATS.has(name) && !counters.has(name))
}

/** What a picker offers for a field that refers to this kind of thing. */
export function knownNames(doc: ProjectDocument, referent: Referent): string[] {
  if (referent === 'stats') return customStats(doc)
  if (referent === 'slots') return textsIn(itemsOf(effectiveRules(doc).slots))
  if (referent === 'tiers') return itemsOf(doc.tiers).length > 0 ? idsOf(doc, 'tiers') : ['1']
  const used = needsRow(referent) ? [] : mentionsOf(doc, referent).map(({ name }) => name)
  return [...new Set([...declaredNames(doc, referent), ...used])]
}

/** The names of a kind that exist whether or not anything uses them. */
export function declaredNames(doc: ProjectDocument, referent: Referent): string[] {
  if (referent === 'damageTypes') return [DEFAULT_DAMAGE_TYPE]
  return isListName(referent) ? [...idsOf(doc, referent), ...(LISTS[referent].builtIn ?? [])] : []
}

/** The measures that a game's own counters and supplies add to its battles. */
export function leftoversIn(doc: ProjectDocument): Leftover[] {
  return leftoversOf(keysOf(effectiveRules(doc).counters), knownNames(doc, 'supplies'))
}

/** The names that this project's formulas can use. Any document will do. */
export function vocabularyOf(doc: ProjectDocument): Vocabulary {
  const rules = effectiveRules(doc)
  return {
    constants: keysOf(rules.constants),
    curves: idsOf(doc, 'curves'),
    stats: customStats(doc),
    tags: knownNames(doc, 'tags'),
    statuses: knownNames(doc, 'statuses'),
    supplies: knownNames(doc, 'supplies'),
    skillStats: knownNames(doc, 'skillStats'),
    damageTypes: knownNames(doc, 'damageTypes'),
    counters: keysOf(rules.counters),
    rolls: keysOf(rules.rolls),
    values: keysOf(rules.values),
    outcomes: textsIn(itemsOf(rules.outcomes).map((outcome) => childOf(outcome, 'name'))),
  }
}
