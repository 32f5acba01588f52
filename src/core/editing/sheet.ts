import type { JsonObject, ProjectDocument } from '../project/document'
import type { FieldDescriptor } from '../project/fields'
import { childOf } from '../project/json'
import { isListName, LIST_NAMES, LISTS, type ListName } from '../project/lists'
import { effectiveRules } from '../project/presets'
import { rowsOf, textAt } from '../project/rows'
import { knownNames } from '../project/vocabulary'
import { type Column, columnOf } from './column'
import { movesLabel } from './in-use'

/** One list of the project, as a grid. */
export interface Sheet {
  readonly list: SheetList
  readonly title: string
  /** One row of it: "weapon". */
  readonly noun: string
  readonly plural: string
  readonly columns: readonly Column[]
  /** The columns that come first, and show even while no row uses them. */
  readonly usual: readonly string[]
  /** What a new row starts with, so that it is valid at once. */
  readonly starter: JsonObject
}

export type SheetList = Exclude<ListName, 'curves'>

export function isSheetList(key: unknown): key is SheetList {
  return isListName(key) && LISTS[key].grid !== undefined
}

/** In the order of their tabs. */
export const SHEET_LISTS: readonly SheetList[] = LIST_NAMES.filter(isSheetList).sort(
  (a, b) => LISTS[a].grid!.tab - LISTS[b].grid!.tab,
)

const LED_BY_STATS: readonly SheetList[] = ['heroes', 'enemies', 'weapons', 'armor', 'skills']
const BESIDE_STATS = ['health', 'class', 'slot', 'targets', 'cost']

/** A skill's stats are its own, and have nothing to do with those of fighters. */
function statColumns(doc: ProjectDocument, { refersTo = 'stats' }: FieldDescriptor): Column[] {
  const owner = refersTo === 'skillStats' ? 'skill' : 'self'
  return knownNames(doc, refersTo).map((name) => ({
    key: `stats.${name}`,
    label: name,
    help: `A custom stat, read as ${owner}.${name}.`,
    kind: 'number',
    path: ['stats', name],
    fallback: 0,
  }))
}

function starterOf(doc: ProjectDocument, list: SheetList): JsonObject {
  const { starter = {} } = LISTS[list].grid!
  if (list === 'ammo') return { caliber: knownNames(doc, 'calibers').at(-1) ?? 'standard', ...starter }
  if (list === 'armor') return { slot: knownNames(doc, 'slots').at(0) }
  // A roll of its own would be added to all the damage that its stats give.
  const needsNoRoll = isLedByStats(doc) && effectiveRules(doc).basicSkill !== undefined
  return needsNoRoll
    ? Object.fromEntries(Object.entries(starter).filter(([key]) => key !== 'damage'))
    : starter
}

/** Whether damage comes from custom stats, so that a fighter's built-in damage, accuracy and defense hardly matter. */
function isLedByStats(doc: ProjectDocument): boolean {
  const { statRules, basicSkill } = effectiveRules(doc)
  const attack = rowsOf(doc, 'skills').find((row) => textAt(row, 'id') === basicSkill)
  return statRules !== undefined || childOf(attack, 'power') !== undefined
}

/** Where custom stats carry the game, they and the damage formula lead, in place of the built-in numbers. */
function usualOf(doc: ProjectDocument, list: SheetList): readonly string[] {
  const { usual } = LISTS[list].grid!
  if (!LED_BY_STATS.includes(list)) return usual
  const isKept = (key: string): boolean =>
    BESIDE_STATS.includes(key) || (key === 'tier' && rowsOf(doc, 'tiers').length > 1)
  if (isLedByStats(doc))
    return [
      ...usual.filter(isKept),
      'power',
      ...(list === 'skills' ? ['damageType', 'stats', 'cooldown', 'text'] : ['stats']),
    ]
  const hasTactics = list === 'enemies' && rowsOf(doc, 'heroes').length > 0
  return hasTactics ? [...usual.filter((key) => key !== 'rating' && key !== 'perks'), 'moves'] : usual
}

/** Each custom stat of the project is a column. Ids come last, as names and numbers are what a designer reads. */
export function sheetOf(doc: ProjectDocument, list: SheetList): Sheet {
  const { label, singular, plural, fields } = LISTS[list]
  const usual = usualOf(doc, list)
  const order = ['name', ...usual, '', 'id', 'formerIds']
  const rank = (key: string): number => order.indexOf(order.includes(key) ? key : '')
  const columns = fields
    .toSorted((a, b) => rank(a.key) - rank(b.key))
    .map((field) => (field.key === 'moves' ? { ...field, label: movesLabel(doc) } : field))
    .flatMap((field) => (field.key === 'stats' ? statColumns(doc, field) : columnOf(field)))
  return { list, plural, usual, title: label, noun: singular, columns, starter: starterOf(doc, list) }
}
